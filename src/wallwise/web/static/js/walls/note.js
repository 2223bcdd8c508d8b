/** The line under the board: what to do next, or why a move is refused. */

import { announce } from "../site/announce.js";
import { byId } from "../site/dom.js";
import { timeWarning } from "./clocks.js";
import { isWall } from "./notation.js";
import { whyRefused } from "./refusals.js";
import { ending, isOnline, movesText, otherNames, outText, rematchText } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./board.js").WallsBoard} Board */

const BY_TOUCH = matchMedia("(pointer: coarse)");

/** Counts notes, so that a slow answer never replaces a newer note. */
let written = 0;

/**
 * @param {Session} session
 * @param {Board} board
 * @param {string | null} caption of the earlier position on the board, if there is one
 */
export function drawNote(session, board, caption) {
  const { aim } = board;
  const warning = linkWarning(session) ?? session.takenBack?.text ?? timeWarning(session)?.text;
  if (aim !== null && isWall(aim) && !board.allows(aim)) {
    explain(session, aim, { aloud: board.held });
  } else if (warning && caption === null) {
    write(warning, { warning: true });
  } else {
    write(caption ?? advice(session, board), { warning: false });
  }
}

/** @param {Session} session */
function linkWarning({ link, game }) {
  if (link !== "lost") return null;
  const running = isOnline(game) && !game.over;
  return `Connection lost. Reconnecting…${running ? " The clocks keep running." : ""}`;
}

/**
 * Says why a move is not on offer.
 * @param {Session} session
 * @param {string} move
 * @param {{aloud: boolean}} options
 */
export async function explain({ game }, move, { aloud }) {
  const mine = ++written;
  const text = await whyRefused(game.position, move, otherNames(game));
  if (mine !== written) return;
  write(text, { warning: true });
  if (aloud) announce(text);
}

/**
 * @param {Session} session
 * @param {Board} board
 */
function advice({ game, myTurn, recent }, board) {
  if (game.over) return (isOnline(game) && !game.next_game && rematchText(game)) || ending(game);
  if (game.you === null) return `You are watching. ${movesText(game, recent)}`;
  if (game.seats[game.you].out) {
    return `${outText(game, game.you)} Watch the rest, or start another game.`;
  }
  if (board.heldWall) {
    return BY_TOUCH.matches
      ? "Tap or drag to move the wall, then place it."
      : "Arrows move the wall, R turns it, Enter places it.";
  }
  // Each player is told the controls for their first two turns.
  if (!myTurn || game.ply >= 2 * game.seats.length) return movesText(game, recent);
  return BY_TOUCH.matches
    ? "Tap a dot to step, or between squares for a wall."
    : "Click a dot to step, or between squares for a wall.";
}

/**
 * @param {string} text
 * @param {{warning: boolean}} options
 */
function write(text, { warning }) {
  written++;
  const note = byId("note");
  note.textContent = text;
  note.classList.toggle("warning", warning);
}
