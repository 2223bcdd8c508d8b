/** The parts of the page that trying lines and setting up share: the note, and the buttons. */

import { byId, write } from "../../../web/static/dom.js";

/**
 * @param {string} text
 * @param {boolean} [warning]
 */
export function writeNote(text, warning = false) {
  write(byId("note"), text);
  byId("note").classList.toggle("warning", warning);
}

/** @param {Record<string, boolean>} usable by the id of each button */
export function offerButtons(usable) {
  for (const [id, can] of Object.entries(usable)) {
    byId(id).setAttribute("aria-disabled", String(!can));
  }
}

/** @param {Record<string, () => unknown>} actions by the id of each button */
export function wireButtons(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}
