/** The Hint button: first a reason, then the move. A hint that says to undo counts down as the player does. */

import { announce } from "../../../web/static/announce.js";
import { ApiError, api } from "../../../web/static/api.js";
import { byId } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { LightsBoard } from "./board/board.js";
import { NO_SOLUTION } from "./board/describe.js";
import { replay } from "./board/walk.js";
import { isPressOf } from "./keys.js";
import { describeReason, drawReason, locateReason } from "./reasons.js";
import { say } from "./status.js";

/**
 * @import { Move } from "./board/level.js"
 * @import { Play } from "./play.js"
 * @typedef {{from: string, move: Move, movesLeft: number, proved: boolean}} Hint
 *   `move` is good after the moves `from`.
 */

const GO = { U: tr("Go up."), D: tr("Go down."), L: tr("Go left."), R: tr("Go right.") };

/** @param {Play} play @param {string} code @param {() => void} onGiven */
export function offerHints(play, code, onGiven) {
  const button = byId("hint");
  /** @type {Hint | null} */
  let hint = null;
  /** Shown while a hint's reason is out, and its move is held back. */
  const again = byId("hint-again");

  async function ask() {
    if (button.getAttribute("aria-busy") === "true" || play.walk.escaped) return;
    if (hint && !again.hidden) {
      again.hidden = true;
      onGiven();
      return show(play, hint);
    }
    button.setAttribute("aria-busy", "true");
    byId("status").textContent = tr("Thinking…");
    try {
      const { after, answer } = await fetchHint(play, code);
      if (play.walk.escaped) return;
      if (!answer.move) return say(NO_SOLUTION[answer.verdict]);
      const from = after.slice(0, after.length - answer.undo);
      hint = { from, move: answer.move, movesLeft: answer.moves_left, proved: answer.proved };
      onGiven();
      again.hidden = false;
      showReason(play, answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      say(error.message);
    } finally {
      button.setAttribute("aria-busy", "false");
    }
  }

  button.addEventListener("click", ask);
  document.addEventListener("keydown", (event) => isPressOf(event, "H") && ask());
  play.listen((walk, event) => {
    if (event.type === "bump") return;
    if (!again.hidden) hint = null;
    again.hidden = true;
    if (hint && event.type === "undo" && walk.moves.startsWith(hint.from)) show(play, hint);
    else hint = null;
  });
}

/**
 * The site has counted a hint by the time that it arrives, so a player who went on gets a new one.
 * @param {Play} play
 * @param {string} code
 */
async function fetchHint(play, code) {
  while (true) {
    const after = play.walk.moves;
    /** @type {Api.ReasonedHint & {move: Move | null, undo: number, moves_left: number, proved: boolean}} */
    const answer = await api("POST", "/api/lights/hint", { level: code, after });
    if (play.walk.moves === after || play.walk.escaped) return { after, answer };
  }
}

/** @param {Play} play @param {Api.ReasonedHint} answer */
function showReason({ walk: { level } }, { reason, undo, proved }) {
  byId("board", LightsBoard).explain(reason ? drawReason(reason) : []);
  say(reason ? describeReason(reason, level) : withoutReason(undo, proved));
  const where = reason ? locateReason(reason, level) : "";
  announce(`${where} ${byId("hint-again").textContent}`.trimStart());
}

/** @param {number | undefined} undo @param {boolean | undefined} proved */
function withoutReason(undo, proved) {
  if (!undo) return tr("There is still a way out from here. No simple clue to it was found.");
  return proved
    ? tr("There is no way out from here, though no simple cause was found.")
    : tr("No way out was found from here.");
}

/** @param {Play} play @param {Hint} hint */
function show({ walk }, { from, move, movesLeft, proved }) {
  const undo = walk.moves.length - from.length;
  byId("board", LightsBoard).point(replay(walk.level, from).at, move);
  byId("undo").classList.toggle("suggested", undo > 0);
  if (undo) {
    const outlook = proved ? tr("No way out from here.") : tr("No way out was found from here.");
    say(`${outlook} ${undoThenGo(undo)[move]}`);
  } else {
    const outlook = trn(
      "You can be out in {count} move.",
      "You can be out in {count} moves.",
      movesLeft,
    );
    say(`${GO[move]} ${outlook}`);
  }
}

/** @param {number} count */
function undoThenGo(count) {
  return {
    U: trn("Undo {count} move, then go up.", "Undo {count} moves, then go up.", count),
    D: trn("Undo {count} move, then go down.", "Undo {count} moves, then go down.", count),
    L: trn("Undo {count} move, then go left.", "Undo {count} moves, then go left.", count),
    R: trn("Undo {count} move, then go right.", "Undo {count} moves, then go right.", count),
  };
}
