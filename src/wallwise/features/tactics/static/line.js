/** Stepping through the moves of a puzzle that is over. */

import { announce } from "../../../web/static/announce.js";
import { byId } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { madeAt, named, parsePosition, withMove } from "../../games/static/board/notation.js";

/** @import { Scene } from "../../games/static/board/drawing.js" */

/** The start, and the board after each move. @param {Api.PuzzlePlay} play */
export function scenesOf({ start, moves }) {
  /** @type {Scene[]} */
  const scenes = [{ position: parsePosition(start), legal: [], recent: [] }];
  for (const [ply, move] of moves.entries()) {
    const before = scenes[ply].position;
    const position = { ...withMove(before, move), turn: 1 - before.turn };
    scenes.push({ position, legal: [], recent: madeAt(before, move) });
  }
  return scenes;
}

/**
 * Begins at the end, where the routes show the race that is left.
 * @param {Api.PuzzlePlay} play
 * @param {(scene: Scene, routes: string[][]) => void} show
 */
export function stepThrough(play, show) {
  const scenes = scenesOf(play);
  const last = play.moves.length;
  /** @param {number} ply */
  const goTo = (ply) => {
    show(scenes[ply], ply === last ? play.routes : []);
    for (const [id, to] of Object.entries({ "step-back": ply - 1, "step-on": ply + 1 })) {
      byId(id).setAttribute("aria-disabled", String(!scenes[to]));
      byId(id).onclick = () => {
        if (!scenes[to]) return;
        goTo(to);
        announce(to === 0 ? tr("First position") : named(play.moves[to - 1]));
      };
    }
  };
  goTo(last);
}
