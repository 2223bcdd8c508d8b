/** The shapes of the game, each drawn around (0, 0). Their colours come from walls-board.css. */

import { svg } from "../../../../web/static/dom.js";
import { GROOVE, PITCH, SQUARE } from "./geometry.js";

/** A diamond, a triangle, a square and a cross: seats differ by more than colour. */
const SEAT_MARKS = [
  "M0-20 16 0 0 20-16 0z",
  "M0-18 17 12h-34z",
  "M-13-13h26v26h-26z",
  "M-5-17H5v12h12V5H5v12H-5V5h-12V-5h12z",
];
const STAR = "M0-22 6.5-8 22-6.5 10.5 4 13.5 19 0 11.5-13.5 19-10.5 4-22-6.5-6.5-8z";

/** @param {number} seat */
export const seatMark = (seat) => svg("path", { class: "mark", d: SEAT_MARKS[seat] });

export const star = () => svg("path", { class: "mark", d: STAR });

/** @param {number} seat */
export function pawn(seat) {
  return svg(
    "g",
    { class: "pawn", "data-seat": seat },
    svg("circle", { class: "halo", r: 42 }),
    svg("circle", { class: "base", r: 33, cy: 4 }),
    svg("circle", { class: "top", r: 33, cy: -1 }),
    seatMark(seat),
  );
}

/**
 * Says whose a wall is.
 * @param {number} seat
 */
export const badge = (seat) =>
  svg("g", { class: "badge" }, svg("circle", { r: 19 }), seatMark(seat));

/**
 * A pawn to stand beside text.
 * @param {number} seat
 */
export function pawnIcon(seat) {
  const attributes = { class: "pawn-icon", viewBox: "-38 -37 76 76", "aria-hidden": "true" };
  return svg("svg", attributes, pawn(seat));
}

export const tile = () => box("tile", SQUARE, SQUARE, 14);

/** @param {boolean} flat */
export function plank(flat) {
  const [length, thickness] = [PITCH + SQUARE + 6, GROOVE + 2];
  return flat ? box("plank", length, thickness, 8) : box("plank", thickness, length, 8);
}

/**
 * A rounded rectangle.
 * @param {string} name
 * @param {number} width
 * @param {number} height
 * @param {number} rx
 */
export function box(name, width, height, rx) {
  return svg("rect", { class: name, x: -width / 2, y: -height / 2, width, height, rx });
}

/**
 * Puts shapes at a point.
 * @param {import("./geometry.js").Point} point
 * @param {import("../../../../web/static/dom.js").Attributes} attributes
 * @param {...SVGElement} shapes
 */
export function at({ x, y }, attributes, ...shapes) {
  return svg("g", { transform: `translate(${x} ${y})`, ...attributes }, ...shapes);
}
