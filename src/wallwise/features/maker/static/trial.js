/** Test play, and a solution walked by itself, in the editor's place. */

import { announce } from "../../../web/static/announce.js";
import { byId } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { LightsBoard } from "../../lights/static/board/board.js";
import {
  countMoves,
  describeBump,
  describeGate,
  describeGoal,
  describeOutlook,
  describeResult,
  describeWalk,
} from "../../lights/static/board/describe.js";
import { listenToGestures } from "../../lights/static/board/gestures.js";
import { LightsLamps } from "../../lights/static/board/lamps.js";
import { prefersStillness } from "../../lights/static/board/motion.js";
import { listenToKeys } from "../../lights/static/keys.js";
import { Play } from "../../lights/static/play.js";
import { spellMoves } from "./findings/wording.js";
import { putGate, sideForGate } from "./gate-here.js";
import { setOwnWalk } from "./own-walk.js";

/**
 * @import { Move } from "../../lights/static/board/level.js"
 * @import { Editor } from "./editor.js"
 */

const STEP_MS = 320;
const NO_GATE = tr("Walk the route that you want to the rim, and put a gate there.");

/** @type {AbortController | null} */
let running = null;

export const isTesting = () => running !== null;

export function endTrial() {
  running?.abort();
  running = null;
  setOwnWalk(null);
  byId("maker").classList.remove("testing");
}

/** @param {Editor} editor @param {{moves: string, caption: string}} [solution] */
export function beginTrial(editor, solution) {
  endTrial();
  const { level } = editor;
  running = new AbortController();
  const { signal } = running;
  const play = new Play(level);
  const board = byId("trial-board", LightsBoard);

  function show() {
    const { walk } = play;
    const outlook = walk.escaped
      ? describeResult(walk.moves.length, null)
      : describeOutlook(walk) || (level.gates.length ? describeGoal(level) : NO_GATE);
    board.show(walk);
    byId("trial-lamps", LightsLamps).show(walk);
    byId("trial-moves").textContent = countMoves(walk.moves.length);
    byId("undo").setAttribute("aria-disabled", String(Boolean(solution) || !walk.moves));
    byId("gate-here").hidden = Boolean(solution);
    byId("gate-here").setAttribute("aria-disabled", String(!sideForGate(walk)));
    if (solution) return;
    byId("status").textContent = outlook;
    setOwnWalk(walk);
  }

  function gateHere() {
    if (!putGate(editor, play.walk)) return;
    editor.refresh(); // which ends the trial, even if that gate was there already
    byId("canvas").focus();
  }

  play.listen((walk, event) => {
    if (event.type === "bump") {
      board.bump(event.move);
      byId("status").textContent = describeBump(event.bump);
      return;
    }
    show();
    if (!solution) announce(describeWalk(walk));
  });
  byId("trial-restart").addEventListener("click", () => beginTrial(editor), { signal });
  byId("maker").classList.add("testing");
  show();
  board.focus();

  if (solution) {
    byId("status").textContent = solution.caption;
    const moves = /** @type {Move[]} */ ([...solution.moves]);
    announce(spellMoves(solution.moves));
    const pace = prefersStillness() ? 0 : STEP_MS;
    const timers = moves.map((move, index) =>
      setTimeout(() => play.move(move), (index + 1) * pace),
    );
    signal.addEventListener("abort", () => timers.forEach(clearTimeout));
  } else {
    byId("undo").addEventListener("click", () => play.undo(), { signal });
    byId("gate-here").addEventListener("click", gateHere, { signal });
    listenToKeys(play, signal);
    listenToGestures(
      play,
      board,
      (gate) => (byId("status").textContent = describeGate(gate)),
      signal,
    );
  }
}
