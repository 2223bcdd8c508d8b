/** A review in sentences. */

import { LOCALE, percent, tr, trn } from "../../../web/static/words.js";
import { named, seatOut } from "../../games/static/board/notation.js";
import { wayOutText } from "../../games/static/words.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {Parameters<typeof wayOutText>[0]} WayOut */

export const SIGNS = { mistake: "?", blunder: "??", slide: "?!" };
export const MARKS = { mistake: tr("mistake"), blunder: tr("blunder"), slide: tr("slow slide") };
const STAR = " (★)";
/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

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
  return last !== null && way ? `${won} ${wayOutText(way, study.names[last])}` : won;
}

/**
 * How long a move took.
 * @param {number} ms
 * @param {"narrow" | "short"} unitDisplay
 */
export function duration(ms, unitDisplay) {
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? ["second", 1000];
  const maximumFractionDigits = ms < 10_000 ? 1 : 0;
  const options = { unit, unitDisplay, maximumFractionDigits };
  return (ms / size).toLocaleString(LOCALE, { style: "unit", ...options });
}

/**
 * What is on the board, how long it took, and what the engine says of it.
 * @param {Study} study
 * @returns {{lead?: string, time?: string, text: string}}
 */
export function caption(study) {
  const { line, mark, movers, names, pending, ply, record, retrying } = study;
  if (retrying) return { text: retryTask(study, retrying) };
  if (pending) return { text: tr("Trying {move}…", { move: named(pending.move) }) };
  const tried = line.at(-1);
  if (tried) {
    const lead = tr("Trying {move}.", { move: named(tried.move) });
    return { lead, text: sentences(sequel(study, tried.winner), proof(study)) };
  }
  if (ply === 0) return { text: opening(study) };
  const entry = record.moves[ply - 1];
  const name = names[seatOut(entry) ?? movers[ply - 1]];
  const took = record.durations?.[ply - 1] ?? null;
  return {
    lead: `${ply}. ${mark ? slip(name, named(entry), mark) : deed(name, entry)}`,
    time: took === null ? undefined : duration(took, "short"),
    text: sentences(mark?.reason.text, proof(study)),
  };
}

/** @param {(string | null | undefined)[]} parts */
const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @param {Study} study */
function opening(study) {
  const { others, notes } = study.record;
  // The first two notes are what was assumed. The menu has them all.
  if (others?.length && notes) return notes.slice(0, 2).join(" ");
  const { accuracy = [], turning_point: ply } = study.findings.summary ?? {};
  const shares = accuracy.flatMap((share, seat) =>
    share === null ? [] : `${nameOf(study, seat)} ${percent(share / 100)}`,
  );
  return sentences(
    shares.length ? tr("Accuracy: {shares}.", { shares: shares.join(", ") }) : null,
    ply ? tr("The game turned at move {ply}.", { ply }) : null,
    shares.length
      ? tr("Step through the game, or try a move.")
      : tr("The graph shows winning chances. Step through the game, or try a move."),
  );
}

/** @param {Study} study */
function proof({ names, outlook }) {
  const proved = outlook?.lines.length ? outlook.proved : null;
  if (proved === null) return null;
  if (proved === "draw") return tr("Proved: neither side can force a win.");
  const name = names[proved];
  return name === null
    ? tr("Proved: you can force a win.")
    : tr("Proved: {name} can force a win.", { name });
}

/**
 * @param {Study} study
 * @param {Api.MarkView} mark
 */
export function retryTask({ names, record }, { ply, seat }) {
  const [name, move] = [names[seat], named(record.moves[ply - 1])];
  return name === null
    ? tr("You played {move} here. Find a better move.", { move })
    : tr("{name} played {move} here. Find a better move.", { name, move });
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
 * @param {Api.MarkView} marked
 */
function slip(name, move, { mark, first, last }) {
  if (mark === "slide") {
    const values = { move, first, last };
    return name === null
      ? tr("You slid over moves {first} to {last}, most with {move}.", values)
      : tr("{name} slid over moves {first} to {last}, most with {move}.", { name, ...values });
  }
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
function sequel({ ahead, answer, chooser, names }, winner) {
  const name = names[winner ?? chooser];
  if (winner !== null) return name === null ? tr("You win.") : tr("{name} wins.", { name });
  if (ahead.length) {
    const moves = [ahead[0] + STAR, ...ahead.slice(1)].join(", ");
    return tr("The line goes on: {moves}.", { moves });
  }
  const move = named(answer ?? "") + STAR;
  return name === null
    ? tr("Now your best move is {move}.", { move })
    : tr("Now {name}'s best move is {move}.", { name, move });
}

/**
 * The caption and the chances, for those who cannot see the graph.
 * @param {Study} study
 */
export function spoken(study) {
  const { lead, time, text } = caption(study);
  const words = sentences(lead, time && tr("It took {time}.", { time }), text.replace(STAR, ""));
  if (!study.outlook) return words;
  const shares = percentages(study.outlook.chances);
  const chances = shares.map((share, seat) => `${nameOf(study, seat)} ${share}`);
  return `${words} ${tr("Chances: {chances}.", { chances: chances.join(", ") })}`;
}

/** @param {Study} study */
export function progress({ findings, marks, you }) {
  if (findings.problem) return tr("The review has stopped");
  if (!findings.summary) return tr("Looking at every move…");
  if (you !== null) {
    const own = marks.filter(({ seat }) => seat === you).length;
    if (own === 0) return tr("No mistakes of yours");
    return trn("{count} mistake of yours", "{count} mistakes of yours", own);
  }
  const blunders = marks.filter(({ mark }) => mark === "blunder").length;
  const mistakes = marks.length - blunders;
  const counts = [
    mistakes && trn("{count} mistake", "{count} mistakes", mistakes),
    blunders && trn("{count} blunder", "{count} blunders", blunders),
  ];
  return counts.filter(Boolean).join(", ") || tr("No mistakes found");
}
