/** The buttons that take, turn, place and put back a wall. */

import { byId } from "../site/dom.js";

/** @typedef {import("./board.js").WallsBoard} Board */

/** @param {Board} board */
export function wireWallControls(board) {
  byId("turn-wall").addEventListener("click", () => board.turnWall());
  const actions = {
    "hold-wall": () => board.holdWall(),
    "drop-wall": () => board.aimAt(null),
    "place-wall": () => board.choose(),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => {
      action();
      // These buttons hide themselves, and the keyboard's focus must not be lost with them.
      board.focus();
    });
  }
}

/** @param {Board} board */
export function drawWallControls(board) {
  const holding = board.heldWall !== null;
  byId("turn-controls").hidden = holding;
  byId("wall-controls").hidden = !holding;
  byId("hold-wall").ariaDisabled = String(!board.playable);
  byId("place-wall", HTMLButtonElement).disabled = !board.allows(board.heldWall);
}
