/** Playing by keyboard. */

/**
 * @import { Move } from "./level.js"
 * @import { Play } from "./play.js"
 */

/** @type {Record<string, Move | undefined>} */
const ARROWS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/** @param {Play} play @param {AbortSignal} [signal] Stops listening. */
export function listenToKeys(play, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.altKey || isTyping(event.target)) return;
    const move = ARROWS[event.key];
    if (move && !event.ctrlKey && !event.metaKey) play.move(move);
    else if (isUndo(event)) play.undo();
    else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {KeyboardEvent} event */
function isUndo({ key, code }) {
  // Z goes by the letter. A layout in another script has none, but prints one on this key.
  const otherScript = /^(?!\p{Script=Latin})\p{Letter}$/u.test(key);
  return ["Backspace", "Delete", "z", "Z"].includes(key) || (otherScript && code === "KeyZ");
}

/** @param {EventTarget | null} target */
function isTyping(target) {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.closest("input, textarea, select, dialog") !== null)
  );
}
