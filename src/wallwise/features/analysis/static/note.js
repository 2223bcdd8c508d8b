/** The note under the board, which trying lines and setting up share. */

import { byId, write } from "../../../web/static/dom.js";

/**
 * @param {string} text
 * @param {boolean} [warning]
 */
export function writeNote(text, warning = false) {
  write(byId("note"), text);
  byId("note").classList.toggle("warning", warning);
}
