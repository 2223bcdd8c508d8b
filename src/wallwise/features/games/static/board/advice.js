/** Drawing the engine's help on a board: routes, a suggested move, and the moves that a reason names. */

import { svg } from "../../../../web/static/dom.js";
import { isSquare, isWall } from "./notation.js";
import { at, badge, plank, star, tile } from "./pieces.js";

/** @typedef {import("./geometry.js").Point} Point */

/**
 * @typedef {object} Advice
 * @property {string | null} [move]
 * @property {number} [seat] whom the move is for
 * @property {string[][]} [routes] by seat
 * @property {string[][]} [former] by seat, the routes that a wall has closed
 * @property {{move: string, seat: number}[]} [ghosts] moves that are only threatened
 */

/** Routes that share squares run this far apart. */
const LANE = 13;
/** From a pawn to the length of its route. */
const CORNER = 37;

/**
 * @param {import("./geometry.js").Geometry} geometry
 * @param {Advice} advice
 */
export function adviceShapes(geometry, { move, seat, routes = [], former = [], ghosts = [] }) {
  const lines = [];
  const lengths = [];
  for (const [walker, squares] of former.entries()) {
    if (squares.length === 0) continue;
    const centres = squares.map((square) => geometry.centre(square));
    lines.push(line(centres, "former-route", walker, -routeLane(walker, routes.length)));
  }
  for (const [walker, squares] of routes.entries()) {
    if (squares.length === 0) continue;
    const centres = squares.map((square) => geometry.centre(square));
    lines.push(line(centres, "route", walker, routeLane(walker, routes.length)));
    lengths.push(length(centres, walker));
  }
  const threats = ghosts.flatMap((ghost) => {
    const attributes = { class: "threat", "data-seat": ghost.seat, "data-threat": ghost.move };
    return outline(geometry, ghost.move, attributes, badge(ghost.seat));
  });
  const attributes = { class: "suggestion", "data-seat": seat, "data-suggestion": move };
  return [...lines, ...threats, ...lengths, ...outline(geometry, move ?? "", attributes, star())];
}

/**
 * @param {number} seat
 * @param {number} seats
 */
const routeLane = (seat, seats) => (seat - (seats - 1) / 2) * LANE;

/**
 * @param {import("./geometry.js").Geometry} geometry
 * @param {string} move nothing is drawn for a pass
 * @param {import("../../../../web/static/dom.js").Attributes} attributes
 * @param {SVGElement} sign
 */
function outline(geometry, move, attributes, sign) {
  if (isSquare(move)) return [at(geometry.centre(move), attributes, tile(), sign)];
  if (!isWall(move)) return [];
  return [at(geometry.middle(move), attributes, plank(geometry.isFlat(move)), sign)];
}

/**
 * @param {Point[]} centres
 * @param {string} name
 * @param {number} seat
 * @param {number} aside
 */
function line(centres, name, seat, aside) {
  const points = centres.map(({ x, y }) => `${x + aside},${y + aside}`).join(" ");
  return svg("polyline", { class: name, "data-seat": seat, points });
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
