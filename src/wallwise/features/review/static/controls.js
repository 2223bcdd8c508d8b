/** The review page's buttons, keys and export. */

import { byId } from "../../../web/static/dom.js";
import { copy } from "../../../web/static/share.js";
import { tr } from "../../../web/static/words.js";
import { keyName } from "../../games/static/board/keyboard.js";
import { wireWallControls } from "../../games/static/board/wall-controls.js";

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  home: "to-start",
  arrowleft: "step-back",
  arrowdown: "step-back",
  arrowright: "step-on",
  arrowup: "step-on",
  end: "to-end",
  m: "next-mistake",
};

/**
 * @param {import("./study.js").Study} study
 * @param {import("../../games/static/board/board.js").WallsBoard} board
 * @param {string | null} id of the game, if the site has it
 * @param {string} link to this review
 */
export function wireControls(study, board, id, link) {
  const { moves, text } = study.record;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    "to-start": () => study.go(0),
    "step-back": () => study.back(),
    "step-on": () => study.on(),
    "to-end": () => study.go(moves.length),
    "next-mistake": () => study.nextSlip(),
    "play-best": () => study.playBest(),
    "leave-line": () => study.go(study.ply),
    retry: () => study.load(id),
    "open-menu": () => byId("menu", HTMLDialogElement).showModal(),
    "copy-text": () => copy(text, tr("Game copied")),
    "copy-link": () => copy(link),
  };
  for (const [name, action] of Object.entries(actions)) {
    byId(name).addEventListener("click", action);
  }
  wireWallControls(board);
  // These buttons hide themselves, and the keyboard's focus must not be lost with them.
  for (const name of ["leave-line", "retry"]) {
    byId(name).addEventListener("click", () => byId("graph").focus());
  }
  // The board keeps the arrows while it has the focus.
  document.addEventListener("keydown", (event) => {
    const name = BUTTON_OF_KEY[keyName(event)];
    if (!name || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    actions[name]();
  });

  byId("game-text").textContent = text;
  byId("download", HTMLAnchorElement).href =
    `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
}
