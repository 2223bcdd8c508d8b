/** A review in sentences. */

import { whose } from "../../games/static/board/board-words.js";
import { named, seatOut } from "../../games/static/board/notation.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {keyof typeof WAYS_OUT} WayOut */

export const SIGNS = { mistake: "?", blunder: "??" };
const STAR = " (★)";
/** @satisfies {Record<string, (name: string) => string>} */
const WAYS_OUT = {
  resigned: (name) => `${name} resigned.`,
  time: (name) => `${name} ran out of time.`,
  away: (name) => `${name} stayed away too long.`,
};

/**
 * @param {Study} study
 * @param {number} seat
 */
export const nameOf = ({ names }, seat) => names[seat] ?? "You";

/**
 * Rounded so that they add up to 100.
 * @param {number[]} chances
 */
export function percentages(chances) {
  /** @param {number} seats */
  const upTo = (seats) => Math.round(100 * chances.slice(0, seats).reduce((a, b) => a + b, 0));
  return chances.map((_, seat) => `${upTo(seat + 1) - upTo(seat)}%`);
}

/**
 * Who won, and how.
 * @param {Study} study
 * @param {(WayOut | null)[]} waysOut for each seat, if the site has the game
 */
export function result(study, waysOut) {
  const { moves, over, winner } = study.record;
  if (!over) return "These moves do not finish the game.";
  if (winner === null) return "The game ended without a winner.";
  const won = study.names[winner] === null ? "You won." : `${study.names[winner]} won.`;
  const last = seatOut(moves.at(-1) ?? "");
  const way = last === null ? null : waysOut[last];
  return last !== null && way ? `${won} ${WAYS_OUT[way](nameOf(study, last))}` : won;
}

/**
 * What is on the board, and what the engine says of it.
 * @param {Study} study
 */
export function caption(study) {
  const { line, movers, pending, ply, record, steps } = study;
  if (pending) return `Trying ${named(pending.move)}…`;
  const tried = line.at(-1);
  if (tried) return `Trying ${named(tried.move)}. ${sequel(study, tried.winner)}`;
  // The first two notes are what was assumed. The menu has them all.
  if (ply === 0 && record.others?.length && record.notes) return record.notes.slice(0, 2).join(" ");
  if (ply === 0) return "The graph shows winning chances. Step through the game, or try a move.";
  const entry = record.moves[ply - 1];
  const out = seatOut(entry);
  if (out !== null) return `${ply}. ${nameOf(study, out)} went out.`;
  const deed = entry === "pass" ? "had to pass" : `played ${named(entry)}`;
  const { mark, better } = steps[ply] ?? {};
  const verdict = mark && better ? `, a ${mark}. Better was ${named(better)}${STAR}.` : ".";
  return `${ply}. ${nameOf(study, movers[ply - 1])} ${deed}${verdict}`;
}

/**
 * @param {Study} study
 * @param {number | null} winner
 */
function sequel({ advice, names }, winner) {
  if (winner !== null) return names[winner] === null ? "You win." : `${names[winner]} wins.`;
  return `Now ${whose(names[advice.seat])} best move is ${named(advice.move ?? "")}${STAR}.`;
}

/**
 * The caption and the chances, for those who cannot see the graph.
 * @param {Study} study
 */
export function spoken(study) {
  const words = caption(study).replace(STAR, "");
  if (!study.outlook) return words;
  const shares = percentages(study.outlook.chances);
  const chances = shares.map((share, seat) => `${nameOf(study, seat)} ${share}`);
  return `${words} Chances: ${chances.join(", ")}.`;
}

/** @param {Study} study */
export function progress({ problem, record, slips, steps }) {
  if (problem) return "The review has stopped";
  if (steps.length < record.positions.length) return "Looking at every move…";
  const counts = Object.keys(SIGNS).flatMap((kind) => {
    const count = slips.filter(({ mark }) => mark === kind).length;
    return count ? `${count} ${kind}${count === 1 ? "" : "s"}` : [];
  });
  return counts.join(", ") || "No mistakes found";
}
