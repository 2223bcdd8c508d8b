/** The line under the board: what to do next, or why a move is refused. */

import { announce } from "../site/announce.js";
import { byId } from "../site/dom.js";
import { isWall } from "./notation.js";
import { whyRefused } from "./refusals.js";
import { ending, lastMoveText, refusalText } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./board.js").WallsBoard} Board */

const BY_TOUCH = matchMedia("(pointer: coarse)");

/** Counts notes, so that a slow answer never replaces a newer note. */
let written = 0;

/**
 * @param {Session} session
 * @param {Board} board
 */
export function drawNote(session, board) {
  const { aim } = board;
  if (aim !== null && isWall(aim) && !board.allows(aim)) {
    explain(session, aim, { aloud: board.held });
  } else if (session.link === "lost") {
    write("Connection lost. Reconnecting…", { warning: true });
  } else {
    write(advice(session, board), { warning: false });
  }
}

/**
 * Says why a move is not on offer.
 * @param {Session} session
 * @param {string} move
 * @param {{aloud: boolean}} options
 */
export async function explain({ game }, move, { aloud }) {
  const mine = ++written;
  const text = isWall(move)
    ? refusalText(game, await whyRefused(game.position, move))
    : `The pawn can't reach ${move}. Choose a square with a dot.`;
  if (mine !== written) return;
  write(text, { warning: true });
  if (aloud) announce(text);
}

/**
 * @param {Session} session
 * @param {Board} board
 */
function advice({ game, myTurn }, board) {
  if (game.over) return ending(game);
  if (game.you === null) return `You are watching. ${lastMoveText(game)}`;
  if (board.heldWall) {
    return BY_TOUCH.matches
      ? "Tap or drag to move the wall, then place it."
      : "Arrows move the wall, R turns it, Enter places it.";
  }
  // Each player is told the controls for their first two turns.
  if (!myTurn || game.ply >= 2 * game.seats.length) return lastMoveText(game);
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
