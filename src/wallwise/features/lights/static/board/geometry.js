/** Where things lie in the drawing. A tile is TILE units wide; the board's top left is (0, 0). */

import { STEPS, sizeOf } from "./level.js";

/**
 * @import { Gate, Level, Place, Side } from "./level.js"
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{pitch: number, perLine: number, lines: number}} Pips `pitch` is the space for one.
 * @typedef {{gate: Gate, box: Box, pips: Pips, reach: number}} GateLayout
 *   `reach` is how far the box stands from the board.
 */

export const TILE = 100;
/**
 * The turn that points a shape, drawn facing up, at each side.
 * @type {Record<Side, number>}
 */
export const TURNS = { up: 0, right: 90, down: 180, left: 270 };
const MARGIN = 10;
const BOX_PADDING = 8;
const BOX_GAP = 8;
const NARROWEST_BOX = 124;
const BASE_PITCH = 40;
const FOLD_AT = 0.9;
const REACH = 24;
/** Staggered boxes stand two tiles apart, and leave room for a neighbour's path between them. */
const STAGGERED_BOX = 164;
/** Further than a staggered box overhangs its tile, so that two at one corner never meet. */
const STAGGERED_REACH = (STAGGERED_BOX - TILE) / 2 + BOX_GAP;

/** @param {Place} place @returns {Point} */
export function centreOf([row, column]) {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/**
 * The middle of a border, or a point `beyond` it.
 * @param {Place} place
 * @param {Side} side
 * @returns {Point}
 */
export function borderCentre(place, side, beyond = 0) {
  const { x, y } = centreOf(place);
  const distance = TILE / 2 + beyond;
  return { x: x + STEPS[side][1] * distance, y: y + STEPS[side][0] * distance };
}

/**
 * The transform that puts a shape, drawn facing up, on a border and facing across it.
 * @param {Place} place @param {Side} side
 */
export function facing(place, side) {
  const { x, y } = borderCentre(place, side);
  return `translate(${x} ${y}) rotate(${TURNS[side]})`;
}

/**
 * The point of a drawing that lies under a pointer.
 * @param {SVGSVGElement} drawing @param {PointerEvent} pointer @returns {Point}
 */
export function pointUnder(drawing, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
}

/**
 * The gate whose box is at a point.
 * @param {GateLayout[]} layouts @param {Point} point
 */
export function gateAt(layouts, point) {
  return layouts.find(({ box }) => tooClose(box, { x: point.x, y: point.y, width: 0, height: 0 }))
    ?.gate;
}

/**
 * Whether the border on this side runs left to right.
 * @param {Side} side
 */
export function runsAcross(side) {
  return side === "up" || side === "down";
}

/**
 * How much to enlarge small marks, since a big board has small tiles.
 * @param {Level} level
 */
export function detailScale(level) {
  const { rows, columns } = sizeOf(level);
  return Math.max(1, Math.max(rows, columns) / 6);
}

/**
 * Give each gate a box that covers no other. Boxes stand in one row along their side, with pips
 * as large as fit, in one line or two. Where gates are too close, neighbours take turns in two rows.
 * @param {Level} level @returns {GateLayout[]}
 */
export function layOutGates(level) {
  const largest = BASE_PITCH * detailScale(level);
  const count = level.colors.length;
  // On a big board, five pips in one narrow line would be too small to read.
  const lines = detailScale(level) > 1 && count > 3 ? 2 : 1;
  const perLine = Math.ceil(count / lines);
  const smallest = Math.min(largest, (STAGGERED_BOX - 2 * BOX_PADDING) / perLine);
  for (let pitch = largest; pitch >= Math.min(smallest, BASE_PITCH); pitch -= 2) {
    const shapes = [{ pitch, perLine: count, lines: 1 }];
    // A second line takes room from the tiles, so it waits until one line has grown small.
    if (pitch <= FOLD_AT * largest) shapes.push({ pitch, perLine, lines });
    for (const pips of shapes) {
      const layouts = level.gates.map((gate) => inOneRow(level, gate, pips));
      if (layouts.every((layout) => fits(level, layout, layouts))) return layouts;
    }
  }
  return level.gates.map((gate) => staggered(level, gate, { pitch: smallest, perLine, lines }));
}

/**
 * The centre of a gate's pip, by its place among `count`.
 * @param {GateLayout} layout
 * @param {number} index
 * @param {number} count
 * @returns {Point}
 */
export function pipCentre({ gate, box, pips: { pitch, perLine, lines } }, index, count) {
  const line = Math.floor(index / perLine);
  const inLine = Math.min(perLine, count - line * perLine);
  const along = ((index % perLine) - (inLine - 1) / 2) * pitch;
  const aside = (line - (lines - 1) / 2) * pitch;
  const [x, y] = runsAcross(gate.side) ? [along, aside] : [aside, along];
  return { x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y };
}

/**
 * The smallest view that holds the board and every box.
 * @param {Level} level
 * @param {GateLayout[]} layouts
 * @returns {Box}
 */
export function viewOf(level, layouts) {
  const { rows, columns } = sizeOf(level);
  const board = { x: 0, y: 0, width: columns * TILE, height: rows * TILE };
  const boxes = [board, ...layouts.map(({ box }) => box)];
  const x = Math.min(...boxes.map((box) => box.x)) - MARGIN;
  const y = Math.min(...boxes.map((box) => box.y)) - MARGIN;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + MARGIN;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + MARGIN;
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * A box before its entry, slid inwards at a corner.
 * @param {Level} level
 * @param {Gate} gate
 * @param {Pips} pips
 */
function inOneRow(level, gate, pips) {
  const half = boxLength(pips) / 2;
  const centred = (indexAlong(gate) + 0.5) * TILE;
  const middle = Math.min(Math.max(centred, half), sideLength(level, gate.side) - half);
  return placed(gate, pips, middle, REACH * Math.sqrt(detailScale(level)));
}

/** @param {Level} level @param {Gate} gate @param {Pips} pips */
function staggered(level, gate, pips) {
  const index = indexAlong(gate);
  const hasNeighbour = level.gates.some(
    (other) => other.side === gate.side && Math.abs(indexAlong(other) - index) === 1,
  );
  const further = hasNeighbour && index % 2 === 1 ? boxDepth(pips) + BOX_GAP : 0;
  return placed(gate, pips, (index + 0.5) * TILE, STAGGERED_REACH + further);
}

/**
 * @param {Gate} gate @param {Pips} pips
 * @param {number} middle How far along its side the box's middle lies.
 * @param {number} reach @returns {GateLayout}
 */
function placed(gate, pips, middle, reach) {
  const length = boxLength(pips);
  const depth = boxDepth(pips);
  const { x, y } = borderCentre(gate.at, gate.side, reach + depth / 2);
  const box = runsAcross(gate.side)
    ? { x: middle - length / 2, y: y - depth / 2, width: length, height: depth }
    : { x: x - depth / 2, y: middle - length / 2, width: depth, height: length };
  return { gate, box, pips, reach };
}

/** @param {Level} level @param {GateLayout} layout @param {GateLayout[]} layouts */
function fits(level, layout, layouts) {
  return (
    boxLength(layout.pips) <= sideLength(level, layout.gate.side) &&
    layouts.every((other) => other === layout || !tooClose(layout.box, other.box))
  );
}

/** @param {Box} a @param {Box} b */
function tooClose(a, b) {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  return across < BOX_GAP && down < BOX_GAP;
}

/** @param {Pips} pips */
function boxLength({ pitch, perLine }) {
  return Math.max(NARROWEST_BOX, perLine * pitch + 2 * BOX_PADDING);
}

/** @param {Pips} pips */
function boxDepth({ pitch, lines }) {
  return lines * pitch + 2 * BOX_PADDING;
}

/** @param {Level} level @param {Side} side */
function sideLength(level, side) {
  const { rows, columns } = sizeOf(level);
  return (runsAcross(side) ? columns : rows) * TILE;
}

/** @param {Gate} gate */
function indexAlong({ at: [row, column], side }) {
  return runsAcross(side) ? column : row;
}
