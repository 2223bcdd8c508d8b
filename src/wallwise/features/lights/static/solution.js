/** Show the solution: ask first, then walk it on a board of its own, so the player's walk stays. */

import { toast } from "../../../web/static/announce.js";
import { ApiError, api } from "../../../web/static/api.js";
import { byId } from "../../../web/static/dom.js";
import { number, tr, trc, trn } from "../../../web/static/words.js";
import { LightsBoard } from "./board/board.js";
import { describeLights, NO_SOLUTION } from "./board/describe.js";
import { LightsLamps } from "./board/lamps.js";
import { MOVE_NAMES } from "./board/level.js";
import { prefersStillness } from "./board/motion.js";
import { replay } from "./board/walk.js";

/**
 * @import { Level, Move } from "./board/level.js"
 * @import { Play } from "./play.js"
 * @typedef {{moves: string, first: number, opening: string}} Showing
 *   It begins after the `first` moves, which are the player's own, with the words `opening`.
 */

const STEP_MS = 650;

/** @param {Play} play @param {string} code @param {() => void} onShown */
export function offerSolution(play, code, onShown) {
  const question = byId("solution-question", HTMLDialogElement);
  const confirm = byId("confirm-solution");
  const decline = byId("decline-solution", HTMLButtonElement);
  const fromHere = byId("solution-from-here", HTMLInputElement);
  const isUnderWay = () => play.walk.moves !== "" && !play.walk.escaped;

  async function fetchAndShow() {
    if (decline.disabled) return;
    // The site counts the solution as seen when it sends it, so there is no way back from here.
    decline.disabled = true;
    confirm.setAttribute("aria-busy", "true");
    try {
      const found = await find(code, isUnderWay() && fromHere.checked ? play.walk.moves : "");
      question.close();
      if (typeof found === "string") return toast(found);
      onShown();
      showSolution(play.walk.level, found);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      question.close();
      toast(error.message);
    } finally {
      decline.disabled = false;
      confirm.setAttribute("aria-busy", "false");
    }
  }

  for (const button of document.querySelectorAll("[data-asks-solution]")) {
    button.addEventListener("click", () => {
      button.closest("dialog")?.close();
      byId("solution-from").hidden = !isUnderWay();
      question.showModal();
    });
  }
  confirm.addEventListener("click", fetchAndShow);
}

/**
 * A way out after some moves, or else from the start.
 * @param {string} code
 * @param {string} after
 * @returns {Promise<Showing | string>} A sentence if there is none.
 */
async function find(code, after) {
  const answer = await api("POST", "/api/lights/solve", { level: code, after });
  if (answer.solution) {
    const opening = describeWay(answer.solution.length, answer.shortest, after !== "");
    return { moves: after + answer.solution, first: after.length, opening };
  }
  if (!after) return NO_SOLUTION[answer.verdict];
  const whole = await find(code, "");
  const opening =
    answer.verdict === "unsolvable"
      ? tr("No way out from where you stand. This one is from the start.")
      : tr("No way out was found from where you stand. This one is from the start.");
  return typeof whole === "string" ? whole : { ...whole, opening };
}

/** @param {number} length @param {boolean} shortest @param {boolean} fromHere */
function describeWay(length, shortest, fromHere) {
  if (!fromHere) {
    return shortest
      ? trn("A shortest way out, in {count} move.", "A shortest way out, in {count} moves.", length)
      : trn("One way out, in {count} move.", "One way out, in {count} moves.", length);
  }
  return shortest
    ? trn(
        "A shortest way out from where you stand, in {count} move.",
        "A shortest way out from where you stand, in {count} moves.",
        length,
      )
    : trn(
        "One way out from where you stand, in {count} move.",
        "One way out from where you stand, in {count} moves.",
        length,
      );
}

/** @param {Level} level @param {Showing} showing */
function showSolution(level, { moves: solution, first, opening }) {
  const dialog = byId("solution", HTMLDialogElement);
  const [back, run, forward] = ["back", "run", "forward"].map((name) => byId(`solution-${name}`));
  const caption = byId("solution-caption");
  const closed = new AbortController();
  const { signal } = closed;
  let shown = first;
  let timer = 0;

  /** @param {number} count How many of the moves to show. @param {boolean} running */
  function show(count, running) {
    shown = Math.min(Math.max(count, first), solution.length);
    const walk = replay(level, solution.slice(0, shown));
    const goesOn = running && !walk.escaped;
    byId("solution-board", LightsBoard).show(walk);
    byId("solution-lamps", LightsLamps).show(walk);
    byId("solution-moves").textContent = `${number(shown)} / ${number(solution.length)}`;
    // Moves come faster than speech, so only those stepped through by hand are spoken.
    caption.setAttribute("aria-live", goesOn ? "off" : "polite");
    caption.textContent = shown > first ? describeLastMove(walk) : opening;
    back.setAttribute("aria-disabled", String(shown === first));
    forward.setAttribute("aria-disabled", String(walk.escaped));
    run.textContent = goesOn
      ? trc("playback", "Pause")
      : walk.escaped
        ? trc("playback", "Replay")
        : trc("playback", "Play");
    clearTimeout(timer);
    timer = goesOn
      ? setTimeout(() => show(shown + 1, true), shown > first ? STEP_MS : 2 * STEP_MS)
      : 0;
  }

  function playOrPause() {
    if (timer) show(shown, false);
    else show(shown < solution.length ? shown + 1 : first, true);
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
  show(first, !prefersStillness());
  dialog.showModal();
}

/** @param {import("./board/walk.js").Walk} walk */
function describeLastMove({ moves, on, escaped }) {
  const direction = MOVE_NAMES[/** @type {Move} */ (moves.at(-1))];
  const move = tr("Move {number}: {direction}.", { number: moves.length, direction });
  return `${move} ${escaped ? trc("left by the gate", "Out!") : describeLights(on)}`;
}
