/** Joins a Play to the board and control bar of templates/play.html. */

import { announce } from "../../../web/static/announce.js";
import { byId, html } from "../../../web/static/dom.js";
import { number, tr, trc, trn } from "../../../web/static/words.js";
import { LightsBoard } from "./board/board.js";
import {
  describeBump,
  describeGoal,
  describeLevel,
  describeOutlook,
  describeWalk,
} from "./board/describe.js";
import { listenToGestures } from "./board/gestures.js";
import { LightsLamps } from "./board/lamps.js";
import { MOVES } from "./board/level.js";
import { isStuck } from "./board/walk.js";
import { onSecondTap, SECOND_TAP_SECONDS } from "./confirm.js";
import { listenToKeys } from "./keys.js";
import { say, sayGate } from "./status.js";

/**
 * @import { Play } from "./play.js"
 * @import { Walk } from "./board/walk.js"
 */

const FIRST_ADVICE = tr("Light exactly the gate’s bright pips, then walk out through it.");
const PRESS_AGAIN = trn(
  "Press Reset again within {count} second to start over.",
  "Press Reset again within {count} seconds to start over.",
  SECOND_TAP_SECONDS,
);
const OPENING_WORDS = {
  move: "",
  undo: tr("Undone."),
  reset: trc("the puzzle was reset", "Reset."),
  load: tr("Moved in another tab."),
};

/** @param {Play} play @param {string} [advice] What the status line says before the first move, if not the goal. */
export function connectControls(play, advice = FIRST_ADVICE) {
  const board = byId("board", LightsBoard);
  const lamps = byId("lamps", LightsLamps);
  const status = byId("status");
  const undo = byId("undo");
  const reset = byId("reset");
  const redo = byId("redo");

  /** @param {Walk} walk */
  function show(walk) {
    board.show(walk);
    lamps.show(walk);
    byId("moves").textContent = number(walk.moves.length);
    const advising = advice && !walk.moves && walk.level.gates.length === 1;
    status.textContent = describeOutlook(walk) || (advising ? advice : describeGoal(walk.level));
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of [undo, reset]) button.setAttribute("aria-disabled", String(!walk.moves));
    redo.setAttribute("aria-disabled", String(!play.canRedo));
    undo.classList.toggle("suggested", isStuck(walk));
  }

  const forgetResetTap = onSecondTap(reset, {
    onArm: () => announce(PRESS_AGAIN),
    onConfirm: () => play.reset(),
  });
  undo.addEventListener("click", () => play.undo());
  redo.addEventListener("click", () => play.redo());
  for (const move of MOVES) byId(`move-${move}`).addEventListener("click", () => play.move(move));
  listenToKeys(play);
  listenToGestures(play, board, (gate) => sayGate(play.walk.level, gate));

  play.listen((walk, event) => {
    forgetResetTap();
    if (event.type === "bump") {
      board.bump(event.move);
      if (event.bump.cause === "gate") sayGate(walk.level, event.bump.gate);
      else say(describeBump(event.bump));
    } else {
      show(walk);
      announce(`${OPENING_WORDS[event.type]} ${describeWalk(walk)}`.trimStart());
    }
  });

  const sentences = describeLevel(play.walk.level);
  byId("level-in-words").replaceChildren(...sentences.map((text) => html("li", {}, text)));
  show(play.walk);
}
