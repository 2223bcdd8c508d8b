/** The three best moves, each a button that begins its line. */

import { html, setAttributes } from "../../../web/static/dom.js";
import { list, percent, tr } from "../../../web/static/words.js";
import { named } from "../../games/static/board/notation.js";

const LINES = 3;

export class BestLines {
  /** @type {Api.Line[]} */
  #lines = [];
  /** They stay through every change, so that the focus does. */
  #buttons = Array.from({ length: LINES }, () => html("button", { type: "button" }));

  /**
   * @param {HTMLElement} element
   * @param {(line: string[]) => void} chosen
   */
  constructor(element, chosen) {
    element.append(...this.#buttons);
    for (const [index, button] of this.#buttons.entries()) {
      button.className = "button";
      button.addEventListener("click", () => this.#lines[index] && chosen(this.#lines[index].line));
    }
  }

  /** @param {Api.Line[]} lines */
  draw(lines) {
    this.#lines = lines;
    for (const [index, button] of this.#buttons.entries()) {
      const found = lines[index];
      setAttributes(button, { "aria-disabled": String(!found) });
      const shown = found ? parts(found) : [html("span", {}, "–")];
      for (const part of shown) part.setAttribute("aria-hidden", "true");
      button.replaceChildren(...shown, html("span", { class: "sr-only" }, spoken(found)));
    }
  }
}

/** @param {Api.Line} found */
const parts = ({ move, chance, line }) => [
  html("b", {}, move),
  html("span", {}, percent(chance)),
  html("small", {}, html("bdi", {}, line.slice(1).join(" "))),
];

/** @param {Api.Line} [found] */
function spoken(found) {
  if (!found) return tr("No move");
  const values = { move: named(found.move), chance: percent(found.chance) };
  const moves = list(found.line.slice(1).map(named));
  return moves
    ? tr("{move}, with chances of {chance}, followed by {moves}", { ...values, moves })
    : tr("{move}, with chances of {chance}", values);
}
