/**
 * Editing by finger or mouse. A drag paints the tiles it crosses, or lays walls from corner to
 * corner of the grid. A tap on what already has the colour erases it, as the right button does.
 */

import { findOnBorder, GRAY, WHITE } from "../../lights/static/board/level.js";
import { onBoard, slotAt, slotUnder, withTile, withWall } from "./draft.js";
import { editGate } from "./gate-dialog.js";
import { toggleNeed } from "./needs.js";

/**
 * @import { Place, Side } from "../../lights/static/board/level.js"
 * @import { Draft } from "./draft.js"
 * @typedef {{pointer: number, first: Place, last: Place, color: string, dragged: boolean}} Stroke
 *   Points are in tiles from the board's top left corner.
 */

/** In tiles, as are the next three. */
const DRAG_DISTANCE = 0.35;
/** A fast drag reports few points, so the line between them is followed in steps. */
const STEP = 0.1;
const RIM_REACH = 1.2;
const WALL_REACH = 0.22;

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("./toolbox.js").Toolbox} toolbox
 * @param {import("./canvas.js").Canvas} canvas
 */
export function listenToPointer(editor, toolbox, canvas) {
  /** @type {Stroke | null} */
  let stroke = null;

  /** @param {Draft} draft @param {Place} point @param {string} color @returns {Draft} */
  function touched(draft, point, color) {
    const place = tileOf(point);
    if (!onBoard(draft, place)) return draft;
    if (toolbox.tool === "walls") return withWall(draft, { ...nearestBorder(draft, point), color });
    return toolbox.tool === "start" ? { ...draft, start: place } : withTile(draft, place, color);
  }

  /** @param {Stroke} stroke @param {Place} to */
  function drag(stroke, to) {
    const { last, color } = stroke;
    const steps = Math.ceil(distance(last, to) / STEP);
    let { draft } = editor;
    for (let step = 0; step <= steps; step += 1) {
      const point = between(last, to, step / (steps || 1));
      const border = borderBetween(cornerOf(stroke.last), cornerOf(point));
      if (toolbox.tool !== "walls") draft = touched(draft, point, color);
      else if (border) draft = withWall(draft, { ...border, color });
      stroke.last = point;
    }
    editor.change(draft, stroke);
  }

  /** @param {Stroke} stroke */
  function tap(stroke) {
    const { draft } = editor;
    const { first, color } = stroke;
    const gate = canvas.gateUnder(first);
    const slot = gate ? slotAt(gate.at, gate.side) : slotUnder(draft, tileOf(first));
    const beyond = Math.max(-first[0], -first[1], first[0] - draft.rows, first[1] - draft.columns);
    const onRim = slot && (gate || beyond < RIM_REACH);
    if (toolbox.tool === "needed") {
      if (onRim || beyond < 0) toggleNeed(editor, slot ?? pieceUnder(draft, first));
    } else if (onRim) editGate(editor, slot);
    else if (!editor.change(touched(draft, first, color)))
      editor.change(touched(draft, first, GRAY));
  }

  const { element } = canvas;
  element.addEventListener("pointerdown", (event) => {
    stroke = null; // A second finger makes it a pinch.
    if (!event.isPrimary || event.button === 1) return;
    if (toolbox.tool === "size" || toolbox.tool === "palette") toolbox.pick("tiles");
    const first = canvas.pointUnder(event);
    const color = event.button === 2 ? GRAY : toolbox.color;
    stroke = { pointer: event.pointerId, first, last: first, color, dragged: false };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    const point = canvas.pointUnder(event);
    stroke.dragged ||= distance(stroke.first, point) > DRAG_DISTANCE;
    if (stroke.dragged && toolbox.tool !== "needed") drag(stroke, point);
  });
  element.addEventListener("pointerup", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    if (!stroke.dragged) tap(stroke);
    stroke = null;
  });
  element.addEventListener("pointercancel", () => (stroke = null));
  // Without the second, a tap's late click would land in the dialog that the tap opened.
  for (const type of ["contextmenu", "touchend"]) {
    element.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}

/** @param {Place} point @returns {Place} */
function tileOf([down, across]) {
  return [Math.floor(down), Math.floor(across)];
}

/** @param {Place} point @returns {Place} */
function cornerOf([down, across]) {
  return [Math.round(down), Math.round(across)];
}

/** @param {Place} a @param {Place} b */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @param {Place} a @param {Place} b @param {number} share @returns {Place} */
function between(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** @param {Place} a @param {Place} b Corners. @returns {{at: Place, side: Side} | null} */
function borderBetween(a, b) {
  if (distance(a, b) !== 1) return null;
  return {
    at: [Math.max(a[0], b[0]) - 1, Math.max(a[1], b[1]) - 1],
    side: a[0] === b[0] ? "down" : "right",
  };
}

/** The coloured wall beside a point, or else its tile. @param {Draft} draft @param {Place} point */
function pieceUnder(draft, point) {
  const { at, side } = nearestBorder(draft, point);
  const axis = side === "down" ? 0 : 1;
  const isNear = Math.abs(point[axis] - at[axis] - 1) < WALL_REACH;
  const color = findOnBorder(draft.walls, at, side)?.color ?? WHITE;
  return isNear && color !== WHITE ? { at, side } : { at: tileOf(point) };
}

/** The nearest inner one. @param {Draft} draft @param {Place} point @returns {{at: Place, side: Side}} */
function nearestBorder({ rows, columns }, point) {
  const [row, column] = tileOf(point);
  const across = Math.min(Math.max(Math.round(point[0]), 1), rows - 1);
  const upright = Math.min(Math.max(Math.round(point[1]), 1), columns - 1);
  return Math.abs(point[0] - across) < Math.abs(point[1] - upright)
    ? { at: [across - 1, column], side: "down" }
    : { at: [row, upright - 1], side: "right" };
}
