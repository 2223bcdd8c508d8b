/** Drawing the engine's help on a board: each pawn's route, and a suggested move. */

import { svg } from "../../../../web/static/dom.js";
import { isSquare, isWall } from "./notation.js";
import { at, plank, star, tile } from "./pieces.js";

/** @typedef {import("./geometry.js").Point} Point */

/**
 * @typedef {object} Advice
 * @property {string | null} [move]
 * @property {number} [seat] whom the move is for
 * @property {string[][]} [routes]
 */

/** Routes that share squares run this far apart. */
const LANE = 13;
/** From a pawn to the length of its route. */
const CORNER = 37;

/**
 * @param {import("./geometry.js").Geometry} geometry
 * @param {Advice} advice
 */
export function adviceShapes(geometry, { move, seat, routes = [] }) {
  const lines = [];
  const shapes = [];
  for (const [walker, squares] of routes.entries()) {
    if (squares.length === 0) continue;
    const centres = squares.map((square) => geometry.centre(square));
    lines.push(line(centres, walker, (walker - (routes.length - 1) / 2) * LANE));
    shapes.push(length(centres, walker));
  }
  const attributes = { class: "suggestion", "data-seat": seat, "data-suggestion": move };
  if (move && isWall(move)) {
    shapes.push(at(geometry.middle(move), attributes, plank(geometry.isFlat(move)), star()));
  } else if (move && isSquare(move)) {
    shapes.push(at(geometry.centre(move), attributes, tile(), star()));
  }
  return [...lines, ...shapes];
}

/**
 * @param {Point[]} centres
 * @param {number} seat
 * @param {number} aside
 */
function line(centres, seat, aside) {
  const points = centres.map(({ x, y }) => `${x + aside},${y + aside}`).join(" ");
  return svg("polyline", { class: "route", "data-seat": seat, points });
}

/**
 * @param {Point[]} centres
 * @param {number} seat
 */
function length([{ x, y }, ...steps], seat) {
  const shapes = [svg("circle", { r: 22 }), svg("text", { y: 10 }, String(steps.length))];
  const corner = { x: x + CORNER, y: y - CORNER };
  return at(corner, { class: "route-length", "data-seat": seat }, ...shapes);
}
