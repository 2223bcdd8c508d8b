/** What the site has found out about a level, in words. */

import { tr, trc, trn } from "../../../../web/static/words.js";
import { rowAndColumn } from "../../../lights/static/board/describe.js";
import { beside, findOnBorder, MOVE_NAMES, MOVES } from "../../../lights/static/board/level.js";

/**
 * @import { Level } from "../../../lights/static/board/level.js"
 * @import { Piece } from "../draft.js"
 * @typedef {{moves: string, caption: string}} Route A walk out that can lie on the board.
 */

const GRADES = {
  easy: trc("puzzle", "Easy"),
  medium: trc("puzzle", "Medium"),
  hard: trc("puzzle", "Hard"),
};

/** @param {Api.Inspection} answer @param {boolean} final */
export function headline({ verdict, moves, shortest, grade }, final) {
  if (verdict === "unsolvable") return tr("Unsolvable");
  if (!moves) return final ? tr("Inconclusive: too big a search") : tr("Searching longer…");
  if (!shortest) return tr("Solvable · par {par} or less", { par: moves });
  return grade
    ? tr("Solvable · par {par} · {grade}", { par: moves, grade: GRADES[grade] })
    : tr("Solvable · par {par} · difficulty unsettled", { par: moves });
}

/** @param {Api.Inspection} answer */
export function describeReach({ unreached, unsettled_tiles: unsettled }) {
  const count = unreached.length;
  return [
    count ? trn("{count} tile can’t be reached.", "{count} tiles can’t be reached.", count) : "",
    unsettled.length
      ? trn("{count} tile is unsettled.", "{count} tiles are unsettled.", unsettled.length)
      : "",
    count || unsettled.length ? "" : tr("Every tile can be reached."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Level} level @param {Piece[]} pieces @param {Api.Inspection} answer */
export function describeNeeds(level, pieces, { needed }) {
  const skipped = pieces.filter((_, index) => needed[index].verdict === "skipped");
  if (skipped.length === 1) return describeSkip(level, skipped[0]);
  if (skipped.length) {
    const count = skipped.length;
    return trn(
      "{count} marked piece can be skipped.",
      "{count} marked pieces can be skipped.",
      count,
    );
  }
  if (needed.some(({ verdict }) => verdict === "unsettled"))
    return tr("It is unsettled whether every marked piece is needed.");
  return pieces.length ? tr("No walk can skip a marked piece.") : "";
}

/**
 * The walks that skip a piece, and then the solutions.
 * @param {Level} level @param {Piece[]} pieces @param {Api.Inspection} answer @returns {Route[]}
 */
export function routesOf(level, pieces, { needed, solutions, all_solutions: all }) {
  const total = solutions.length;
  /** @param {number} count @param {number} number */
  const caption = (count, number) => {
    const length = trn("{count} move", "{count} moves", count);
    if (!all) return tr("Solution {number} of {total} found: {length}.", { number, total, length });
    return total > 1
      ? tr("Solution {number} of {total}: {length}.", { number, total, length })
      : tr("This is the only solution.");
  };
  return [
    ...needed.flatMap(({ walk }, index) =>
      walk ? { moves: walk, caption: describeSkip(level, pieces[index]) } : [],
    ),
    ...solutions.map((moves, index) => ({ moves, caption: caption(moves.length, index + 1) })),
  ];
}

/** @param {string} moves */
export function spellMoves(moves) {
  const names = [...moves].flatMap((letter) => MOVES.filter((move) => move === letter));
  return tr("The solution: {moves}.", { moves: names.map((move) => MOVE_NAMES[move]).join(", ") });
}

/** @param {Level} level @param {Piece} piece */
function describeSkip(level, { at, side }) {
  if (!side) return tr("A walk can skip the tile at row {row}, column {column}.", rowAndColumn(at));
  if (findOnBorder(level.gates, at, side))
    return tr("A walk can skip the gate at row {row}, column {column}.", rowAndColumn(at));
  const first = rowAndColumn(side === "up" || side === "left" ? beside(at, side) : at);
  return side === "up" || side === "down"
    ? tr("A walk can skip the wall below row {row}, column {column}.", first)
    : tr("A walk can skip the wall right of row {row}, column {column}.", first);
}
