/**
 * Marking by finger or mouse: with the pencil in hand, or with the right button at any time.
 * A tap changes the nearest border's mark. A drag from tile to tile marks each border that it
 * passes as one to cross, or erases if the first one is marked so already.
 */

import { directionOf, LEAD_DISTANCE, lengthOf } from "../board/gestures.js";
import { beside, borderAt, SIDES, STEPS, tileAt } from "../board/level.js";

/**
 * @import { LightsBoard } from "../board/board.js"
 * @import { Gate, Level, Place, Side } from "../board/level.js"
 * @import { Marks } from "../board/notes.js"
 * @import { Pencil } from "./pencil.js"
 * @typedef {object} Stroke
 * @property {number} pointer
 * @property {Place} down Where it began, in tiles.
 * @property {Place} tile The tile that it has been led to.
 * @property {Marks} began The marks before it.
 * @property {boolean} dragged
 * @property {boolean} [erases]
 */

const RIGHT_BUTTON = 2;

/**
 * @param {Pencil} pencil
 * @param {Level} level
 * @param {LightsBoard} board
 * @param {(gate: Gate) => void} onGateTap
 */
export function listenToStrokes(pencil, level, board, onGateTap) {
  /** @type {Stroke | null} */
  let stroke = null;

  /**
   * The nearest side of the tile under a point. The edge takes no mark, so it yields to the others.
   * @param {Place} point
   */
  function borderNear(point) {
    const at = tileUnder(point);
    const [down, across] = offset(at, point);
    /** @param {Side} side */
    const nearness = (side) => STEPS[side][0] * down + STEPS[side][1] * across;
    const [side] = Object.values(SIDES)
      .filter((side) => pencil.obstacle(at, side) !== "edge")
      .sort((one, other) => nearness(other) - nearness(one));
    return side && { at, side };
  }

  /** @param {Stroke} stroke @param {Place} point */
  function drag(stroke, point) {
    // A tap that slips over its border is still a tap.
    stroke.dragged ||= lengthOf(offset(stroke.down, point)) > LEAD_DISTANCE;
    while (stroke.dragged && lengthOf(offset(stroke.tile, point)) > LEAD_DISTANCE) {
      const [at, side] = [stroke.tile, SIDES[directionOf(offset(stroke.tile, point))]];
      stroke.tile = beside(at, side);
      if (pencil.obstacle(at, side)) continue;
      stroke.erases ??= pencil.marks[borderAt(at, side)] === "must";
      pencil.mark(at, side, stroke.erases ? undefined : "must", stroke.began);
    }
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    const isPencil = event.button === RIGHT_BUTTON || (event.button === 0 && pencil.inHand);
    if (!event.isPrimary || !isPencil || board.classList.contains("escaped")) return;
    // The board's other listeners would take it for a step.
    event.stopImmediatePropagation();
    const down = board.placeUnder(event);
    const began = pencil.marks;
    stroke = { pointer: event.pointerId, down, tile: tileUnder(down), began, dragged: false };
    board.setPointerCapture(event.pointerId);
    board.aim(borderNear(down));
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (stroke?.pointer === event.pointerId) {
      drag(stroke, board.placeUnder(event));
      if (stroke.dragged) board.aim(tileAt(level, stroke.tile) ? { at: stroke.tile } : null);
    } else if (pencil.inHand && event.pointerType === "mouse") {
      board.aim(borderNear(board.placeUnder(event)));
    }
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (stroke?.pointer !== event.pointerId) return;
    const [border, gate] = [borderNear(stroke.down), board.gateUnder(event)];
    if (!stroke.dragged && border) pencil.cycle(border.at, border.side);
    else if (!stroke.dragged && gate) onGateTap(gate);
    end();
  }

  function end() {
    stroke = null;
    board.aim(null);
  }

  board.addEventListener("pointerdown", onDown, { capture: true });
  board.addEventListener("pointermove", onMove);
  board.addEventListener("pointerup", onUp);
  board.addEventListener("pointercancel", end);
  board.addEventListener("pointerleave", end);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {Place} point @returns {Place} */
function tileUnder([row, column]) {
  return [Math.round(row), Math.round(column)];
}

/** @param {Place} from @param {Place} to @returns {Place} */
function offset(from, to) {
  return [to[0] - from[0], to[1] - from[1]];
}
