/** Asking before something that may be regretted. */

import { byId } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";

export const SPOILER = {
  title: tr("Show the daily’s solution?"),
  text: tr(
    "This is the board of a daily that you have not finished. If you see its solution, that daily will not feed your daily streak.",
  ),
  no: tr("Only check it"),
  yes: tr("Show it"),
};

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
