/**
 * A level being made, as an immutable value. It always holds the largest board, of which `rows`
 * and `columns` show a corner, so resizing loses nothing. Gates follow their side's edge.
 */

import { tr } from "../../../web/static/words.js";
import { colorList } from "../../lights/static/board/describe.js";
import { runsAcross } from "../../lights/static/board/geometry.js";
import { beside, findOnBorder, GRAY, placesOf, sizeOf } from "../../lights/static/board/level.js";
import { MAX_GATES, MAX_SIZE, MAX_TITLE_LENGTH } from "./limits.js";

/**
 * @import { Level, Place, Side, Wall } from "../../lights/static/board/level.js"
 * @typedef {{side: Side, index: number}} Slot A place on the rim, from the top or the left.
 * @typedef {{at: Place, side?: Side}} Piece A tile, or the wall or gate on one side of it.
 * @typedef {Piece | Slot} Mark A gate is marked by its slot, so that the mark follows it.
 * @typedef {object} Draft
 * @property {string} title
 * @property {string} colors
 * @property {number} rows
 * @property {number} columns
 * @property {string[]} tiles
 * @property {Place} start
 * @property {Wall[]} walls
 * @property {(Slot & {on: string})[]} gates
 * @property {Mark[]} [needed]
 */

export const COLORS = "RYBGO";
/** @type {Side[]} */
export const RIM = ["up", "right", "down", "left"];

export function blankDraft() {
  return draftOf({ colors: "RYB", tiles: Array(5).fill(GRAY.repeat(5)), start: [4, 0], gates: [] });
}

/** @param {Level} level @returns {Draft} */
export function draftOf(level) {
  const { title = "", colors, tiles, start, walls = [] } = level;
  return {
    title,
    colors,
    ...sizeOf(level),
    tiles: Array.from({ length: MAX_SIZE }, (_, row) => (tiles[row] ?? "").padEnd(MAX_SIZE, GRAY)),
    start,
    walls,
    gates: level.gates.map(({ at, side, on }) => ({ ...slotAt(at, side), on })),
  };
}

/** @param {Draft} draft @returns {Draft} */
export function copyOf(draft) {
  const marked = (/** @type {string} */ title) => tr("{title} (copy)", { title });
  const kept = [...(draft.title || tr("Untitled level"))].slice(
    0,
    MAX_TITLE_LENGTH - marked("").length,
  );
  return { ...draft, title: marked(kept.join("")) };
}

/** The part that shows. It may have problems. @param {Draft} draft @returns {Level} */
export function levelOf(draft) {
  const { title, colors, rows, columns, start } = draft;
  return {
    title,
    colors,
    tiles: draft.tiles.slice(0, rows).map((row) => row.slice(0, columns)),
    start: [Math.min(start[0], rows - 1), Math.min(start[1], columns - 1)],
    walls: draft.walls.filter(({ at, side }) => isInner(draft, at, side)),
    gates: draft.gates
      .filter((gate) => onBoard(draft, placeOf(draft, gate)))
      .map((gate) => ({
        at: placeOf(draft, gate),
        side: gate.side,
        on: [...colors].filter((color) => gate.on.includes(color)).join(""),
      })),
  };
}

/** What keeps a level from being played, in sentences. @param {Level} level */
export function problemsOf(level) {
  const used = [
    ...placesOf(level).map(([row, column]) => level.tiles[row][column]),
    ...(level.walls ?? []).map((wall) => wall.color),
  ];
  const strays = [...COLORS].filter((color) => used.includes(color) && isStray(level, color));
  const colors = colorList(strays.join(""));
  const extra = level.gates.length - MAX_GATES;
  return [
    strays.length
      ? tr("The palette lacks {colors}: add it, or repaint what is crossed out.", { colors })
      : "",
    level.gates.length ? "" : tr("No gate yet: tap a + on the rim."),
    extra > 0
      ? tr("A level has at most {most} gates: remove {extra}.", { most: MAX_GATES, extra })
      : "",
  ].filter(Boolean);
}

/** Whether a colour is outside the palette. @param {Level} level @param {string} color */
export function isStray(level, color) {
  return COLORS.includes(color) && !level.colors.includes(color);
}

/** @param {Draft} draft @param {Place} place */
export function onBoard({ rows, columns }, [row, column]) {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** @param {Draft} draft @param {Place} at @param {Side} side */
export function isInner(draft, at, side) {
  return onBoard(draft, at) && onBoard(draft, beside(at, side));
}

/** @param {Place} at @param {Side} side @returns {Slot} */
export function slotAt([row, column], side) {
  return { side, index: runsAcross(side) ? column : row };
}

/** The slot that a place off the board lies in; corners have none. @param {Draft} draft @param {Place} place */
export function slotUnder({ rows, columns }, place) {
  const [row, column] = place;
  const past = { up: row < 0, down: row >= rows, left: column < 0, right: column >= columns };
  const sides = RIM.filter((side) => past[side]);
  return sides.length === 1 ? slotAt(place, sides[0]) : null;
}

/** The tile beside a slot. @param {Draft} draft @param {Slot} slot @returns {Place} */
export function placeOf({ rows, columns }, { side, index }) {
  if (runsAcross(side)) return [side === "up" ? 0 : rows - 1, index];
  return [index, side === "left" ? 0 : columns - 1];
}

/** @param {Draft} draft @param {Slot} slot */
export function gateIn(draft, { side, index }) {
  return draft.gates.find((gate) => gate.side === side && gate.index === index);
}

/** @param {Draft} draft @param {Place} place @param {string} color @returns {Draft} */
export function withTile(draft, place, color) {
  if (!onBoard(draft, place)) return draft;
  const [row, column] = place;
  const paint = (/** @type {string} */ line) =>
    line.slice(0, column) + color + line.slice(column + 1);
  return {
    ...draft,
    tiles: draft.tiles.map((line, index) => (index === row ? paint(line) : line)),
  };
}

/** Gray takes a wall away. @param {Draft} draft @param {Wall} wall @returns {Draft} */
export function withWall(draft, wall) {
  const old = findOnBorder(draft.walls, wall.at, wall.side);
  if (!isInner(draft, wall.at, wall.side) || old?.color === wall.color) return draft;
  const others = draft.walls.filter((each) => each !== old);
  return { ...draft, walls: wall.color === GRAY ? others : [...others, wall] };
}

/** @param {Draft} draft @param {Slot} slot @param {string | null} on Null removes the gate. @returns {Draft} */
export function withGate(draft, slot, on) {
  const others = draft.gates.filter((gate) => gate !== gateIn(draft, slot));
  return { ...draft, gates: on === null ? others : [...others, { ...slot, on }] };
}

/** @param {string} colors @param {string} color */
export function toggled(colors, color) {
  return [...COLORS].filter((each) => colors.includes(each) !== (each === color)).join("");
}
