/** The small picture that tells one kind of step from another. */

export const ICONS = {
  pawn: "M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM10 11l-3 9h10l-3-9",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  days: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  wait: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  done: "M5 13l5 5 9-11",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1a3 3 0 0 0 3 4M17 6h3v1a3 3 0 0 1-3 4M12 15v5M8 20h8",
  link: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};
