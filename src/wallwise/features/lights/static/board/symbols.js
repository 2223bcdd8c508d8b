/** Each colour's own symbol, and the lamp that bears it: a pip, a light or a wall's badge. */

import { svg } from "../../../../web/static/dom.js";

/** @import { Point } from "./geometry.js" */

/**
 * Outlines about 20 units wide, centred on the origin.
 * @type {Record<string, string>}
 */
const SYMBOLS = {
  R: "M0 9C-4 5.5-10 1.5-10-3.5A5.2 5.2 0 0 1 0-5.2 5.2 5.2 0 0 1 10-3.5C10 1.5 4 5.5 0 9Z",
  Y: "M0-10.5 3-3.8 10.4-3 4.9 2 6.4 9.2 0 5.5-6.4 9.2-4.9 2-10.4-3-3-3.8Z",
  B: "M0-10.5C2.5-6 7-2 7 3A7 7 0 0 1-7 3C-7-2-2.5-6 0-10.5Z",
  G: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
  O: "M-7.3-7.3H7.3V7.3H-7.3Z",
  K: "M-1.5-9.5A9.5 9.5 0 1 0 9.3 2.5 8 8 0 0 1-1.5-9.5Z",
  W: "M-4 0A4 4 0 0 0 4 0 4 4 0 0 0-4 0M0-10.5V-8M0 8V10.5M-10.5 0H-8M8 0H10.5M-7.4-7.4-5.7-5.7M7.4 7.4 5.7 5.7M7.4-7.4 5.7-5.7M-7.4 7.4-5.7 5.7",
};

/** @param {string} color */
export function symbol(color) {
  return svg("path", { class: "lights-symbol", d: SYMBOLS[color] });
}

/** @param {string} color @param {Point} centre @param {number} radius */
export function lamp(color, { x, y }, radius, lit = false) {
  const transform = `translate(${x} ${y}) scale(${radius / 14})`;
  const element = svg(
    "g",
    { class: "lights-lamp", "data-color": color, transform },
    svg("circle", { r: 14 }),
    symbol(color),
  );
  element.classList.toggle("lit", lit);
  return element;
}
