/** What is drawn over a board to think with: pencil marks, the pencil's cursor, a hint's reason. */

import { svg } from "../../../../web/static/dom.js";
import { centreOf, detailScale, facing, TILE } from "./geometry.js";
import { findOnBorder, namedBorder } from "./level.js";

/**
 * @import { Place, Side } from "./level.js"
 * @import { Walk } from "./walk.js"
 * @typedef {"must" | "never"} Mark
 * @typedef {Readonly<Record<string, Mark>>} Marks By the name of their border.
 * @typedef {{at: Place, side?: Side}} Spot A tile, or one of its borders.
 * @typedef {"frame" | "arrow" | "cross"} Sign
 */

const FRAME = "M-24-26H24A26 26 0 0 1 24 26H-24A26 26 0 0 1-24-26Z";
/** Shapes at the middle of a border that runs left to right. */
const SHAPES = {
  must: "M-8-23V23M8-23V23",
  never: "M-13-13 13 13M13-13-13 13",
  /** Beside a doorway's lamp, which must stay in sight. */
  mustAtDoorway: "M-27-21V21M27-21V21",
  neverAtDoorway: "M-40-9-24 9M-24-9-40 9M40-9 24 9M24-9 40 9",
  frame: FRAME,
  arrow: `${FRAME}M0-26V-62M-17-45 0-62 17-45`,
  cross: "M-20-20 20 20M20-20-20 20",
};

/** @param {Walk} walk @param {Marks} marks */
export function drawMarks({ level, used }, marks) {
  return Object.entries(marks).map(([border, mark]) => {
    const { at, side } = namedBorder(border);
    const atDoorway = findOnBorder(level.walls, at, side);
    const scale = atDoorway ? 1 : Math.sqrt(detailScale(level));
    return outlined(SHAPES[atDoorway ? /** @type {const} */ (`${mark}AtDoorway`) : mark], {
      class: "lights-pencil-mark",
      "data-border": border,
      "data-mark": mark,
      "data-crossed": used.has(border),
      transform: `${facing(at, side)} scale(${scale})`,
    });
  });
}

/** @param {Spot} spot @param {Sign} [sign] For a border. */
export function drawSpot({ at, side }, sign = "frame") {
  if (side) return outlined(SHAPES[sign], { transform: facing(at, side), "data-sign": sign });
  const { x, y } = centreOf(at);
  const reach = TILE / 2 - 9;
  const square = `M${-reach} ${-reach}H${reach}V${reach}H${-reach}Z`;
  return outlined(square, { transform: `translate(${x} ${y})`, "data-at": String(at) });
}

/** A line with a dark edge, which shows on any tile. @param {string} d @param {Record<string, string | boolean>} attributes */
function outlined(d, attributes) {
  const lines = ["lights-note-casing", "lights-note"].map((name) =>
    svg("path", { class: name, d }),
  );
  return svg("g", attributes, ...lines);
}
