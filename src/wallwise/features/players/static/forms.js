/** A form that sends its fields, and shows a refusal beside the field at fault. */

import { byId, setAttributes, whileResting } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";

/** @import { ApiError } from "../../../web/static/api.js" */

/** @typedef {(fields: Record<string, string>) => Promise<void>} Send */

/**
 * @param {string} id the dialog's, which a button may name in `data-opens`
 * @param {Send} send
 * @returns a function that opens it
 */
export function dialogForm(id, send) {
  const dialog = byId(id, HTMLDialogElement);
  const form = sendingForm(id, (fields) => send(fields).then(() => dialog.close()));

  function open() {
    form.reset();
    dialog.showModal();
  }

  for (const opener of document.querySelectorAll(`[data-opens="${id}"]`)) {
    opener.addEventListener("click", open);
  }
  form.querySelector("[data-closes]")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => form.reset());
  return open;
}

/**
 * @param {string} id the form's, or that of what holds it
 * @param {Send} send
 */
export function sendingForm(id, send) {
  const form = /** @type {HTMLFormElement} */ (document.querySelector(`form#${id}, #${id} form`));
  const submit = /** @type {HTMLElement} */ (form.querySelector("[type=submit]"));
  const inputs = [...form.querySelectorAll("input")].filter((input) => input.name);

  /**
   * @param {string} message empty to clear
   * @param {HTMLInputElement} [culprit]
   */
  function complain(message, culprit) {
    for (const input of inputs) {
      setAttributes(input, { "aria-invalid": input === culprit && "true" });
      byId(`${input.id}-error`).textContent = input === culprit ? message : "";
    }
    byId(`${id}-error`).textContent = culprit ? "" : message;
    culprit?.focus();
  }

  /** @param {ApiError} error */
  function refused({ code, message }) {
    // A body that fails validation is answered with "field: cause".
    const named = inputs.find((input) => message.startsWith(`${input.name}: `));
    if (named) return complain(message.slice(named.name.length + 2), named);
    const culprit = inputs.find((input) => input.dataset.refusals?.split(" ").includes(code));
    complain(message, culprit);
  }

  form.addEventListener("reset", () => complain(""));
  form.addEventListener("input", () => complain(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileResting(submit, async () => {
      const empty = inputs.find((input) => !input.value);
      if (empty) return complain(tr("Fill this in."), empty);
      await send(Object.fromEntries(inputs.map((input) => [input.name, input.value]))).catch(
        refused,
      );
    });
  });
  return form;
}
