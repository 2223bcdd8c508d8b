/** The three stars of templates/_stars.html. */

import { setAttributes } from "../../../web/static/dom.js";
import { trn } from "../../../web/static/words.js";

/** @param {number} count */
const starsInWords = (count) => trn("{count} star of 3", "{count} stars of 3", count);

/** @param {Element} element @param {number} count @param {string} label */
export function showStars(element, count, label = starsInWords(count)) {
  setAttributes(element, { "data-stars": count, "aria-label": label });
}
