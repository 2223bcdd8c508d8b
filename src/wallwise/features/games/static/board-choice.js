/** The board that a form's choices name. `games/_choices.html` has the fields. */

import { byId } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";

/**
 * @param {Record<string, string>} chosen
 * @returns {{mode: string, stock: number | undefined}} without a stock, the board's usual one
 */
export function chosenBoard(chosen) {
  const stock = chosen[`stock-${chosen.mode}`];
  const mode = chosen.mode === "sized" ? sizedMode(chosen) : chosen.mode;
  return { mode, stock: stock ? Number(stock) : undefined };
}

/** @param {Record<string, string>} chosen */
export function sizedMode({ width, height }) {
  return width === "9" && height === "9" ? "duel" : `duel-${width}x${height}`;
}

/** @param {Record<string, string>} chosen */
export function usualStock({ width, height }) {
  return Math.floor((Number(width) * Number(height)) / 8);
}

/**
 * Keeps the menu of stocks true to the size: it names the usual one, and 9 × 9 has no other.
 * @param {import("../../../web/static/choice-form.js").ChoiceForm} form
 */
export function followSize(form) {
  const menu = byId("stock-sized", HTMLSelectElement);
  const draw = () => {
    const { chosen } = form;
    menu.options[0].text = tr("{stock} (usual)", { stock: usualStock(chosen) });
    menu.disabled = sizedMode(chosen) === "duel";
    if (menu.disabled) menu.selectedIndex = 0;
  };
  menu.form?.addEventListener("change", draw);
  draw();
}
