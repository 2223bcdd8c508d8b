/** Playing by keyboard. */

/**
 * @import { Move } from "./board/level.js"
 * @typedef {{move(move: Move): unknown, undo(): unknown, redo(): unknown}} Steered
 */

/** @type {Record<string, Move | undefined>} */
export const ARROWS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/** @param {Steered} play @param {AbortSignal} [signal] Stops listening. */
export function listenToKeys(play, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.altKey || isTyping(event.target)) return;
    const move = ARROWS[event.key];
    if (move && !event.ctrlKey && !event.metaKey) play.move(move);
    else if (isRedo(event)) play.redo();
    else if (isUndo(event)) play.undo();
    else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {KeyboardEvent} event */
function isUndo(event) {
  return ["Backspace", "Delete"].includes(event.key) || isLetter(event, "Z");
}

/** @param {KeyboardEvent} event */
function isRedo(event) {
  return isLetter(event, "Y") || (event.shiftKey && isLetter(event, "Z"));
}

/**
 * A key goes by its letter. A layout in another script has none, but prints one on the key.
 * @param {KeyboardEvent} event
 * @param {string} letter
 */
export function isLetter({ key, code }, letter) {
  const otherScript = /^(?!\p{Script=Latin})\p{Letter}$/u.test(key);
  return key.toUpperCase() === letter || (otherScript && code === `Key${letter}`);
}

/**
 * A letter pressed by itself, once, and not for typing.
 * @param {KeyboardEvent} event
 * @param {string} letter
 */
export function isPressOf(event, letter) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !modified && !event.repeat && !isTyping(event.target) && isLetter(event, letter);
}

/** @param {EventTarget | null} target */
export function isTyping(target) {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.closest("input, textarea, select, dialog") !== null)
  );
}
