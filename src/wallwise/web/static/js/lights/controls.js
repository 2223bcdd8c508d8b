/** Joins a Play to the board and control bar of templates/lights/_game.html. */

import { announce } from "../site/announce.js";
import { byId, html } from "../site/dom.js";
import { LightsBoard } from "./board.js";
import { onSecondTap } from "./confirm.js";
import {
  describeBump,
  describeGoal,
  describeLevel,
  describeOutlook,
  describeWalk,
} from "./describe.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keys.js";
import { LightsLamps } from "./lamps.js";
import { MOVES } from "./level.js";
import { isStuck } from "./walk.js";

/**
 * @import { Play } from "./play.js"
 * @import { Walk } from "./walk.js"
 */

const FIRST_ADVICE = "Light exactly the gate’s bright pips, then walk out through it.";

/** @param {Play} play @param {string} [advice] What the status line says before the first move. */
export function connectControls(play, advice = FIRST_ADVICE) {
  const board = byId("board", LightsBoard);
  const lamps = byId("lamps", LightsLamps);
  const status = byId("status");
  const undo = byId("undo");
  const reset = byId("reset");
  const redo = document.getElementById("redo-move");

  /** @param {Walk} walk */
  function show(walk) {
    board.show(walk);
    lamps.show(walk);
    byId("moves").textContent = String(walk.moves.length);
    status.textContent = describeOutlook(walk) || (walk.moves ? describeGoal(walk.level) : advice);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of [undo, reset]) button.ariaDisabled = String(!walk.moves);
    if (redo) redo.ariaDisabled = String(!play.canRedo);
    undo.classList.toggle("suggested", isStuck(walk));
  }

  const forgetResetTap = onSecondTap(reset, {
    onArm: () => announce("Press Reset again within 3 seconds to start over."),
    onConfirm: () => play.reset(),
  });
  undo.addEventListener("click", () => play.undo());
  redo?.addEventListener("click", () => play.redo());
  for (const move of MOVES) byId(`move-${move}`).addEventListener("click", () => play.move(move));
  listenToKeys(play);
  listenToGestures(play, board);

  play.listen((walk, event) => {
    forgetResetTap();
    if (event.type === "bump") {
      board.bump(event.move);
      status.textContent = describeBump(event.bump);
      announce(status.textContent);
    } else {
      show(walk);
      announce({ move: "", undo: "Undone. ", reset: "Reset. " }[event.type] + describeWalk(walk));
    }
  });

  const sentences = describeLevel(play.walk.level);
  byId("level-in-words").replaceChildren(...sentences.map((text) => html("li", {}, text)));
  show(play.walk);
}
