/**
 * Playing by finger or mouse. A drag that starts on the player leads it tile by tile. A swipe
 * from anywhere else is one step however long it is, and one more each time it turns.
 * A tap on a tile beside the player is a step too, and a tap on a gate further off asks about it.
 */

/**
 * @import { LightsBoard } from "./board.js"
 * @import { Gate, Move, Place } from "./level.js"
 * @import { Play } from "../play.js"
 * @typedef {object} Stroke
 * @property {number} pointer
 * @property {PointerEvent} anchor Where the next swipe is measured from.
 * @property {boolean} leading Whether it began on the player.
 * @property {Move | null} last The last move it asked for.
 * @property {Move | null} blocked The way it is pushing in vain, so as to bump only once.
 */

const SWIPE_PIXELS = 24;
/** In tiles. Past the border, so that a finger resting on it does not step to and fro. */
export const LEAD_DISTANCE = 0.62;
/** A turn must be this much more one way than the other, so that a slanted swipe is one step. */
const TURN_RATIO = 2;

/**
 * @param {Play} play
 * @param {LightsBoard} board
 * @param {(gate: Gate) => void} onGateTap
 * @param {AbortSignal} [signal] Stops listening.
 */
export function listenToGestures(play, board, onGateTap, signal) {
  /** @type {Stroke | null} */
  let stroke = null;

  /**
   * In tiles, down and across.
   * @param {PointerEvent} event
   * @returns {Place}
   */
  function fromPlayer(event) {
    const [row, column] = board.placeUnder(event);
    return [row - play.walk.at[0], column - play.walk.at[1]];
  }

  /** @param {Stroke} stroke @param {PointerEvent} event */
  function lead(stroke, event) {
    while (!play.walk.escaped && lengthOf(fromPlayer(event)) > LEAD_DISTANCE) {
      const move = directionOf(fromPlayer(event));
      if (move === stroke.blocked) return;
      stroke.last = move;
      stroke.blocked = play.swipe(move) ? null : move;
    }
    stroke.blocked = null;
  }

  /** @param {Stroke} stroke @param {PointerEvent} event */
  function swipe(stroke, event) {
    const travel = travelled(stroke.anchor, event);
    if (lengthOf(travel) < SWIPE_PIXELS) return;
    const move = directionOf(travel);
    const plain = lengthOf(travel) >= TURN_RATIO * Math.min(...travel.map(Math.abs));
    stroke.anchor = event;
    if (stroke.last && (move === stroke.last || !plain)) return;
    stroke.last = move;
    play.swipe(move);
  }

  /** @param {PointerEvent} event */
  function tap(event) {
    const [down, across] = fromPlayer(event).map(Math.round);
    const gate = board.gateUnder(event);
    if (Math.abs(down) + Math.abs(across) === 1) play.swipe(directionOf([down, across]));
    else if (gate) onGateTap(gate);
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const leading = !play.walk.escaped && lengthOf(fromPlayer(event)) <= 0.5;
    stroke = { pointer: event.pointerId, anchor: event, leading, last: null, blocked: null };
    board.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (stroke?.pointer !== event.pointerId) return;
    (stroke.leading ? lead : swipe)(stroke, event);
    if (play.walk.escaped && stroke.last) stroke = null;
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (stroke?.pointer !== event.pointerId) return;
    // A flick from the player that never left its tile still counts.
    if (!stroke.last) swipe(stroke, event);
    if (!stroke.last && !play.walk.escaped) tap(event);
    stroke = null;
  }

  board.addEventListener("pointerdown", onDown, { signal });
  board.addEventListener("pointermove", onMove, { signal });
  board.addEventListener("pointerup", onUp, { signal });
  board.addEventListener("pointercancel", () => (stroke = null), { signal });
  board.addEventListener("touchstart", keepFromBrowser, { passive: false, signal });
}

/**
 * `touch-action` stops scrolling; this is for Safari's swipe back from the edge.
 * @param {TouchEvent} event
 */
function keepFromBrowser(event) {
  if (event.cancelable) event.preventDefault();
}

/** @param {PointerEvent} from @param {PointerEvent} to @returns {Place} */
function travelled(from, to) {
  return [to.clientY - from.clientY, to.clientX - from.clientX];
}

/** @param {Place} offset */
export function lengthOf([down, across]) {
  return Math.max(Math.abs(down), Math.abs(across));
}

/** @param {Place} offset @returns {Move} */
export function directionOf([down, across]) {
  if (Math.abs(down) > Math.abs(across)) return down > 0 ? "D" : "U";
  return across > 0 ? "R" : "L";
}
