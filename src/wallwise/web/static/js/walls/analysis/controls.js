/** The review page's buttons, keys and export. */

import { byId } from "../../site/dom.js";
import { copy } from "../../site/share.js";

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  Home: "to-start",
  ArrowLeft: "step-back",
  ArrowDown: "step-back",
  ArrowRight: "step-on",
  ArrowUp: "step-on",
  End: "to-end",
  m: "next-mistake",
};

/**
 * @param {import("./study.js").Study} study
 * @param {import("../board.js").WallsBoard} board
 * @param {string | null} id of the game, if the site has it
 */
export function wireControls(study, board, id) {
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
    "hold-wall": () => board.holdWall(),
    "turn-wall": () => board.turnWall(),
    "drop-wall": () => board.aimAt(null),
    "place-wall": () => board.choose(),
    "open-menu": () => byId("menu", HTMLDialogElement).showModal(),
    "copy-text": () => copy(text, "Game copied"),
    "copy-link": () => copy(location.href),
  };
  for (const [name, action] of Object.entries(actions)) {
    byId(name).addEventListener("click", action);
  }
  // These buttons hide themselves, and the keyboard's focus must not be lost with them.
  for (const name of ["hold-wall", "drop-wall", "place-wall"]) {
    byId(name).addEventListener("click", () => board.focus());
  }
  for (const name of ["leave-line", "retry"]) {
    byId(name).addEventListener("click", () => byId("graph").focus());
  }
  byId("record").addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) study.go(Number(button.value));
  });
  // The board keeps the arrows while it has the focus.
  document.addEventListener("keydown", (event) => {
    const name = BUTTON_OF_KEY[event.key] ?? BUTTON_OF_KEY[event.key.toLowerCase()];
    if (!name || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    actions[name]();
  });

  byId("game-text").textContent = text;
  byId("download", HTMLAnchorElement).href =
    `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
}
