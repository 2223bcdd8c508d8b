/** The puzzle in words, for the status line and for screen readers. */

import { beside, COLOR_NAMES, findOnBorder, MOVES, SIDES, sizeOf, tileAt, WHITE } from "./level.js";
import { bumpOf, gateIsOpen, isStuck } from "./walk.js";

/**
 * @import { Gate, Level, Move, Place } from "./level.js"
 * @import { Bump, Walk } from "./walk.js"
 */

const EDGES = { up: "top", down: "bottom", left: "left", right: "right" };
const LIST = new Intl.ListFormat("en-GB");

/**
 * Why there is no help to give, by the solver's verdict.
 * @type {Record<string, string>}
 */
export const NO_SOLUTION = {
  unsolvable: "This level has no solution.",
  inconclusive: "No way out was found: this level is too big a search.",
};

/** @param {number} count */
export function countMoves(count) {
  return count === 1 ? "1 move" : `${count} moves`;
}

/** @param {string} on */
export function describeLights(on) {
  return on ? `Lights on: ${colorList(on)}.` : "All lights off.";
}

/** @param {Level} level */
export function describeGoal({ gates }) {
  return gates.length > 1
    ? "Match any one gate. Tap a gate to see what it needs."
    : `The gate needs ${pattern(gates[0])}.`;
}

/** @param {Gate} gate */
export function describeGate(gate) {
  return `This gate needs ${pattern(gate)}.`;
}

/** @param {Bump} bump */
export function describeBump(bump) {
  switch (bump.cause) {
    case "edge":
      return "That is the edge. The way out is a gate.";
    case "used":
      return "Each border can be crossed only once.";
    case "escaped":
      return "You are already out.";
    case "gate":
      return describeGate(bump.gate);
    case "wall":
      return bump.color === WHITE
        ? "A white wall always blocks."
        : `This wall opens while ${COLOR_NAMES[bump.color]} is on.`;
  }
}

/**
 * What is worth saying unasked about where a walk stands, if anything.
 * @param {Walk} walk
 */
export function describeOutlook(walk) {
  if (walk.escaped) return "";
  if (isStuck(walk)) return "No move is left. Undo to try another way.";
  if (!walk.level.gates.some((gate) => gateIsOpen(gate, walk.on))) return "";
  return walk.level.gates.length > 1 ? "A gate is open." : "The gate is open.";
}

/**
 * Everything a player who cannot see the board needs after a step.
 * @param {Walk} walk
 */
export function describeWalk(walk) {
  if (walk.escaped) return `You are out, in ${countMoves(walk.moves.length)}.`;
  const here = `On ${tileName(walk.level, walk.at)}, ${placeName(walk.at)}.`;
  const ways = MOVES.map((move) => `${SIDES[move]}: ${wayAhead(walk, move)}`).join("; ");
  return [here, describeLights(walk.on), describeOutlook(walk), `Ways: ${ways}.`].join(" ");
}

/**
 * The level as a list of sentences: its size, its gates, then row by row.
 * @param {Level} level
 */
export function describeLevel(level) {
  const { rows, columns } = sizeOf(level);
  const gates = level.gates.map(
    (gate) => `Gate on the ${EDGES[gate.side]} of ${placeName(gate.at)}: needs ${pattern(gate)}.`,
  );
  const lines = level.tiles.map((tiles, row) => {
    const names = [...tiles].map((_, column) => tileWithWalls(level, [row, column]));
    return `Row ${row + 1}: ${names.join("; ")}.`;
  });
  return [
    `${rows} rows by ${columns} columns. Start: ${placeName(level.start)}.`,
    ...gates,
    ...lines,
  ];
}

/** @param {number} moves @param {number | null | undefined} par */
export function describeResult(moves, par) {
  if (!par) return `Out in ${countMoves(moves)}.`;
  if (moves === par) return `${countMoves(moves)}: that is par, the shortest way.`;
  return `${countMoves(moves)}, ${moves - par} over par.`;
}

/** @param {import("../save.js").Help} help */
export function describeHelp({ hint, solution }) {
  if (solution) return hint ? "Hint used, solution seen." : "Solution seen.";
  return hint ? "Hint used." : "No help used.";
}

/** @param {Walk} walk @param {Move} move */
function wayAhead(walk, move) {
  const bump = bumpOf(walk, move);
  if (bump?.cause === "wall") return `${COLOR_NAMES[bump.color]} wall`;
  if (bump) return bump.cause === "gate" ? "shut gate" : bump.cause;
  const next = beside(walk.at, SIDES[move]);
  return tileAt(walk.level, next) ? tileName(walk.level, next) : "open gate";
}

/** @param {Level} level @param {Place} place */
function tileWithWalls(level, place) {
  const walls = /** @type {const} */ (["right", "down"]).flatMap((side) => {
    const wall = findOnBorder(level.walls, place, side);
    const where = side === "down" ? "below" : "on its right";
    return wall ? `${COLOR_NAMES[wall.color]} wall ${where}` : [];
  });
  return [tileName(level, place), ...walls].join(", ");
}

/** @param {Gate} gate */
function pattern({ on }) {
  return on ? `${colorList(on)} on, and no other light` : "every light off";
}

/** @param {string} colors */
export function colorList(colors) {
  return LIST.format([...colors].map((color) => COLOR_NAMES[color]));
}

/** @param {Level} level @param {Place} place */
function tileName(level, [row, column]) {
  return COLOR_NAMES[level.tiles[row][column]];
}

/** @param {Place} place */
function placeName([row, column]) {
  return `row ${row + 1}, column ${column + 1}`;
}
