/** Reading squares, walls and position text. No rules live here: the server has them. */

import { tr } from "../../../../web/static/words.js";

/**
 * @typedef {object} Position
 * @property {(string | null)[]} pawns null for a seat that is out
 * @property {number[]} stocks
 * @property {string[]} walls
 * @property {number} turn
 */

const FILES = "abcdefghijklmnopqrstuvwxyz";

/** @param {string} move */
export const isWall = (move) => /\d[hv]$/.test(move);

/** @param {string} move */
export const isSquare = (move) => /^[a-z]\d+$/.test(move);

/** @param {string} entry of a record, which may also be a pass or a seat going out */
const isMove = (entry) => /^[a-z]\d+[hv]?$/.test(entry);

/** @param {string} move */
export const named = (move) => (isWall(move) ? tr("wall {move}", { move }) : move);

/**
 * The file and rank, both from 0, of a square or of the square that names a wall.
 * @param {string} name
 */
export function coordinates(name) {
  return { file: FILES.indexOf(name[0]), rank: Number.parseInt(name.slice(1), 10) - 1 };
}

/**
 * @param {number} file
 * @param {number} rank
 */
export const squareName = (file, rank) => `${FILES[file]}${rank + 1}`;

/**
 * The other wall with the same middle.
 * @param {string} wall
 */
export const turned = (wall) => wall.slice(0, -1) + (wall.endsWith("h") ? "v" : "h");

/**
 * @param {string} text
 * @returns {Position}
 */
export function parsePosition(text) {
  const [, pawns, stocks, walls, turn] = text.split(" ");
  return {
    pawns: pawns.split(",").map((square) => (square === "-" ? null : square)),
    stocks: stocks.split(",").map(Number),
    walls: walls === "-" ? [] : walls.split(","),
    turn: Number(turn),
  };
}

/**
 * The seat that an entry of a record puts out, if it does.
 * @param {string} entry
 */
export const seatOut = (entry) => (entry.startsWith("out") ? Number(entry.slice(3)) : null);

/**
 * What an entry leaves to be marked on the board: nothing for a pass or a seat going out.
 * @param {string} position the one before it
 * @param {string} [move]
 * @returns {Api.LastMoveView[]}
 */
export const madeIn = (position, move = "") =>
  isMove(move) ? madeAt(parsePosition(position), move) : [];

/**
 * @param {Position} position
 * @param {string} move
 * @returns {Api.LastMoveView[]}
 */
export const madeAt = ({ turn, pawns }, move) => [
  { seat: turn, move, from: isWall(move) ? null : pawns[turn] },
];

/**
 * How the board looks after a move, for drawing until the server answers. The turn stays put.
 * @param {Position} position
 * @param {string} move
 * @returns {Position}
 */
export function withMove(position, move) {
  const { pawns, stocks, walls, turn } = position;
  if (!isWall(move)) {
    return { ...position, pawns: pawns.map((square, seat) => (seat === turn ? move : square)) };
  }
  const spent = stocks.map((stock, seat) => (seat === turn ? stock - 1 : stock));
  return { ...position, stocks: spent, walls: [...walls, move] };
}
