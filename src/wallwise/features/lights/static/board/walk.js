/** The rules of a step. A walk is an immutable value that remembers the walk before it. */

import { BLACK, beside, borderAt, findOnBorder, MOVES, SIDES, tileAt, WHITE } from "./level.js";

/**
 * @import { Gate, Level, Move, Place } from "./level.js"
 * @typedef {object} Walk
 * @property {Level} level
 * @property {Place} at Off the board once the player has escaped.
 * @property {string} on The lights that are on, in the order of the level's colours.
 * @property {string} moves
 * @property {ReadonlySet<string>} used The borders crossed so far.
 * @property {boolean} escaped
 * @property {Walk | null} previous
 * @typedef {{cause: "edge" | "used" | "escaped"} | {cause: "wall", color: string}
 *   | {cause: "gate", gate: Gate}} Bump
 */

/** @param {Level} level @returns {Walk} */
export function begin(level) {
  const used = new Set();
  return { level, at: level.start, on: "", moves: "", used, escaped: false, previous: null };
}

/** @param {Gate} gate @param {string} on */
export function gateIsOpen(gate, on) {
  return gate.on.length === on.length && [...gate.on].every((color) => on.includes(color));
}

/**
 * White is no light, so a white wall never opens.
 * @param {string} color
 * @param {string} on
 */
export function wallIsOpen(color, on) {
  return on.includes(color);
}

/**
 * What stops a move, if anything does.
 * @param {Walk} walk
 * @param {Move} move
 * @returns {Bump | null}
 */
export function bumpOf({ level, at, on, used, escaped }, move) {
  const side = SIDES[move];
  if (escaped) return { cause: "escaped" };
  if (!tileAt(level, beside(at, side))) {
    const gate = findOnBorder(level.gates, at, side);
    if (!gate) return { cause: "edge" };
    return gateIsOpen(gate, on) ? null : { cause: "gate", gate };
  }
  if (used.has(borderAt(at, side))) return { cause: "used" };
  const wall = findOnBorder(level.walls, at, side);
  return wall && !wallIsOpen(wall.color, on) ? { cause: "wall", color: wall.color } : null;
}

/**
 * The walk after a move; the same walk after a bump.
 * @param {Walk} walk
 * @param {Move} move
 * @returns {Walk}
 */
export function step(walk, move) {
  if (bumpOf(walk, move)) return walk;
  const { level } = walk;
  const at = beside(walk.at, SIDES[move]);
  const tile = tileAt(level, at);
  return {
    level,
    at,
    on: lightsAfter(level.colors, walk.on, tile),
    moves: walk.moves + move,
    used: new Set(walk.used).add(borderAt(walk.at, SIDES[move])),
    escaped: !tile,
    previous: walk,
  };
}

/** @param {Walk} walk */
export function undo(walk) {
  return walk.previous ?? walk;
}

/**
 * Walk a list of moves, as far as they are legal.
 * @param {Level} level
 * @param {string} moves
 */
export function replay(level, moves) {
  let walk = begin(level);
  for (const letter of moves) {
    const move = MOVES.find((each) => each === letter);
    if (!move || bumpOf(walk, move)) break;
    walk = step(walk, move);
  }
  return walk;
}

/** @param {Walk} walk */
export function isStuck(walk) {
  return !walk.escaped && MOVES.every((move) => bumpOf(walk, move));
}

/**
 * Every place stood on, from the start.
 * @param {Walk} walk
 * @returns {Place[]}
 */
export function trailOf(walk) {
  return walk.previous ? [...trailOf(walk.previous), walk.at] : [walk.at];
}

/** @param {string} colors @param {string} on @param {string | undefined} tile */
function lightsAfter(colors, on, tile) {
  if (tile === BLACK) return "";
  if (tile === WHITE) return colors;
  return [...colors].filter((color) => on.includes(color) !== (color === tile)).join("");
}
