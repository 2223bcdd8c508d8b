/** The keyboard: arrows steer a cursor or a held wall, and Enter plays it. */

import { shifted } from "./geometry.js";

/** @typedef {import("./board.js").WallsBoard} Board */

export const DIRECTIONS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** @type {Record<string, (board: Board) => void>} */
const KEYS = {
  arrowup: (board) => steer(board, DIRECTIONS.up),
  arrowright: (board) => steer(board, DIRECTIONS.right),
  arrowdown: (board) => steer(board, DIRECTIONS.down),
  arrowleft: (board) => steer(board, DIRECTIONS.left),
  enter: (board) => board.choose(),
  " ": (board) => board.choose(),
  w: (board) => (board.heldWall ? board.aimAt(null) : board.holdWall(cursor(board))),
  r: (board) => board.turnWall(),
  escape: (board) => board.aimAt(null),
};

/** @param {Board} board */
export function listenToKeys(board) {
  board.addEventListener("keydown", (event) => handleKey(board, event));
}

/**
 * @param {Board} board
 * @param {KeyboardEvent} event
 */
export function handleKey(board, event) {
  const action = KEYS[keyName(event)];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  board.focus();
  action(board);
}

/**
 * The key in lower case. On a layout with no Latin letters, the letter that QWERTY has there.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  return (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/**
 * The cursor starts each turn on the pawn, so a step is one arrow and Enter.
 * @param {Board} board
 */
function cursor(board) {
  return board.held && board.aim !== null ? board.aim : board.mover;
}

/**
 * @param {Board} board
 * @param {import("./geometry.js").Point} direction
 */
function steer(board, direction) {
  const { geometry, heldWall } = board;
  const from = cursor(board);
  if (from === null) return;
  const next = heldWall
    ? geometry.wallNear(shifted(geometry.middle(heldWall), direction), geometry.isFlat(heldWall))
    : geometry.squareNear(shifted(geometry.centre(from), direction));
  board.aimAt(next, { held: true });
}
