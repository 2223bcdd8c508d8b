/** A page that the player comes back to may be out of date. */

/**
 * Calls when its tab is shown again, and when Back restores the page as it was left.
 * @param {() => void} listener
 */
export function whenShownAgain(listener) {
  addEventListener("pageshow", (event) => event.persisted && listener());
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

/**
 * A sleeping page hears nothing of what other tabs save, so this also calls when it wakes.
 * @param {() => void} listener
 */
export function whenSavesMayHaveChanged(listener) {
  addEventListener("storage", listener);
  whenShownAgain(listener);
}
