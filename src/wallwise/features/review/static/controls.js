/** The review page's buttons, keys and export. */

import { byId, wireButtons } from "../../../web/static/dom.js";
import { copy } from "../../../web/static/share.js";
import { tr } from "../../../web/static/words.js";
import { keyName } from "../../games/static/board/keyboard.js";
import { wireWallControls } from "../../games/static/board/wall-controls.js";
import { openSummary } from "./summary.js";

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
 * @param {{retry: import("./retry.js").Retry, load: () => void, link: string}} page
 */
export function wireControls(study, board, { retry, load, link }) {
  const { moves, text } = study.record;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    "to-start": () => study.go(0),
    "step-back": () => study.back(),
    "step-on": () => study.on(),
    "to-end": () => study.go(moves.length),
    "next-mistake": () => study.nextMark(),
    "play-best": () => study.answer && study.play(study.answer),
    "leave-line": () => study.go(study.retrying?.ply ?? study.ply),
    retry: () => study.mark && retry.begin(study.mark),
    "give-up": () => retry.giveUp(),
    "next-retry": () => retry.next && retry.begin(retry.next),
    "load-again": load,
    "show-lines": () => {
      const shown = byId("insight").toggleAttribute("data-lines");
      byId("show-lines").setAttribute("aria-pressed", String(shown));
    },
    "open-summary": () =>
      openSummary(study, { show: ({ ply }) => study.go(ply), retry: (mark) => retry.begin(mark) }),
    "open-menu": () => byId("menu", HTMLDialogElement).showModal(),
    "copy-text": () => copy(text, tr("Game copied")),
    "copy-link": () => copy(link),
  };
  wireButtons(actions);
  wireWallControls(board);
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
