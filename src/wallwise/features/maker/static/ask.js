/** Asking before something that may be regretted. */

import { byId } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";

/** @param {{title: string, text: string, yes: string, no?: string}} question @returns {Promise<boolean>} */
export function ask({ title, text, yes, no = tr("Cancel") }) {
  const dialog = byId("ask-dialog", HTMLDialogElement);
  byId("ask-title").textContent = title;
  byId("ask-text").textContent = text;
  byId("ask-no").textContent = no;
  byId("ask-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
