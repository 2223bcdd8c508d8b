/** Joins a Play and its Pencil to the board and control bar of templates/play.html. */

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
import { connectPencil, PENCIL_ADVICE } from "./pencil/controls.js";
import { describeBrokenMark, describeMarksAround } from "./pencil/describe.js";
import { say, sayGate } from "./status.js";

/**
 * @import { Pencil } from "./pencil/pencil.js"
 * @import { Play } from "./play.js"
 * @import { Walk } from "./board/walk.js"
 */

const FIRST_ADVICE = tr("Light exactly the gate’s bright pips, then walk out through it.");
const PRESS_AGAIN = trn(
  "Press Reset again within {count} second to start over.",
  "Press Reset again within {count} seconds to start over.",
  SECOND_TAP_SECONDS,
);
const PRESS_AGAIN_TO_ERASE = tr("Press Erase again to erase every mark.");
const OPENING_WORDS = {
  move: "",
  undo: tr("Undone."),
  reset: trc("the puzzle was reset", "Reset."),
  load: tr("Moved in another tab."),
};

/**
 * @param {Play} play
 * @param {Pencil} pencil
 * @param {string} [advice] What the status line says before the first move, if not the goal.
 */
export function connectControls(play, pencil, advice = FIRST_ADVICE) {
  const board = byId("board", LightsBoard);
  const lamps = byId("lamps", LightsLamps);
  const status = byId("status");
  const undo = byId("undo");
  const reset = byId("reset");
  const redo = byId("redo");

  /** What the keys and buttons act on. */
  const hand = () => (pencil.inHand ? pencil : play);

  /** @param {Walk} walk */
  function show(walk) {
    board.show(walk);
    lamps.show(walk);
    byId("moves").textContent = number(walk.moves.length);
    showStatus(walk);
    showButtons(walk);
    undo.classList.toggle("suggested", isStuck(walk));
  }

  /** @param {Walk} walk */
  function showStatus(walk) {
    const advising = advice && !walk.moves && walk.level.gates.length === 1;
    const news = describeOutlook(walk) || describeBrokenMark(walk, pencil.marks);
    const walking = news || (advising ? advice : describeGoal(walk.level));
    status.textContent = pencil.inHand ? PENCIL_ADVICE : walking;
  }

  /** Not `disabled`, which would drop the keyboard's focus. @param {Walk} walk */
  function showButtons({ moves }) {
    undo.setAttribute("aria-disabled", String(pencil.inHand ? !pencil.canUndo : !moves));
    reset.setAttribute("aria-disabled", String(pencil.inHand ? pencil.isBlank : !moves));
    redo.setAttribute("aria-disabled", String(!hand().canRedo));
  }

  const forgetResetTap = onSecondTap(reset, {
    onArm: () => announce(pencil.inHand ? PRESS_AGAIN_TO_ERASE : PRESS_AGAIN),
    onConfirm: () => hand().reset(),
  });
  undo.addEventListener("click", () => hand().undo());
  redo.addEventListener("click", () => hand().redo());
  for (const move of MOVES) byId(`move-${move}`).addEventListener("click", () => hand().move(move));
  listenToKeys({
    move: (move) => hand().move(move),
    undo: () => hand().undo(),
    redo: () => hand().redo(),
  });
  connectPencil(pencil, play);
  listenToGestures(play, board, (gate) => sayGate(play.walk.level, gate));

  play.listen((walk, event) => {
    forgetResetTap();
    if (event.type === "bump") {
      board.bump(event.move);
      if (event.bump.cause === "gate") sayGate(walk.level, event.bump.gate);
      else say(describeBump(event.bump));
    } else {
      show(walk);
      const broken = event.type === "move" ? describeBrokenMark(walk, pencil.marks) : "";
      const marks = describeMarksAround(pencil.marks, walk.at);
      announce(`${OPENING_WORDS[event.type]}${broken} ${describeWalk(walk)} ${marks}`.trim());
    }
  });
  pencil.listen(({ type }) => {
    forgetResetTap();
    showButtons(play.walk);
    // A hint's sentence stays with its drawing, to be pencilled in.
    if (type !== "refuse" && !board.showsHint) showStatus(play.walk);
  });

  const sentences = describeLevel(play.walk.level);
  byId("level-in-words").replaceChildren(...sentences.map((text) => html("li", {}, text)));
  show(play.walk);
}
