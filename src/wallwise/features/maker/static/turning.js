/** Turning and mirroring a draft. What a smaller size hides stays beyond the right and the bottom. */

import { runsAcross } from "../../lights/static/board/geometry.js";
import { levelOf } from "./draft.js";

/**
 * @import { Place, Side } from "../../lights/static/board/level.js"
 * @import { Draft, Slot } from "./draft.js"
 * @typedef {object} Motion Each is its own inverse.
 * @property {(place: Place) => Place} place
 * @property {(at: Place, side: Side) => {at: Place, side: Side}} border
 * @property {(slot: Slot) => Slot} slot
 */

/** @type {Record<Side, Side>} */
const MIRRORED = { up: "up", down: "down", left: "right", right: "left" };
/** @type {Record<Side, Side>} */
const TRANSPOSED = { up: "left", left: "up", down: "right", right: "down" };

/** A quarter turn, clockwise. @param {Draft} draft */
export function turned(draft) {
  const swapped = moved(draft, {
    place: ([row, column]) => [column, row],
    border: ([row, column], side) => ({ at: [column, row], side: TRANSPOSED[side] }),
    slot: ({ side, index }) => ({ side: TRANSPOSED[side], index }),
  });
  return mirrored({ ...swapped, rows: draft.columns, columns: draft.rows });
}

/** Left to right. @param {Draft} draft */
export function mirrored(draft) {
  /** The first `count` change places. @param {number} index @param {number} count */
  const flip = (index, count = draft.columns) => (index < count ? count - 1 - index : index);
  return moved(draft, {
    place: ([row, column]) => [row, flip(column)],
    border: ([row, column], side) => {
      if (runsAcross(side)) return { at: [row, flip(column)], side };
      const left = side === "left" ? column - 1 : column;
      return { at: [row, flip(left, draft.columns - 1)], side: "right" };
    },
    slot: ({ side, index }) => ({
      side: MIRRORED[side],
      index: runsAcross(side) ? flip(index) : index,
    }),
  });
}

/** @param {Draft} draft @param {Motion} motion @returns {Draft} */
function moved(draft, { place, border, slot }) {
  /** @param {Place} from */
  const colorAt = ([row, column]) => draft.tiles[row][column];
  return {
    ...draft,
    tiles: draft.tiles.map((line, row) =>
      [...line].map((_, column) => colorAt(place([row, column]))).join(""),
    ),
    start: place(levelOf(draft).start),
    walls: draft.walls.map((wall) => ({ ...wall, ...border(wall.at, wall.side) })),
    gates: draft.gates.map((gate) => ({ ...gate, ...slot(gate) })),
    needed: draft.needed?.map((mark) => {
      if ("index" in mark) return slot(mark);
      return mark.side ? border(mark.at, mark.side) : { at: place(mark.at) };
    }),
  };
}
