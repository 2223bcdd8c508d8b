/** Bringing in what the player did not ask for. */

/** A tap that comes sooner was meant for what lay there before. */
const UNTOUCHABLE_MS = 450;

/** @param {Element} element It takes no tap until it has been seen. */
export function fadeIn(element) {
  element.animate({ pointerEvents: ["none", "none"] }, UNTOUCHABLE_MS);
  element.animate({ filter: ["opacity(0)", "none"] }, UNTOUCHABLE_MS / 2);
}
