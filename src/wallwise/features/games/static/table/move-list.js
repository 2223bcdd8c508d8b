/** The list of a game's moves. */

import { byId, html, setAttributes } from "../../../../web/static/dom.js";
import { number, tr, trc, withParts } from "../../../../web/static/words.js";
import { seatOut } from "../board/notation.js";
import { pawnIcon } from "../board/pieces.js";

/**
 * The seat is shown by its pawn, since a name would not fit.
 * @param {number} seat
 * @param {string} name
 */
function wentOut(seat, name) {
  const who = new DocumentFragment();
  who.append(pawnIcon(seat), html("bdi", { class: "sr-only" }, name));
  return withParts(tr("{name} out"), { name: who });
}

export class MoveList {
  #element = byId("record");
  #ply = 0;

  /** @param {(ply: number) => void} chosen */
  constructor(chosen) {
    this.#element.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) chosen(Number(button.value));
    });
    new ResizeObserver(() => this.#scroll()).observe(this.#element);
  }

  /**
   * @param {string[]} entries
   * @param {string[]} names
   * @param {{buttons: boolean, movers?: number[]}} options
   */
  fill(entries, names, { buttons, movers }) {
    const items = entries.map((entry, index) => {
      const out = seatOut(entry);
      const mover = movers ? html("span", { class: "mover" }, pawnIcon(movers[index])) : "";
      const words =
        out === null
          ? [mover, entry === "pass" ? trc("move", "pass") : entry]
          : wentOut(out, names[out]);
      const parts = [html("small", {}, `${number(index + 1)}. `), ...words];
      // The arrow keys and the step buttons reach every move, so Tab passes the list in one stop.
      const step = { type: "button", value: index + 1, tabindex: -1 };
      return html("li", {}, buttons ? html("button", step, ...parts) : html("span", {}, ...parts));
    });
    this.#element.replaceChildren(...items);
    this.#scroll();
  }

  /** @param {number} ply from 1 */
  button(ply) {
    return this.#element.querySelector(`button[value="${ply}"]`);
  }

  /** @param {number | null} ply null while the board has left the game */
  select(ply) {
    this.#element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (ply === null) return;
    const button = this.button(ply);
    if (button) setAttributes(button, { "aria-current": "step" });
    if (ply === this.#ply) return;
    this.#ply = ply;
    this.#scroll();
  }

  #scroll() {
    const item = this.#element.children[Math.max(this.#ply - 1, 0)];
    item?.scrollIntoView({ block: "nearest", inline: "center" });
  }
}
