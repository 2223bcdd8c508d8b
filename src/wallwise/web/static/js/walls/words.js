/** The game in sentences, for the screen and for screen readers. */

import { PITCH, shifted } from "./geometry.js";
import { DIRECTIONS } from "./keyboard.js";
import { coordinates, isWall, squareName } from "./notation.js";

/** @typedef {import("./types.js").Game} Game */

const LIST = new Intl.ListFormat("en");

/**
 * On one device nobody is "you": everyone goes by their colour.
 * @param {Game} game
 * @param {number | null} seat
 */
export const isYou = (game, seat) => game.kind !== "device" && seat !== null && seat === game.you;

/**
 * @param {Game} game
 * @param {number} seat
 */
export const nameOf = (game, seat) => (isYou(game, seat) ? "You" : game.seats[seat].name);

/** @param {number} count */
export const wallCount = (count) => `${count} ${count === 1 ? "wall" : "walls"}`;

/** @param {Game} game */
export function headline(game) {
  if (game.over) {
    if (game.winner === null) return "No winner";
    return isYou(game, game.winner) ? "You win!" : `${nameOf(game, game.winner)} wins`;
  }
  if (isYou(game, game.turn)) return "Your turn";
  const { name, ai_level } = game.seats[game.turn];
  return ai_level === null ? `${name} to move` : `${name} is thinking…`;
}

/** @param {Game} game a finished one */
export function ending(game) {
  const { winner, end_reason, seats } = game;
  if (end_reason === "move_limit") return "The game reached its limit of moves.";
  if (end_reason === "goal" && winner !== null) {
    return `${nameOf(game, winner)} reached the goal first.`;
  }
  const losers = [...seats.keys()].filter((seat) => seats[seat].out);
  const who = LIST.format(losers.map((seat) => nameOf(game, seat)));
  if (losers.length === 1 && end_reason === "resigned") return `${who} resigned.`;
  if (losers.length === 1 && end_reason === "time") return `${who} ran out of time.`;
  return who ? `${who} left the game.` : "The game is over.";
}

/** @param {Game} game */
export function lastMoveText(game) {
  if (game.last_move === null) return "";
  const { seat, move } = game.last_move;
  const name = nameOf(game, seat);
  if (isWall(move)) return `${name} placed a wall at ${move}.`;
  return game.last_move.from ? `${name} moved to ${move}.` : "";
}

/**
 * An entry of the game's record.
 * @param {Game} game
 * @param {string} entry
 */
export function entryText(game, entry) {
  return entry.startsWith("out") ? `${game.seats[Number(entry.slice(3))].name} out` : entry;
}

/**
 * @param {Game} game
 * @param {import("./refusals.js").Refusal} refusal
 */
export function refusalText(game, { cause, message, seats }) {
  if (cause !== "shuts_in") return message;
  const names = seats.map((seat) => (isYou(game, seat) ? "you" : game.seats[seat].name));
  return `That wall would leave ${LIST.format(names)} no route to the goal.`;
}

/** @param {string} wall */
export function wallText(wall) {
  const { file, rank } = coordinates(wall);
  const [own, right] = [squareName(file, rank), squareName(file + 1, rank)];
  const [above, across] = [squareName(file, rank + 1), squareName(file + 1, rank + 1)];
  return wall.endsWith("h")
    ? `Wall ${wall}, parting ${own} and ${right} from ${above} and ${across}`
    : `Wall ${wall}, parting ${own} and ${above} from ${right} and ${across}`;
}

/**
 * What is on and around a square, for someone exploring the board by ear.
 * @param {Game} game
 * @param {import("./board.js").WallsBoard} board
 * @param {string[][]} goals
 * @param {string} square
 */
export function squareText(game, board, goals, square) {
  const { geometry, scene } = board;
  const seat = scene.position.pawns.indexOf(square);
  const walled = Object.entries(DIRECTIONS).filter(([, direction]) => {
    const side = shifted(geometry.centre(square), direction, PITCH / 2);
    return scene.position.walls.some((wall) => {
      const { x, y } = geometry.middle(wall);
      const touches = Math.abs(x - side.x) + Math.abs(y - side.y) === PITCH / 2;
      return touches && geometry.isFlat(wall) === (direction.x === 0);
    });
  });
  return [
    square,
    seat >= 0 && (isYou(game, seat) ? "your pawn" : `${game.seats[seat].name}'s pawn`),
    goals[game.you ?? game.turn].includes(square) && "goal",
    ...walled.map(([side]) => `wall ${side}`),
    board.allows(square) && "you can move here",
  ]
    .filter(Boolean)
    .join(", ");
}
