/** A level as the server sends it (a normalised level file), and the places on its board. */

import { trc } from "../../../../web/static/words.js";

/**
 * @typedef {"up" | "down" | "left" | "right"} Side
 * @typedef {"U" | "D" | "L" | "R"} Move
 * @typedef {readonly [number, number]} Place Row and column, from the top left.
 * @typedef {{at: Place, side: Side, color: string}} Wall
 * @typedef {{at: Place, side: Side, on: string}} Gate
 * @typedef {object} Level
 * @property {string} colors
 * @property {string[]} tiles
 * @property {Place} start
 * @property {Wall[]} [walls]
 * @property {Gate[]} gates
 * @property {string} [title]
 * @property {string[]} [rooms]
 * @property {number | null} [par]
 * @property {string | null} [grade]
 */

export const GRAY = ".";
export const BLACK = "K";
export const WHITE = "W";

/** @type {Record<string, string>} */
export const COLOR_NAMES = {
  R: trc("light or tile", "red"),
  Y: trc("light or tile", "yellow"),
  B: trc("light or tile", "blue"),
  G: trc("light or tile", "green"),
  O: trc("light or tile", "orange"),
  [GRAY]: trc("light or tile", "gray"),
  [BLACK]: trc("light or tile", "black"),
  [WHITE]: trc("light or tile", "white"),
};

/** @type {Move[]} */
export const MOVES = ["U", "R", "D", "L"];
/** @type {Record<Move, Side>} */
export const SIDES = { U: "up", D: "down", L: "left", R: "right" };
/** @type {Record<Move, string>} For a list of moves. A sentence needs its own wording for each. */
export const MOVE_NAMES = {
  U: trc("direction", "up"),
  D: trc("direction", "down"),
  L: trc("direction", "left"),
  R: trc("direction", "right"),
};
/** @type {Record<Move, Move>} */
export const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };
/** @type {Record<Side, Place>} */
export const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** @param {Level} level */
export function sizeOf(level) {
  return { rows: level.tiles.length, columns: level.tiles[0].length };
}

/** @param {Level} level @returns {Place[]} */
export function placesOf(level) {
  return level.tiles.flatMap((tiles, row) =>
    [...tiles].map((_, column) => /** @type {Place} */ ([row, column])),
  );
}

/** @param {Place} place @param {Side} side @returns {Place} */
export function beside([row, column], side) {
  return [row + STEPS[side][0], column + STEPS[side][1]];
}

/**
 * @param {Level} level
 * @param {Place} place
 * @returns {string | undefined} Nothing off the board.
 */
export function tileAt(level, [row, column]) {
  return level.tiles[row]?.[column];
}

/**
 * A border's name, the same from either of its tiles.
 * @param {Place} place
 * @param {Side} side
 */
export function borderAt([row, column], side) {
  return `${2 * row + STEPS[side][0]},${2 * column + STEPS[side][1]}`;
}

/**
 * The border that has a name, as the right or down side of a tile.
 * @param {string} name @returns {{at: Place, side: Side}}
 */
export function namedBorder(name) {
  const [down, across] = name.split(",").map(Number);
  return { at: [Math.floor(down / 2), Math.floor(across / 2)], side: down % 2 ? "down" : "right" };
}

/**
 * The wall or gate on one side of a tile.
 * @template {Wall | Gate} T
 * @param {T[] | undefined} things @param {Place} place @param {Side} side
 */
export function findOnBorder(things, place, side) {
  const border = borderAt(place, side);
  return things?.find((thing) => borderAt(thing.at, thing.side) === border);
}
