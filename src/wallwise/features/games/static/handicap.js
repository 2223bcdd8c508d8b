/** The handicap of `_choices.html`: one side starts with fewer walls. */

import { byId, html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";

const menu = byId("handicap-stock", HTMLSelectElement);
let offeredFor = Number.NaN;

/**
 * Offers every stock below the board's own. A new board begins with half of it.
 * @param {number} full
 */
export function offerHandicaps(full) {
  if (full === offeredFor) return;
  // The first time, the menu holds what was remembered.
  const kept = Number.isNaN(offeredFor) && menu.value && Number(menu.value) < full;
  const chosen = kept ? Number(menu.value) : Math.floor(full / 2);
  offeredFor = full;
  byId("handicap").hidden = full === 0;
  menu.replaceChildren(
    ...Array.from({ length: full }, (_, stock) =>
      html(
        "option",
        { value: stock, selected: stock === chosen },
        tr("{stock} of {full}", { stock, full }),
      ),
    ),
  );
}

/**
 * @param {Record<string, string>} chosen
 * @param {number} seats
 * @returns {number[] | null} each seat's stock, or null without a handicap
 */
export function handicapStocks({ handicap, opponent }, seats) {
  if (handicap === "none" || offeredFor === 0) return null;
  const allOthers = opponent !== "device" && handicap === "1";
  return Array.from({ length: seats }, (_, seat) =>
    (allOthers ? seat > 0 : seat === Number(handicap)) ? Number(menu.value) : offeredFor,
  );
}
