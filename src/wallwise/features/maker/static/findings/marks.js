/** The findings as they are drawn on the board. No two differ by colour alone. */

import { svg } from "../../../../web/static/dom.js";
import {
  borderCentre,
  centreOf,
  detailScale,
  TILE,
} from "../../../lights/static/board/geometry.js";

/**
 * @import { Level } from "../../../lights/static/board/level.js"
 * @import { Piece } from "../draft.js"
 */

const QUESTION = "M-6-5A6 6 0 1 1 0 1V3M0 10V10.5";
/** @type {Record<string, string>} By verdict. */
const SIGNS = {
  marked: "M0-4 4 0 0 4-4 0Z",
  needed: "M-8 0-2 7 8-6",
  skipped: "M0-10V2M0 9V9.5",
  unsettled: QUESTION,
};
const HATCHING = "M0 50 50 0M0 100 100 0M50 100 100 50";
const CORNER = 28;

/** @param {Level} level @param {Piece} piece @param {string} verdict */
export function drawNeed(level, { at, side }, verdict = "marked") {
  const centre = side ? borderCentre(at, side) : centreOf(at);
  // Clear of a tile's symbol, a wall's lamp and a gate's padlock.
  const x = centre.x + (side === "left" || side === "right" ? 0 : CORNER);
  const y = centre.y - (side === "up" || side === "down" ? 0 : CORNER);
  const transform = `translate(${x} ${y}) scale(${Math.sqrt(detailScale(level))})`;
  return svg(
    "g",
    { class: "maker-need", "data-verdict": verdict, transform },
    svg("circle", { r: 18 }),
    svg("path", { d: SIGNS[verdict] }),
  );
}

/** @param {Api.Inspection} answer */
export function drawReach({ unreached, unsettled_tiles: unsettled }) {
  /** @param {readonly number[]} place @param {string} name @param {...SVGElement} shapes */
  const over = ([row, column], name, ...shapes) =>
    svg("g", { class: name, transform: `translate(${column * TILE} ${row * TILE})` }, ...shapes);
  const veil = () => svg("rect", { width: TILE, height: TILE });
  const question = () => svg("path", { d: QUESTION, transform: "translate(20 22) scale(1.3)" });
  return [
    ...unreached.map((at) => over(at, "maker-unreached", veil(), svg("path", { d: HATCHING }))),
    ...unsettled.map((at) => over(at, "maker-unsettled", question())),
  ];
}
