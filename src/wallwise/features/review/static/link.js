/** A game's text, and how to read it, in an address's fragment: such a link needs nothing stored. */

/**
 * @typedef {{text: string, first: number | null, walls: string}} TextToImport as typed, unchecked
 * @typedef {Api.ImportView} Imported
 */

/** @param {{text: string} & Partial<TextToImport>} game */
export function fragmentOf({ text, first = null, walls = "lower" }) {
  const fields = new URLSearchParams({ game: text });
  if (first !== null) fields.set("first", String(first));
  if (walls !== "lower") fields.set("walls", walls);
  return `#${fields}`;
}

/** @returns {TextToImport | null} what this page's own address holds */
export function linkedText() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [text, first, walls] = ["game", "first", "walls"].map((name) => fields.get(name));
  return text ? { text, first: first ? Number(first) : null, walls: walls ?? "lower" } : null;
}
