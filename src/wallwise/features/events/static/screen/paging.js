/** Nobody scrolls a projector, so a list that is too long for it turns its own pages. */

const PAGE_MS = 6000;
/** Where each turn of a cycle goes. However long the list, the leaders are soon back. */
const CYCLE = ["top", "on", "on", "on", "top"];
/** Pages overlap, so that no row is only ever seen cut. */
const PAGE_SHARE = 0.8;
const HANDS_OFF_MS = 20_000;

/**
 * It waits while somebody points at the list or uses its keys, and while a dialog is open.
 * @param {HTMLElement} list an element that scrolls
 */
export function turnPages(list) {
  let touchedAt = -HANDS_OFF_MS;
  let turn = 0;
  let reached = 0;
  for (const type of ["pointermove", "pointerdown", "wheel", "keydown", "focusin"]) {
    list.addEventListener(type, () => (touchedAt = performance.now()), { passive: true });
  }
  setInterval(() => {
    const inUse = performance.now() - touchedAt < HANDS_OFF_MS;
    if (inUse || document.querySelector("dialog[open]")) return;
    const { scrollHeight, clientHeight } = list;
    const onward = CYCLE[turn] === "on";
    if (onward) reached += clientHeight * PAGE_SHARE;
    list.scrollTo({ top: onward ? reached : 0 });
    turn = (turn + 1) % CYCLE.length;
    if (onward && reached + clientHeight >= scrollHeight) [turn, reached] = [CYCLE.length - 1, 0];
  }, PAGE_MS);
}
