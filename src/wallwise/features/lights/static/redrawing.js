/** A part of a page that the site draws, fetched again whenever it may have fallen behind. */

import { byId } from "../../../web/static/dom.js";
import { whenShownAgain } from "./shown-again.js";

/**
 * Unlike a reload, this leaves the page standing when the site cannot be reached.
 * @param {string} id the part's, which no script has changed yet
 * @param {(page: Document) => void} [fetched]
 * @returns a function that redraws it now
 */
export function keepRedrawing(id, fetched) {
  let drawn = byId(id).innerHTML;
  let latest = 0;

  async function redraw() {
    const turn = ++latest;
    const text = await fetch(location.href, { cache: "no-store" })
      .then((answer) => answer.text())
      .catch(() => "");
    const page = new DOMParser().parseFromString(text, "text/html");
    const fresh = page.getElementById(id);
    if (!fresh || turn !== latest) return;
    if (fresh.innerHTML !== drawn) {
      const focused = document.activeElement?.id ?? "";
      drawn = fresh.innerHTML;
      byId(id).replaceWith(fresh);
      document.getElementById(focused)?.focus({ preventScroll: true });
    }
    fetched?.(page);
  }

  whenShownAgain(redraw);
  // Back may also load the page anew, from the browser's old copy.
  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival instanceof PerformanceNavigationTiming && arrival.type === "back_forward") redraw();
  return redraw;
}
