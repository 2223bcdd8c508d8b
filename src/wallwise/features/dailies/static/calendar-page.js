/** The calendar is drawn by the server, and drawn again whenever it may be out of date. */

import { byId, pageData } from "../../../web/static/dom.js";
import { whenShownAgain } from "../../lights/static/shown-again.js";
import { startCountdown } from "./countdown.js";
import { reports } from "./reports.js";

let drawn = byId("dailies").innerHTML;

/** Unlike a reload, this leaves the page standing when the site cannot be reached. */
async function redraw() {
  const text = await fetch(location.href, { cache: "no-store" })
    .then((answer) => answer.text())
    .catch(() => "");
  const page = new DOMParser().parseFromString(text, "text/html");
  const fresh = page.getElementById("dailies");
  if (!fresh) return;
  // Replacing it takes the keyboard's focus.
  if (fresh.innerHTML !== drawn) {
    drawn = fresh.innerHTML;
    byId("dailies").replaceWith(fresh);
  }
  byId("page-data").textContent = page.getElementById("page-data")?.textContent ?? "";
  startCountdown(pageData().next_in_ms);
}

startCountdown(pageData().next_in_ms);
whenShownAgain(redraw);
reports.listen(({ answer }) => answer && redraw());
// Back may also load the page anew, from the browser's old copy.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (arrival?.type === "back_forward") redraw();
