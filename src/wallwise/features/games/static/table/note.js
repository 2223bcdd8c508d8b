/** The line under the board: what to do next, or why a move is refused. */

import { announce } from "../../../../web/static/announce.js";
import { byId } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { BY_TOUCH, controlsText, heldWallText } from "../board/board-words.js";
import { isWall, named } from "../board/notation.js";
import { whyRefused } from "../board/refusals.js";
import { ending, movesText, otherNames, outText, passesText, rematchText } from "../words.js";
import { timeWarning } from "./clocks.js";
import { passers } from "./turns.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../board/board.js").WallsBoard} Board */

/** Replaced by each new note, so that a slow answer can tell that it is out of date. */
let latest = { text: "", warning: false };

/**
 * @param {Session} session
 * @param {Board} board
 * @param {string | null} caption of the earlier position on the board, if there is one
 */
export function drawNote(session, board, caption) {
  const { aim } = board;
  const warning = linkWarning(session) ?? session.takenBack?.text;
  if (aim !== null && isWall(aim) && !board.allows(aim)) {
    explain(session, aim, { aloud: false });
  } else if (warning && caption === null) {
    write(session, warning, { warning: true });
  } else {
    write(session, caption ?? advice(session, board), { warning: false });
  }
}

/** @param {Session} session */
function linkWarning({ link, game }) {
  if (link !== "lost") return null;
  return game.terms.pace === "live" && !game.over
    ? tr("Connection lost. Reconnecting… The clocks keep running.")
    : tr("Connection lost. Reconnecting…");
}

/**
 * Says why a move is not on offer.
 * @param {Session} session
 * @param {string} move
 * @param {{aloud: boolean}} options
 */
export async function explain(session, move, { aloud }) {
  const mine = { ...latest };
  latest = mine;
  const text = await whyRefused(session.game.position, move, otherNames(session.game));
  if (mine !== latest) return;
  write(session, text, { warning: true });
  if (aloud) announce(text);
}

/**
 * @param {Session} session
 * @param {Board} board
 */
function advice({ game, myTurn, recent, unconfirmed }, board) {
  if (game.over) return (game.terms.online && !game.next_game && rematchText(game)) || ending(game);
  if (game.you === null) return `${tr("You are watching.")} ${roundText(game, recent)}`;
  if (game.seats[game.you].out) {
    return `${outText(game, game.you)} ${tr("Watch the rest, or start another game.")}`;
  }
  const byTheDay = game.terms.pace === "days";
  if (board.heldWall) {
    return byTheDay && BY_TOUCH.matches
      ? tr("Not sent yet. Tap a groove to move the wall, or press Send.")
      : heldWallText();
  }
  if (board.pending) {
    const values = { move: named(board.pending) };
    if (unconfirmed) return tr("Sending {move}…", values);
    return BY_TOUCH.matches
      ? tr("Not sent yet: {move}. Press Send, or choose another move.", values)
      : tr("Not sent yet: {move}. Press Send or Enter, or choose another move.", values);
  }
  if (byTheDay && game.turn !== game.you) {
    return `${roundText(game, recent)} ${tr("Stay for the answer, or come back later.")}`;
  }
  // Each player is told the controls for their first two turns.
  if (!myTurn || game.ply >= 2 * game.seats.length) return roundText(game, recent);
  return controlsText();
}

/**
 * A pass leaves no mark on the board, so it goes first, and the moves make room for it.
 * @param {Api.GameView} game
 * @param {Api.LastMoveView[]} recent
 */
function roundText(game, recent) {
  const seats = passers(game);
  if (seats.length === 0) return movesText(game, recent);
  return `${passesText(game, seats)} ${movesText(game, recent.slice(-1))}`;
}

/**
 * @param {Session} session
 * @param {string} text
 * @param {{warning: boolean}} options
 */
function write(session, text, { warning }) {
  latest = { text, warning };
  refreshNote(session);
}

/**
 * A clock that is running out takes the place of advice, and goes in front of any other warning.
 * @param {Session} session
 */
export function refreshNote(session) {
  const hurry = timeWarning(session);
  const note = byId("note");
  note.classList.toggle("warning", latest.warning || hurry !== null);
  const urgent = hurry && (latest.warning ? `${hurry.brief} ${latest.text}` : hurry.text);
  const text = urgent ?? latest.text;
  if (note.textContent === text) return;
  note.textContent = text;
  // The board must not jump, so words that need a third line get smaller letters.
  note.classList.remove("long");
  note.classList.toggle("long", note.scrollHeight > note.clientHeight + 4);
}
