/** A heading that says whose turn it is, or who won. */

import { html } from "../../../../web/static/dom.js";

/**
 * @param {HTMLElement} heading
 * @param {(Node | string)[]} parts words and names by turns
 */
export function drawHeadline(heading, parts) {
  heading.replaceChildren(
    ...parts.map((part, index) => html(index % 2 ? "bdi" : "span", {}, part)),
  );
}
