/** A list that changes under its reader: rooms, offers, bots or games. */

import { byId, html } from "../../../web/static/dom.js";
import { trn } from "../../../web/static/words.js";

/**
 * @typedef {object} Row
 * @property {string} id of the element that holds its words, and describes its control
 * @property {(Node | string)[]} words
 * @property {() => HTMLElement} control made once, with the row
 */

const SHOWN_AT_FIRST = 4;

export class LiveList {
  /**
   * Rows outlive updates, so that neither a finger nor the focus loses the one it is on.
   * @type {Map<string, HTMLElement>}
   */
  #items = new Map();
  #more = html("button", { class: "button quiet more", type: "button", hidden: true });
  #all = false;
  #list;

  /** @param {string} id the list's. The nearest `[data-if-any]` shows only while it has a row. */
  constructor(id) {
    this.#list = byId(id);
    this.#list.after(this.#more);
    this.#more.onclick = () => {
      this.#all = true;
      this.#fold();
      this.#list.children[SHOWN_AT_FIRST].querySelector("a")?.focus();
    };
  }

  /** @param {Row[]} rows */
  draw(rows) {
    for (const [id, item] of this.#items) {
      if (rows.some((row) => row.id === id)) continue;
      if (item.contains(document.activeElement))
        document.querySelector("h1")?.focus({ preventScroll: true });
      item.remove();
      this.#items.delete(id);
    }
    for (const row of rows) {
      const words = html("span", { id: row.id }, ...row.words);
      const shown = (this.#items.get(row.id) ?? this.#add(row)).children[0];
      if (!shown.isEqualNode(words)) shown.replaceWith(words);
    }
    this.#list.closest("[data-if-any]")?.toggleAttribute("hidden", rows.length === 0);
    this.#fold();
  }

  /** @param {Row} row */
  #add({ id, control }) {
    const item = html("li", {}, html("span"), control());
    item.children[1].setAttribute("aria-describedby", id);
    this.#items.set(id, item);
    return this.#list.appendChild(item);
  }

  #fold() {
    const folded = this.#all ? [] : [...this.#items.values()].slice(SHOWN_AT_FIRST);
    for (const item of this.#items.values()) item.hidden = folded.includes(item);
    this.#more.hidden = folded.length === 0;
    this.#more.textContent = trn("Show {count} more", "Show {count} more", folded.length);
  }
}
