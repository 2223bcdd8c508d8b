/** The first three places of a finished event. Players who share a place share its step. */

import { html } from "../../../web/static/dom.js";
import { number, tr, trn } from "../../../web/static/words.js";
import { pointsText } from "./words.js";

/** @import { Format, Standing } from "./words.js" */

const NAMES_ON_A_STEP = 3;

/**
 * Hides `parent` until the results are final, and if nobody has scored.
 * @param {HTMLElement} parent
 * @param {Api.EventView} event
 */
export function drawPodium(parent, { final, format, standings }) {
  const steps = [1, 2, 3]
    .map((place) => standings.filter((one) => final && one.place === place && one.score > 0))
    .filter((level) => level.length > 0)
    .map((level) => step(format, level));
  const podium = html("ul", { class: "podium", "aria-label": tr("Podium") }, ...steps);
  parent.hidden = steps.length === 0;
  // Drawn again, the steps would rise again.
  if (!podium.isEqualNode(parent.firstChild)) parent.replaceChildren(podium);
}

/** @param {Format} format @param {Standing[]} level */
function step(format, level) {
  const [{ place, score }] = level;
  const names = level.slice(0, NAMES_ON_A_STEP).map(({ name }) => html("bdi", {}, name));
  const more = level.length - names.length;
  if (more > 0) names.push(html("small", {}, trn("and {count} more", "and {count} more", more)));
  const points = html("span", {}, pointsText(format, score));
  return html(
    "li",
    { "data-place": place },
    html("div", { class: "podium-step" }, html("b", {}, number(place)), " ", points),
    html("div", { class: "podium-names" }, ...names),
  );
}
