/** A review in sentences. */

import { percent, tr, trn } from "../../../web/static/words.js";
import { named, seatOut } from "../../games/static/board/notation.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {keyof typeof WAYS_OUT} WayOut */

export const SIGNS = { mistake: "?", blunder: "??" };
export const MARKS = { mistake: tr("mistake"), blunder: tr("blunder") };
const STAR = " (★)";
/** @satisfies {Record<string, (name: string | null) => string>} */
const WAYS_OUT = {
  resigned: (name) => (name === null ? tr("You resigned.") : tr("{name} resigned.", { name })),
  time: (name) =>
    name === null ? tr("You ran out of time.") : tr("{name} ran out of time.", { name }),
  away: (name) =>
    name === null ? tr("You stayed away too long.") : tr("{name} stayed away too long.", { name }),
};

/**
 * @param {Study} study
 * @param {number} seat
 */
export const nameOf = ({ names }, seat) => names[seat] ?? tr("You");

/**
 * Rounded so that they add up to 100.
 * @param {number[]} chances
 */
export function percentages(chances) {
  /** @param {number} seats */
  const upTo = (seats) => Math.round(100 * chances.slice(0, seats).reduce((a, b) => a + b, 0));
  return chances.map((_, seat) => percent((upTo(seat + 1) - upTo(seat)) / 100));
}

/**
 * Who won, and how.
 * @param {Study} study
 * @param {(WayOut | null)[]} waysOut for each seat, if the site has the game
 */
export function result(study, waysOut) {
  const { moves, over, winner } = study.record;
  if (!over) return tr("These moves do not finish the game.");
  if (winner === null) return tr("The game ended without a winner.");
  const name = study.names[winner];
  const won = name === null ? tr("You won.") : tr("{name} won.", { name });
  const last = seatOut(moves.at(-1) ?? "");
  const way = last === null ? null : waysOut[last];
  return last !== null && way ? `${won} ${WAYS_OUT[way](study.names[last])}` : won;
}

/**
 * What is on the board, and what the engine says of it.
 * @param {Study} study
 */
export function caption(study) {
  const { line, movers, names, pending, ply, record, steps } = study;
  if (pending) return tr("Trying {move}…", { move: named(pending.move) });
  const tried = line.at(-1);
  if (tried) {
    return `${tr("Trying {move}.", { move: named(tried.move) })} ${sequel(study, tried.winner)}`;
  }
  // The first two notes are what was assumed. The menu has them all.
  if (ply === 0 && record.others?.length && record.notes) return record.notes.slice(0, 2).join(" ");
  if (ply === 0)
    return tr("The graph shows winning chances. Step through the game, or try a move.");
  const entry = record.moves[ply - 1];
  const name = names[seatOut(entry) ?? movers[ply - 1]];
  const { mark, better } = steps[ply] ?? {};
  if (!mark || !better) return `${ply}. ${deed(name, entry)}`;
  const advice = tr("Better was {move}.", { move: named(better) + STAR });
  return `${ply}. ${slip(name, named(entry), mark)} ${advice}`;
}

/**
 * @param {string | null} name null for the reader
 * @param {string} entry
 */
function deed(name, entry) {
  if (seatOut(entry) !== null) {
    return name === null ? tr("You went out.") : tr("{name} went out.", { name });
  }
  if (entry === "pass") {
    return name === null ? tr("You had to pass.") : tr("{name} had to pass.", { name });
  }
  const move = named(entry);
  return name === null
    ? tr("You played {move}.", { move })
    : tr("{name} played {move}.", { name, move });
}

/**
 * @param {string | null} name null for the reader
 * @param {string} move
 * @param {keyof typeof MARKS} mark
 */
function slip(name, move, mark) {
  if (mark === "mistake") {
    return name === null
      ? tr("You played {move}, a mistake.", { move })
      : tr("{name} played {move}, a mistake.", { name, move });
  }
  return name === null
    ? tr("You played {move}, a blunder.", { move })
    : tr("{name} played {move}, a blunder.", { name, move });
}

/**
 * @param {Study} study
 * @param {number | null} winner
 */
function sequel({ advice, names }, winner) {
  const name = names[winner ?? advice.seat];
  if (winner !== null) return name === null ? tr("You win.") : tr("{name} wins.", { name });
  const move = named(advice.move ?? "") + STAR;
  return name === null
    ? tr("Now your best move is {move}.", { move })
    : tr("Now {name}'s best move is {move}.", { name, move });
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
  return `${words} ${tr("Chances: {chances}.", { chances: chances.join(", ") })}`;
}

/** @param {Study} study */
export function progress({ problem, record, slips, steps }) {
  if (problem) return tr("The review has stopped");
  if (steps.length < record.positions.length) return tr("Looking at every move…");
  const mistakes = slips.filter(({ mark }) => mark === "mistake").length;
  const blunders = slips.length - mistakes;
  const counts = [
    mistakes && trn("{count} mistake", "{count} mistakes", mistakes),
    blunders && trn("{count} blunder", "{count} blunders", blunders),
  ];
  return counts.filter(Boolean).join(", ") || tr("No mistakes found");
}
