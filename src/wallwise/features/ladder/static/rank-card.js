/** The profile's card of ranks, with the way to the next. */

import { byId, setAttributes } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { watchMe } from "../../players/static/me.js";

const steps = [...byId("ranks").querySelectorAll("li")];
const floors = steps.map((step) => Number(step.dataset.points));

watchMe(({ points, next_rank: next }) => {
  const own = floors.findLastIndex((floor) => floor <= points);
  const way = next ? (points - floors[own]) / (next.points - floors[own]) : 1;
  byId("way", HTMLProgressElement).value = way;
  byId("to-next").textContent = next
    ? trn("{count} point to {rank}", "{count} points to {rank}", next.points - points, {
        rank: next.name,
      })
    : tr("There is no higher rank.");
  for (const [index, step] of steps.entries()) {
    setAttributes(step, { "aria-current": index === own && "step", "data-reached": index <= own });
  }
});
