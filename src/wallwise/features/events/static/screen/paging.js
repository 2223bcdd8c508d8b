/** Nobody scrolls a projector, so a list that is too long for it turns its own pages. */

const PAGE_MS = 6000;
/** The leaders are at the top, which is why it stays longer. */
const TOP_TURNS = 2;
const HANDS_OFF_MS = 20_000;

/**
 * It waits while somebody points at the list or uses its keys, and while a dialog is open.
 * @param {HTMLElement} list an element that scrolls
 */
export function turnPages(list) {
  let touchedAt = -HANDS_OFF_MS;
  let turnsAtTop = 0;
  for (const type of ["pointermove", "pointerdown", "wheel", "keydown", "focusin"]) {
    list.addEventListener(type, () => (touchedAt = performance.now()), { passive: true });
  }
  setInterval(() => {
    const inUse = performance.now() - touchedAt < HANDS_OFF_MS;
    if (inUse || document.querySelector("dialog[open]")) return;
    const { scrollTop, scrollHeight, clientHeight } = list;
    if (scrollTop === 0 && ++turnsAtTop < TOP_TURNS) return;
    turnsAtTop = 0;
    const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
    list.scrollTo({ top: atEnd ? 0 : scrollTop + clientHeight * 0.8 });
  }, PAGE_MS);
}
