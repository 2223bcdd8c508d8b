/** The puzzle in words, for the status line and for screen readers. */

import { LOCALE, tr, trc, trn } from "../../../../web/static/words.js";
import { beside, COLOR_NAMES, findOnBorder, MOVES, SIDES, sizeOf, tileAt, WHITE } from "./level.js";
import { bumpOf, gateIsOpen, isStuck } from "./walk.js";

/**
 * @import { Gate, Level, Move, Place } from "./level.js"
 * @import { Bump, Walk } from "./walk.js"
 */

/** The site's English puts no comma before "and", wherever it is read. */
const LIST = new Intl.ListFormat(/^en\b/.test(LOCALE) ? "en-GB" : LOCALE);
const OBSTACLES = {
  gate: tr("shut gate"),
  edge: trc("what stops a step", "edge"),
  used: trc("what stops a step", "used"),
};

/**
 * Why there is no help to give, by the solver's verdict.
 * @type {Record<string, string>}
 */
export const NO_SOLUTION = {
  unsolvable: tr("This level has no solution."),
  inconclusive: tr("No way out was found: this level is too big a search."),
};

/** @param {number} count */
export function countMoves(count) {
  return trn("{count} move", "{count} moves", count);
}

/** @param {string} on */
export function describeLights(on) {
  return on ? tr("Lights on: {colors}.", { colors: colorList(on) }) : tr("All lights off.");
}

/** @param {Level} level */
export function describeGoal({ gates }) {
  if (gates.length > 1) return tr("Match any one gate. Tap a gate to see what it needs.");
  return gates[0].on
    ? tr("The gate needs {colors} on, and no other light.", { colors: colorList(gates[0].on) })
    : tr("The gate needs every light off.");
}

/** @param {Gate} gate */
export function describeGate({ on }) {
  return on
    ? tr("This gate needs {colors} on, and no other light.", { colors: colorList(on) })
    : tr("This gate needs every light off.");
}

/** @param {Bump} bump */
export function describeBump(bump) {
  switch (bump.cause) {
    case "edge":
      return tr("That is the edge. The way out is a gate.");
    case "used":
      return tr("Each border can be crossed only once.");
    case "escaped":
      return tr("You are already out.");
    case "gate":
      return describeGate(bump.gate);
    case "wall":
      return bump.color === WHITE
        ? tr("A white wall always blocks.")
        : tr("This wall opens while {color} is on.", { color: COLOR_NAMES[bump.color] });
  }
}

/**
 * What is worth saying unasked about where a walk stands, if anything.
 * @param {Walk} walk
 */
export function describeOutlook(walk) {
  if (walk.escaped) return "";
  if (isStuck(walk)) return tr("No move is left. Undo to try another way.");
  if (!walk.level.gates.some((gate) => gateIsOpen(gate, walk.on))) return "";
  return walk.level.gates.length > 1 ? tr("A gate is open.") : tr("The gate is open.");
}

/**
 * Everything a player who cannot see the board needs after a step.
 * @param {Walk} walk
 */
export function describeWalk(walk) {
  const { level, at, on, moves, escaped } = walk;
  if (escaped)
    return trn("You are out, in {count} move.", "You are out, in {count} moves.", moves.length);
  const [up, right, down, left] = MOVES.map((move) => wayAhead(walk, move));
  return [
    tr("On {color}, row {row}, column {column}.", {
      color: tileName(level, at),
      ...rowAndColumn(at),
    }),
    describeLights(on),
    describeOutlook(walk),
    tr("Ways: up: {up}; right: {right}; down: {down}; left: {left}.", { up, right, down, left }),
  ].join(" ");
}

/**
 * The level as a list of sentences: its size, its gates, then row by row.
 * @param {Level} level
 */
export function describeLevel(level) {
  const { rows, columns } = sizeOf(level);
  const size = {
    rows: trn("{count} row", "{count} rows", rows),
    columns: trn("{count} column", "{count} columns", columns),
  };
  const lines = level.tiles.map((tiles, row) => {
    const names = [...tiles].map((_, column) => tileWithWalls(level, [row, column]));
    return tr("Row {row}: {tiles}.", { row: row + 1, tiles: names.join("; ") });
  });
  return [
    tr("{rows} by {columns}. Start: row {row}, column {column}.", {
      ...size,
      ...rowAndColumn(level.start),
    }),
    ...level.gates.map(placeGate),
    ...lines,
  ];
}

/** @param {number} moves @param {number | null | undefined} par */
export function describeResult(moves, par) {
  if (!par) return trn("Out in {count} move.", "Out in {count} moves.", moves);
  const over = moves - par;
  return over
    ? trn("{count} move, {over} over par.", "{count} moves, {over} over par.", moves, { over })
    : trn(
        "{count} move: that is par, the shortest way.",
        "{count} moves: that is par, the shortest way.",
        moves,
      );
}

/** @param {import("../save.js").Help} help */
export function describeHelp({ hint, solution }) {
  if (solution) return hint ? tr("Hint used, solution seen.") : tr("Solution seen.");
  return hint ? tr("Hint used.") : tr("No help used.");
}

/** @param {Walk} walk @param {Move} move */
function wayAhead(walk, move) {
  const bump = bumpOf(walk, move);
  if (bump?.cause === "wall") return tr("{color} wall", { color: COLOR_NAMES[bump.color] });
  if (bump && bump.cause !== "escaped") return OBSTACLES[bump.cause];
  const next = beside(walk.at, SIDES[move]);
  return tileAt(walk.level, next) ? tileName(walk.level, next) : tr("open gate");
}

/** @param {Level} level @param {Place} place */
function tileWithWalls(level, place) {
  const walls = /** @type {const} */ (["right", "down"]).flatMap((side) => {
    const wall = findOnBorder(level.walls, place, side);
    if (!wall) return [];
    const color = COLOR_NAMES[wall.color];
    return side === "down"
      ? tr("{color} wall below", { color })
      : tr("{color} wall on its right", { color });
  });
  return [tileName(level, place), ...walls].join(", ");
}

/** @param {Gate} gate */
export function placeGate({ at, side, on }) {
  const values = { ...rowAndColumn(at), colors: colorList(on) };
  const lit = {
    up: tr(
      "Gate on the top of row {row}, column {column}: needs {colors} on, and no other light.",
      values,
    ),
    down: tr(
      "Gate on the bottom of row {row}, column {column}: needs {colors} on, and no other light.",
      values,
    ),
    left: tr(
      "Gate on the left of row {row}, column {column}: needs {colors} on, and no other light.",
      values,
    ),
    right: tr(
      "Gate on the right of row {row}, column {column}: needs {colors} on, and no other light.",
      values,
    ),
  };
  const dark = {
    up: tr("Gate on the top of row {row}, column {column}: needs every light off.", values),
    down: tr("Gate on the bottom of row {row}, column {column}: needs every light off.", values),
    left: tr("Gate on the left of row {row}, column {column}: needs every light off.", values),
    right: tr("Gate on the right of row {row}, column {column}: needs every light off.", values),
  };
  return (on ? lit : dark)[side];
}

/** @param {string} colors */
export function colorList(colors) {
  return LIST.format([...colors].map((color) => COLOR_NAMES[color]));
}

/** @param {Level} level @param {Place} place */
export function tileName(level, [row, column]) {
  return COLOR_NAMES[level.tiles[row][column]];
}

/** @param {Place} place */
export function rowAndColumn([row, column]) {
  return { row: row + 1, column: column + 1 };
}
