/** The map. The site draws it, and it is fetched again whenever it may have fallen behind. */

import { byId, write } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { whenShownAgain } from "../../lights/static/shown-again.js";
import { walkOuts } from "../../results/static/walk-outs.js";

let latest = 0;

async function redraw() {
  const turn = ++latest;
  const text = await fetch(location.pathname).then(
    (answer) => answer.text(),
    () => "",
  );
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("map");
  if (!fresh || turn !== latest || fresh.isEqualNode(byId("map"))) return;
  const focused = document.activeElement?.id ?? "";
  byId("map").replaceWith(fresh);
  document.getElementById(focused)?.focus({ preventScroll: true });
}

// A player can get here sooner than the result that they have just made.
walkOuts.listen(({ error }) => {
  const words = tr("Some of your stars are not shown yet. {cause}", {
    cause: error?.message ?? "",
  });
  write(byId("unsent"), error ? words : "");
  if (!error) redraw();
});
whenShownAgain(redraw);
// Back may show a copy that the browser has kept.
const [arrival] = performance.getEntriesByType("navigation");
if (arrival instanceof PerformanceNavigationTiming && arrival.type === "back_forward") redraw();
