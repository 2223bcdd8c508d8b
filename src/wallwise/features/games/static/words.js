/** The game in sentences, for the screen and for screen readers. */

import { trc } from "../../../web/static/words.js";
import { isWall, named, seatOut } from "./board/notation.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Limits} Limits */

export const LIST = new Intl.ListFormat("en");
const SHORT_NAME = 14;
const WAYS_OUT = { resigned: "resigned", time: "ran out of time", away: "stayed away too long" };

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

/**
 * For lines that may have to hold several names.
 * @param {string} name
 */
function shortened(name) {
  const letters = [...name];
  return letters.length > SHORT_NAME ? `${letters.slice(0, SHORT_NAME - 1).join("")}…` : name;
}

/** @param {{name: string}[]} seats */
const listed = (seats) => LIST.format(seats.map(({ name }) => shortened(name)));

/** @param {number} count */
export const wallCount = (count) => `${count} ${count === 1 ? "wall" : "walls"}`;

/** @param {number} count */
export const pointCount = (count) =>
  `${count.toLocaleString("en")} ${count === 1 ? "point" : "points"}`;

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `${change ? "+" : ""}${change}`);

/** @param {Game} game */
export const isOnline = ({ kind }) => kind === "public" || kind === "friend";

/**
 * Who, and what of them. A narrow screen cuts the name short, and never the rest.
 * @param {Game} game
 * @returns {[string, string]}
 */
export function headlineParts(game) {
  if (game.over) {
    if (game.winner === null) return ["", "No winner"];
    return isYou(game, game.winner) ? ["", "You win!"] : [nameOf(game, game.winner), " wins"];
  }
  if (isYou(game, game.turn)) return ["", "Your turn"];
  const { name, ai_level } = game.seats[game.turn];
  return [name, ai_level === null ? " to move" : " is thinking…"];
}

/** @param {Game} game */
export const headline = (game) => headlineParts(game).join("");

/** @param {Game} game a finished one */
export function ending(game) {
  const { winner, end_reason, seats } = game;
  if (end_reason === "move_limit") return "The game reached its limit of moves.";
  if (end_reason === "goal" && winner !== null) {
    return `${nameOf(game, winner)} reached the goal first.`;
  }
  if (winner === null) return "The last players went out at the same moment.";
  const losers = [...seats.keys()].filter((seat) => seats[seat].out);
  return losers.length === 1 ? outText(game, losers[0]) : "Everyone else is out.";
}

/**
 * @param {Game} game
 * @param {number} seat one that is out
 */
export function outText(game, seat) {
  return `${nameOf(game, seat)} ${WAYS_OUT[game.seats[seat].out_reason ?? "resigned"]}.`;
}

/**
 * @param {Game} game
 * @param {Limits} limits
 */
export function resignText({ kind, seats, resign_cost }, { fewest_moves }) {
  const playing = seats.filter(({ out }) => !out).length;
  const effect =
    playing > 2 ? "The pawn leaves the board, its walls stay, and the others play on." : "";
  if (kind !== "public") return effect || "That ends the game. No points are at stake.";
  if (!resign_cost) return "You lose the game, but no points.";
  const cost = pointCount(resign_cost);
  return seats.length > 2
    ? `Walking out costs ${cost}, unless the game ends in under ${fewest_moves} moves. ${effect}`
    : `It counts as a loss, and costs ${cost}.`;
}

/** @param {Game} game an online one */
export function rematchText({ seats, you, next_game, next_room }) {
  if (next_game !== null) return "A rematch followed this game.";
  if (next_room !== null) return "A new room was opened for this table.";
  const people = seats.filter(({ ai_level }) => ai_level === null);
  const asking = people.filter((seat) => seat.wants_rematch);
  const missing = people.filter((seat) => !seat.wants_rematch);
  if (asking.length === 0 || missing.length === 0) return "";
  const gone = seats.filter(({ away }, seat) => away && seat !== you);
  if (you !== null && gone.length > 0) return `${listed(gone)} left the game.`;
  if (you !== null && seats[you].wants_rematch) return `Waiting for ${listed(missing)} to accept.`;
  return `${listed(asking)} ${asking.length === 1 ? "wants" : "want"} a rematch.`;
}

/**
 * @param {Game} game
 * @param {{seat: number, move: string}} turn
 */
export function moveText(game, { seat, move }, name = nameOf(game, seat)) {
  if (move === "pass") return `${name} had no move and passed.`;
  return `${name} ${isWall(move) ? "placed a wall at" : "moved to"} ${move}.`;
}

/**
 * The latest moves in few words, so that they fit under the board.
 * @param {Game} game
 * @param {import("./types.js").LastMove[]} moves
 */
export function movesText(game, moves) {
  const names = moves.map(({ seat }) => shortened(nameOf(game, seat)));
  if (moves.length === 1) return moveText(game, moves[0], names[0]);
  const sentences = moves.map(({ move }, index) => `${names[index]}: ${named(move)}.`);
  // The line breaks between moves only.
  return sentences.map((sentence) => sentence.replaceAll(" ", "\u00a0")).join(" ");
}

/**
 * @param {Game} game
 * @param {number[]} seats those that had to pass
 */
export function passesText(game, seats) {
  const names = LIST.format(seats.map((seat) => shortened(nameOf(game, seat))));
  return moveText(game, { seat: seats[0], move: "pass" }, names);
}

/**
 * An entry of the game's record.
 * @param {Game} game
 * @param {string} entry
 */
export function entryText(game, entry) {
  const out = seatOut(entry);
  return out === null ? entry : `${game.seats[out].name} out`;
}

/**
 * Each seat's name, with null for the reader's own.
 * @param {Game} game
 */
export const otherNames = (game) =>
  game.seats.map(({ name }, seat) => (isYou(game, seat) ? null : name));

/** @param {string} mode its name in the API */
export const modeTitle = (mode) =>
  ({ duel: trc("mode", "Duel"), race: trc("mode", "Race"), four: trc("mode", "Four") })[mode] ??
  mode;
