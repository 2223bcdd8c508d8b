/** Pencil marks in words. */

import { tr, trc, trn } from "../../../../web/static/words.js";
import { rowAndColumn, tileName } from "../board/describe.js";
import {
  borderAt,
  COLOR_NAMES,
  findOnBorder,
  MOVE_NAMES,
  MOVES,
  namedBorder,
  SIDES,
} from "../board/level.js";

/**
 * @import { Level, Place, Side } from "../board/level.js"
 * @import { Mark, Marks } from "../board/notes.js"
 * @import { Walk } from "../board/walk.js"
 */

const MARK_NAMES = {
  must: trc("pencil mark", "must cross"),
  never: trc("pencil mark", "never cross"),
  none: trc("pencil mark", "no mark"),
};

/** @param {Place} at @param {Side} side @param {Mark | undefined} mark */
export function describeMark(at, side, mark) {
  const values = { ...rowAndColumn(at), mark: MARK_NAMES[mark ?? "none"] };
  return {
    up: tr("Above row {row}, column {column}: {mark}.", values),
    down: tr("Below row {row}, column {column}: {mark}.", values),
    left: tr("Left of row {row}, column {column}: {mark}.", values),
    right: tr("Right of row {row}, column {column}: {mark}.", values),
  }[side];
}

/** @param {Marks} marks */
export function describeMarks(marks) {
  return Object.entries(marks).map(([border, mark]) => {
    const { at, side } = namedBorder(border);
    return describeMark(at, side, mark);
  });
}

/** @param {Marks} marks */
export function countMarks(marks) {
  return trn(
    "{count} mark on the board.",
    "{count} marks on the board.",
    Object.keys(marks).length,
  );
}

/** The marks round a tile, if it has any. @param {Marks} marks @param {Place} at */
export function describeMarksAround(marks, at) {
  return MOVES.flatMap((move) => {
    const mark = marks[borderAt(at, SIDES[move])];
    if (!mark) return [];
    return tr("Marked {direction}: {mark}.", {
      direction: MOVE_NAMES[move],
      mark: MARK_NAMES[mark],
    });
  }).join(" ");
}

/** @param {Level} level @param {Marks} marks @param {Place} at */
export function describeCursor(level, marks, at) {
  const walls = MOVES.flatMap((move) => {
    const wall = findOnBorder(level.walls, at, SIDES[move]);
    if (!wall) return [];
    const color = COLOR_NAMES[wall.color];
    return tr("Wall {direction}: {color}.", { direction: MOVE_NAMES[move], color });
  });
  const where = tr("Pencil on {color}, row {row}, column {column}.", {
    color: tileName(level, at),
    ...rowAndColumn(at),
  });
  return [where, ...walls, describeMarksAround(marks, at)].join(" ").trimEnd();
}

/** A mark never stops a step, but the player hears of one that they broke. @param {Walk} walk @param {Marks} marks */
export function describeBrokenMark({ used }, marks) {
  const last = [...used].at(-1);
  return last && marks[last] === "never" ? tr("You had marked that border as never crossed.") : "";
}
