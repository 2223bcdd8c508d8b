/** The pieces that the maker marks as needed: every solution should have to use them. */

import { toast } from "../../../web/static/announce.js";
import { tr } from "../../../web/static/words.js";
import { borderAt, findOnBorder, WHITE } from "../../lights/static/board/level.js";
import { gateIn, isInner, onBoard, placeOf } from "./draft.js";
import { MAX_NEEDED } from "./limits.js";

/** @import { Draft, Mark, Piece } from "./draft.js" */

/** The marked pieces that are on the board now. @param {Draft} draft @returns {Piece[]} */
export function neededIn(draft) {
  return marksOf(draft)
    .filter((mark) => "index" in mark || !mark.side || isInner(draft, mark.at, mark.side))
    .map((mark) => ("index" in mark ? { at: placeOf(draft, mark), side: mark.side } : mark))
    .filter(({ at }) => onBoard(draft, at));
}

/** @param {Draft} draft @param {Mark} mark */
export function isNeeded(draft, mark) {
  return marksOf(draft).some((other) => nameOf(other) === nameOf(mark));
}

/** Marks a piece, or takes its mark away. @param {import("./editor.js").Editor} editor @param {Mark} mark */
export function toggleNeed(editor, mark) {
  const { draft } = editor;
  const others = marksOf(draft).filter((other) => nameOf(other) !== nameOf(mark));
  if (isNeeded(draft, mark)) editor.change({ ...draft, needed: others });
  else if (!canBeUsed(draft, mark)) toast(tr("Mark a tile, a coloured wall or a gate."));
  else if (others.length >= MAX_NEEDED)
    toast(tr("At most {most} pieces can be marked.", { most: MAX_NEEDED }));
  else editor.change({ ...draft, needed: [...others, mark] });
}

/** A mark lapses with its wall or gate. @param {Draft} draft */
function marksOf(draft) {
  return (draft.needed ?? []).filter((mark) => canBeUsed(draft, mark));
}

/** @param {Draft} draft @param {Mark} mark */
function canBeUsed(draft, mark) {
  if ("index" in mark) return Boolean(gateIn(draft, mark));
  return !mark.side || (findOnBorder(draft.walls, mark.at, mark.side)?.color ?? WHITE) !== WHITE;
}

/** @param {Mark} mark */
function nameOf(mark) {
  if ("index" in mark) return `${mark.side} ${mark.index}`;
  return mark.side ? borderAt(mark.at, mark.side) : `tile ${mark.at}`;
}
