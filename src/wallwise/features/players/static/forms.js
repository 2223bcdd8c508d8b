/** A form in a dialog: it sends its fields, and shows a refusal beside the field at fault. */

import { byId, setAttributes } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";

/** @import { ApiError } from "../../../web/static/api.js" */

/**
 * @param {string} id the dialog's, which a button names in `data-opens`
 * @param {(fields: Record<string, string>) => Promise<void>} send
 */
export function dialogForm(id, send) {
  const dialog = byId(id, HTMLDialogElement);
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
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

  for (const opener of document.querySelectorAll(`[data-opens="${id}"]`)) {
    opener.addEventListener("click", () => {
      complain("");
      dialog.showModal();
    });
  }
  form.querySelector("[data-closes]")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => form.reset());
  form.addEventListener("input", () => complain(""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.hasAttribute("aria-disabled")) return;
    const empty = inputs.find((input) => !input.value);
    if (empty) return complain(tr("Fill this in."), empty);
    submit.setAttribute("aria-disabled", "true");
    const fields = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    await send(fields).then(() => dialog.close(), refused);
    submit.removeAttribute("aria-disabled");
  });
}
