/** Show the solution: ask first, then walk it on a board of its own, so the player's walk stays. */

import { toast } from "../site/announce.js";
import { ApiError, api } from "../site/api.js";
import { byId } from "../site/dom.js";
import { LightsBoard } from "./board.js";
import { countMoves, describeLights, NO_SOLUTION } from "./describe.js";
import { LightsLamps } from "./lamps.js";
import { SIDES } from "./level.js";
import { prefersStillness } from "./motion.js";
import { replay } from "./walk.js";

/** @import { Level, Move } from "./level.js" */

const STEP_MS = 650;

/** @param {Level} level @param {string} code @param {() => void} onShown */
export function offerSolution(level, code, onShown) {
  const question = byId("solution-question", HTMLDialogElement);
  const confirm = byId("confirm-solution");

  async function fetchAndShow() {
    if (confirm.ariaBusy === "true") return;
    confirm.ariaBusy = "true";
    try {
      const answer = await api("POST", "/api/lights/solve", { level: code });
      if (!question.open) return; // The player thought better of it.
      question.close();
      if (!answer.solution) return toast(NO_SOLUTION[answer.verdict]);
      onShown();
      showSolution(level, answer.solution, answer.shortest);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      question.close();
      toast(error.message);
    } finally {
      confirm.ariaBusy = "false";
    }
  }

  for (const button of document.querySelectorAll("[data-asks-solution]")) {
    button.addEventListener("click", () => {
      button.closest("dialog")?.close();
      question.showModal();
    });
  }
  confirm.addEventListener("click", fetchAndShow);
}

/** @param {Level} level @param {string} solution @param {boolean} shortest */
function showSolution(level, solution, shortest) {
  const dialog = byId("solution", HTMLDialogElement);
  const [back, run, forward] = ["back", "run", "forward"].map((name) => byId(`solution-${name}`));
  const caption = byId("solution-caption");
  const closed = new AbortController();
  const { signal } = closed;
  let shown = 0;
  let timer = 0;

  /** @param {number} count How many of the moves to show. @param {boolean} running */
  function show(count, running) {
    shown = Math.min(Math.max(count, 0), solution.length);
    const walk = replay(level, solution.slice(0, shown));
    const goesOn = running && !walk.escaped;
    byId("solution-board", LightsBoard).show(walk);
    byId("solution-lamps", LightsLamps).show(walk);
    byId("solution-moves").textContent = `${shown} / ${solution.length}`;
    // Moves come faster than speech, so only those stepped through by hand are spoken.
    caption.ariaLive = goesOn ? "off" : "polite";
    caption.textContent = shown
      ? describeLastMove(walk)
      : `${shortest ? "A shortest" : "One"} way out, in ${countMoves(solution.length)}.`;
    back.ariaDisabled = String(shown === 0);
    forward.ariaDisabled = String(walk.escaped);
    run.textContent = goesOn ? "Pause" : walk.escaped ? "Replay" : "Play";
    clearTimeout(timer);
    timer = goesOn ? setTimeout(() => show(shown + 1, true), shown ? STEP_MS : 2 * STEP_MS) : 0;
  }

  function playOrPause() {
    if (timer) show(shown, false);
    else show(shown < solution.length ? shown + 1 : 0, true);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key }) {
    if (key === "ArrowLeft") show(shown - 1, false);
    if (key === "ArrowRight") show(shown + 1, false);
  }

  function stop() {
    clearTimeout(timer);
    closed.abort();
  }

  back.addEventListener("click", () => show(shown - 1, false), { signal });
  forward.addEventListener("click", () => show(shown + 1, false), { signal });
  run.addEventListener("click", playOrPause, { signal });
  dialog.addEventListener("keydown", onKey, { signal });
  dialog.addEventListener("close", stop, { signal });
  show(0, !prefersStillness());
  dialog.showModal();
}

/** @param {import("./walk.js").Walk} walk */
function describeLastMove({ moves, on, escaped }) {
  const side = SIDES[/** @type {Move} */ (moves.at(-1))];
  return `Move ${moves.length}: ${side}. ${escaped ? "Out!" : describeLights(on)}`;
}
