/** A heading that says whose turn it is, or who won. */

import { html } from "../../../../web/static/dom.js";

/**
 * @param {HTMLElement} heading
 * @param {[string, string]} parts a name, and the words after it
 */
export function drawHeadline(heading, [name, words]) {
  heading.replaceChildren(html("bdi", {}, name), html("span", {}, words));
}
