/** Putting a gate at the end of a route that the maker has walked, with the lights that are on. */

import { toast } from "../../../web/static/announce.js";
import { tr, trn } from "../../../web/static/words.js";
import { describeGate } from "../../lights/static/board/describe.js";
import { beside, findOnBorder, MOVES, SIDES, tileAt } from "../../lights/static/board/level.js";
import { RIM, slotAt, withGate } from "./draft.js";
import { MAX_GATES } from "./limits.js";

/** @import { Walk } from "../../lights/static/board/walk.js" */

/**
 * Where the gate would go. At a corner: in place of a gate that is there, or else straight ahead.
 * @param {Walk} walk
 */
export function sideForGate({ level, at, moves, escaped }) {
  const outer = escaped ? [] : RIM.filter((side) => !tileAt(level, beside(at, side)));
  const ahead = MOVES.filter((move) => moves.endsWith(move)).map((move) => SIDES[move]);
  const gated = outer.filter((side) => findOnBorder(level.gates, at, side));
  return [...gated, ...ahead, ...RIM].find((side) => outer.includes(side));
}

/** Says whether the gate is there now. @param {import("./editor.js").Editor} editor @param {Walk} walk */
export function putGate(editor, walk) {
  const { level, at, on, moves } = walk;
  const side = sideForGate(walk);
  if (!side) {
    toast(tr("A gate goes on the rim: walk to a tile at the edge."));
  } else if (level.gates.length >= MAX_GATES && !findOnBorder(level.gates, at, side)) {
    toast(tr("A level has at most {most} gates.", { most: MAX_GATES }));
  } else {
    editor.change(withGate(editor.draft, slotAt(at, side), on));
    const count = moves.length + 1;
    const route = trn("Your route takes {count} move.", "Your route takes {count} moves.", count);
    toast(`${describeGate({ at, side, on })} ${route}`);
    return true;
  }
  return false;
}
