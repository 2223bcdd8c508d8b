/** A form of radio buttons and menus that shows only the choices that apply, and remembers them. */

import { store, stored } from "./storage.js";

export class ChoiceForm {
  #form;

  /**
   * @param {HTMLFormElement} form
   * @param {string} storageKey
   */
  constructor(form, storageKey) {
    this.#form = form;
    this.choose(stored(storageKey) ?? {});
    form.addEventListener("change", () => {
      this.#showWhatApplies();
      store(storageKey, this.chosen);
    });
  }

  get chosen() {
    return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(this.#form)));
  }

  /** @param {Record<string, string | undefined>} values */
  choose(values) {
    for (const input of this.#form.querySelectorAll("input")) {
      if (values[input.name] === input.value) input.checked = true;
    }
    for (const menu of this.#form.querySelectorAll("select")) {
      const option = [...menu.options].find(({ value }) => value === values[menu.name]);
      if (option) option.selected = true;
    }
    this.#showWhatApplies();
  }

  /** @param {() => void} listener */
  onSubmit(listener) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      listener();
    });
  }

  /** An element marked `data-when="mode=duel,race"` is shown only with one of those choices. */
  #showWhatApplies() {
    const { chosen } = this;
    for (const element of this.#form.querySelectorAll("[data-when]")) {
      const [name, ...values] = (element.getAttribute("data-when") ?? "").split(/[=,]/);
      element.toggleAttribute("hidden", !values.includes(chosen[name]));
    }
  }
}
