/** Telling the player something, through the two live regions of base.html. */

import { byId, html } from "./dom.js";

const KEPT_LINES = 5;
const TOAST_MS = 4000;

let toastTimer = 0;

/**
 * Says something to screen readers only. Each line is a new node, so a repeat is spoken too.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(html("p", {}, text));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
}

/**
 * Shows a short message for a few seconds. Screen readers speak it too.
 * @param {string} text
 */
export function toast(text) {
  const region = byId("toast");
  // Outside an open dialog it would lie under the backdrop, and go unspoken.
  const dialog = document.activeElement?.closest("dialog[open]");
  if (dialog && !dialog.contains(region)) {
    dialog.append(region);
    dialog.addEventListener("close", () => byId("announcer").after(region), { once: true });
  }
  region.replaceChildren(html("div", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => region.replaceChildren(), TOAST_MS);
}
