/** The buttons that take, turn, place and put back a wall. */

import { byId } from "../site/dom.js";

/** @typedef {import("./board.js").WallsBoard} Board */

/** @param {Board} board */
export function wireWallControls(board) {
  byId("hold-wall").addEventListener("click", () => {
    board.holdWall();
    board.focus();
  });
  byId("turn-wall").addEventListener("click", () => board.turnWall());
  byId("drop-wall").addEventListener("click", () => board.aimAt(null));
  byId("place-wall").addEventListener("click", () => board.choose());
}

/** @param {Board} board */
export function drawWallControls(board) {
  const holding = board.heldWall !== null;
  const focused = document.activeElement;
  byId("turn-controls").hidden = holding;
  byId("wall-controls").hidden = !holding;
  byId("hold-wall").ariaDisabled = String(!board.playable);
  byId("place-wall", HTMLButtonElement).disabled = !board.allows(board.heldWall);
  // The keyboard's focus must not be lost with a button that goes.
  if (focused?.closest(".controls[hidden]")) board.focus();
}
