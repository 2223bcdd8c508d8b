/** What the result of either game's daily has: the player's figures, and a text to share. */

import { canShare, copy, share } from "../../../web/static/share.js";
import { number, tr } from "../../../web/static/words.js";

/** @param {object} statistics */
export function showFigures(statistics) {
  for (const [key, figure] of Object.entries(statistics)) {
    document.getElementById(`figure-${key}`)?.replaceChildren(number(figure));
  }
}

/** Call it from a tap. @param {string} text @param {string} path */
export function shareResult(text, path) {
  const url = location.origin + path;
  if (canShare()) share({ text, url });
  else copy(`${text}\n${url}`, tr("Result copied"));
}
