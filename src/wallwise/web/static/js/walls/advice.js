/** Drawing the engine's help on a board: each pawn's route, and a suggested move. */

import { svg } from "../site/dom.js";
import { isSquare, isWall } from "./notation.js";
import { at, plank, star, tile } from "./pieces.js";

/** @typedef {{move?: string | null, routes?: string[][]}} Advice */

/** Routes that share squares run this far apart. */
const LANE = 13;

/**
 * @param {import("./geometry.js").Geometry} geometry
 * @param {Advice} advice
 */
export function adviceShapes(geometry, { move, routes = [] }) {
  /** @type {SVGElement[]} */
  const shapes = routes.map((squares, seat) => {
    const aside = (seat - (routes.length - 1) / 2) * LANE;
    const points = squares
      .map((square) => geometry.centre(square))
      .map(({ x, y }) => `${x + aside},${y + aside}`);
    return svg("polyline", { class: "route", "data-seat": seat, points: points.join(" ") });
  });
  const attributes = { class: "suggestion", "data-suggestion": move };
  if (move && isWall(move)) {
    shapes.push(at(geometry.middle(move), attributes, plank(geometry.isFlat(move)), star()));
  } else if (move && isSquare(move)) {
    shapes.push(at(geometry.centre(move), attributes, tile(), star()));
  }
  return shapes;
}
