/**
 * Mouse and touch. A mouse previews a wall by hovering and places it with a click. A finger is
 * less exact, so its first tap only takes a wall in hand, which the page's Place button confirms.
 * A later tap squarely in a groove lays that wall along it. Any other touch moves it without
 * turning it, so each slot's target is a whole square wide.
 */

import { PITCH, SQUARE, shifted } from "./geometry.js";
import { isWall } from "./notation.js";

/** @typedef {import("./board.js").WallsBoard} Board */
/** @typedef {import("./geometry.js").Point} Point */

/** From a square's centre: a press within the core means the square, not a groove beside it. */
const CORE = 0.3 * PITCH;
/** This near to where grooves cross, a wall keeps the way it lies. */
const CROSSING = 0.16 * PITCH;
/** This near to a groove's centre line, a finger is squarely in it. */
const IN_GROOVE = 0.15 * PITCH;
const DRAG_START = 0.35 * PITCH;

/**
 * @typedef {object} Press
 * @property {Point} start
 * @property {string | null} on the square or wall that it began on
 * @property {boolean} flat how a wall lies if it is dragged
 * @property {boolean} turns whether it began on the middle of the wall in hand
 * @property {boolean} dragged
 */

/** @param {Board} board */
export function listenToPointer(board) {
  /** @type {Press | null} */
  let press = null;

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || event.ctrlKey || !board.playable) return;
    const start = board.pointOf(event);
    if (!board.geometry.holds(start)) return board.aimAt(null);
    board.setPointerCapture(event.pointerId);
    const finger = event.pointerType !== "mouse";
    const on = finger ? underFinger(board, start) : underMouse(board, start);
    const wall = on !== null && isWall(on) ? on : null;
    const lying = board.heldWall ?? wall;
    const flat = lying === null || board.geometry.isFlat(lying);
    const turns = finger && on === board.heldWall && fromCrossing(board, start).along < CROSSING;
    press = { start, on, flat, turns, dragged: false };
    if (wall && board.offersWalls) board.aimAt(wall, { held: finger });
  });

  board.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !board.playable) return;
    const point = board.pointOf(event);
    if (press === null) {
      if (event.pointerType === "mouse") hover(board, point);
      return;
    }
    press.dragged ||= Math.hypot(point.x - press.start.x, point.y - press.start.y) > DRAG_START;
    if (!press.dragged) return;
    if (press.on === board.mover) {
      const square = board.geometry.squareNear(point);
      board.aimAt(board.allows(square) ? square : null);
    } else if (event.pointerType === "mouse") {
      hover(board, point);
    } else if (press.on !== null && board.offersWalls) {
      board.aimAt(board.geometry.wallNear(point, press.flat), { held: true });
    }
  });

  board.addEventListener("pointerup", (event) => {
    if (!event.isPrimary || press === null) return;
    const { on, turns, dragged } = press;
    press = null;
    if (on === board.mover) {
      if (dragged && !board.heldWall) board.choose();
      else board.aimAt(null);
    } else if (!dragged && turns) {
      board.turnWall();
    } else if (!dragged && !board.heldWall) {
      board.choose(on);
    }
  });

  // Otherwise a quick drag ends in an unseen fling, and the next tap only serves to stop it.
  board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  // A second button sends no pointer event of its own while the first is down.
  board.addEventListener("mousedown", (event) => {
    if (event.button !== 2) return;
    press = null;
    board.aimAt(null);
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());

  board.addEventListener("pointercancel", () => {
    press = null;
  });

  board.addEventListener("pointerleave", () => {
    if (!board.held) board.aimAt(null);
  });
}

/**
 * @param {Board} board
 * @param {Point} point
 */
function hover(board, point) {
  const move = board.geometry.holds(point) ? underMouse(board, point) : null;
  const previewed = move !== null && isWall(move) && board.offersWalls;
  // A held wall follows the mouse, and stays held so that its buttons can still be reached.
  if (board.heldWall) board.aimAt(previewed ? move : board.heldWall, { held: true });
  else board.aimAt(previewed || board.allows(move) ? move : null);
}

/**
 * @param {Board} board
 * @param {Point} point
 */
function underMouse(board, point) {
  const { square, offset } = nearestSquare(board, point);
  if (board.heldWall) return wallUnder(board, point);
  if (board.allows(square) && offset < SQUARE / 2) return square;
  if (offset > CORE) return wallUnder(board, point);
  return square === board.mover ? square : null;
}

/**
 * @param {Board} board
 * @param {Point} point
 */
function underFinger(board, point) {
  const { geometry, heldWall } = board;
  if (heldWall) {
    const { along, across } = fromCrossing(board, point);
    if (across < IN_GROOVE && along >= CROSSING) return wallUnder(board, point);
    return geometry.wallNear(point, geometry.isFlat(heldWall));
  }
  const { square, offset, distance } = nearestSquare(board, point);
  if (square === board.mover && offset < CORE) return square;
  // A step cannot be taken back, so its target is round, and keeps clear of the walls' middles.
  const onTarget = distance < SQUARE / 2 || !board.offersWalls;
  return board.allows(square) && onTarget ? square : wallUnder(board, point);
}

/**
 * @param {Board} board
 * @param {Point} point
 */
function nearestSquare({ geometry }, point) {
  const square = geometry.squareNear(point);
  const centre = geometry.centre(square);
  const [dx, dy] = [Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)];
  return { square, offset: Math.max(dx, dy), distance: Math.hypot(dx, dy) };
}

/**
 * How far a point is from the nearest crossing of grooves: along the nearer groove, and across it.
 * @param {Board} board
 * @param {Point} point
 */
function fromCrossing({ geometry }, point) {
  const middle = geometry.middle(geometry.wallNear(point, true));
  const [dx, dy] = [point.x - middle.x, point.y - middle.y];
  const distances = [Math.abs(dx), Math.abs(dy)];
  return { middle, dx, dy, along: Math.max(...distances), across: Math.min(...distances) };
}

/**
 * The wall along the nearest groove.
 * @param {Board} board
 * @param {Point} point
 */
function wallUnder(board, point) {
  const { geometry, aim } = board;
  const { middle, dx, dy, along } = fromCrossing(board, point);
  if (along < CROSSING) {
    return geometry.wallNear(point, aim === null || !isWall(aim) || geometry.isFlat(aim));
  }
  const flat = Math.abs(dx) > Math.abs(dy);
  const nearest = geometry.wallNear(point, flat);
  // Midway along a square's side two walls are as near: prefer the one that fits.
  const onward = flat ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) };
  const next = geometry.wallNear(shifted(middle, onward), flat);
  return along > CORE && !board.allows(nearest) && board.allows(next) ? next : nearest;
}
