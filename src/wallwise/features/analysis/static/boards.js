/** The boards that can be analysed, and a position on one as the page holds it. */

import { pageData } from "../../../web/static/dom.js";
import { Geometry } from "../../games/static/board/geometry.js";
import { parsePosition } from "../../games/static/board/notation.js";
import { layoutOf, sizeOf } from "../../games/static/board/sizes.js";

/** @import { Layout } from "../../games/static/types.js" */
/** @typedef {import("../../games/static/board/notation.js").Position & {mode: string}} Setup */

/**
 * @type {{boards: Record<string, Layout>, stocks: Record<string, number[]>, most_walls: number,
 *   names: string[]}}
 */
const { boards, stocks: usualStocks, most_walls, names } = pageData();
const SHAPE = /^(\w+|duel-([3-9]|1[01])x([3-9]|1[01])) \S+ \d+(,\d+)+ \S+ \d$/;

/** Each seat's colour. */
export const NAMES = names;

/** @param {string} mode */
export const layout = (mode) => layoutOf(mode, boards);

/** @param {string} mode */
export const mostWalls = (mode) => (sizeOf(mode) ? most_walls : Math.max(...usualStocks[mode]));

/**
 * @param {string} mode
 * @param {number} [stock] needed for a board of another size
 * @returns {Setup}
 */
export function opening(mode, stock = 0) {
  const { starts } = layout(mode);
  const stocks = starts.map(() => usualStocks[mode]?.[0] ?? stock);
  return { mode, pawns: starts, stocks, walls: [], turn: 0 };
}

/**
 * @param {string} text as the server writes it
 * @returns {Setup}
 */
export const setupOf = (text) => ({ mode: text.split(" ")[0], ...parsePosition(text) });

/** @param {Setup} setup */
export function textOf({ mode, pawns, stocks, walls, turn }) {
  const squares = pawns.map((square) => square ?? "-");
  return `${mode} ${squares} ${stocks} ${[...walls].sort().join() || "-"} ${turn}`;
}

/**
 * Every place for a wall.
 * @param {string} mode
 */
export function wallSlots(mode) {
  const geometry = new Geometry(layout(mode));
  const corners = geometry.squares().map((square) => geometry.middle(square));
  const slots = corners.flatMap((at) => [true, false].map((flat) => geometry.wallNear(at, flat)));
  return [...new Set(slots)];
}

/**
 * What a text would put on the board, legal or not. Null if the board cannot show it.
 * @param {string} typed
 */
export function drawable(typed) {
  const text = typed.trim().toLowerCase().split(/\s+/).join(" ").replace(/ ?, ?/g, ",");
  if (!SHAPE.test(text)) return null;
  const setup = setupOf(text.replace("duel-9x9", "duel"));
  const { mode, pawns, stocks, walls, turn } = setup;
  if (!sizeOf(mode) && !Object.hasOwn(boards, mode)) return null;
  const [squares, slots] = [new Geometry(layout(mode)).squares(), wallSlots(mode)];
  const fits =
    [pawns, stocks].every(({ length }) => length === layout(mode).starts.length) &&
    pawns.every((square) => square === null || squares.includes(square)) &&
    Math.max(...stocks) <= mostWalls(mode) &&
    walls.every((wall, index) => slots.includes(wall) && walls.indexOf(wall) === index);
  return fits && pawns[turn] ? setup : null;
}

/**
 * The same game with `seat` as seat 0: the board as that seat sees it, and the seats in their order.
 * @param {Setup} setup
 * @param {number} seat
 * @returns {Setup}
 */
export function seenBy({ mode, pawns, stocks, walls, turn }, seat) {
  const [seen, plain] = [Geometry.seenBy(layout(mode), seat), new Geometry(layout(mode))];
  const seats = pawns.map((_, place) => (seat + place) % pawns.length);
  const squares = pawns.map((square) => square && plain.squareNear(seen.centre(square)));
  return {
    mode,
    pawns: seats.map((one) => squares[one]),
    stocks: seats.map((one) => stocks[one]),
    walls: walls.map((wall) => plain.wallNear(seen.middle(wall), seen.isFlat(wall))),
    turn: seats.indexOf(turn),
  };
}
