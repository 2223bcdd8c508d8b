/** The buttons that take, turn, place and put back a wall. Each has one meaning and one place. */

import { byId, offerButtons } from "../../../../web/static/dom.js";

/** @typedef {import("./board.js").WallsBoard} Board */

/** @param {Board} board */
export function wireWallControls(board) {
  byId("hold-wall").addEventListener("click", () => {
    if (!board.heldWall) board.holdWall();
    board.focus();
  });
  byId("turn-wall").addEventListener("click", () => board.turnWall());
  byId("place-wall").addEventListener("click", () => board.choose(board.heldWall));
  byId("drop-wall").addEventListener("click", () => board.aimAt(null));
}

/** @param {Board} board */
export function drawWallControls(board) {
  const holding = board.heldWall !== null;
  offerButtons({
    "hold-wall": board.playable && !holding,
    "turn-wall": holding,
    "place-wall": board.allows(board.heldWall ?? board.pending),
    "drop-wall": holding || board.pending !== null,
  });
  // The keyboard's focus must not be lost with a row of buttons that goes.
  if (document.activeElement?.closest(".controls")?.clientWidth === 0) board.focus();
}
