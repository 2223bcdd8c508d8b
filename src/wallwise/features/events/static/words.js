/** How events are described. */

import { number, tr, trc, trn } from "../../../web/static/words.js";
import { clockText } from "../../games/static/table/times.js";
import { modeTitle } from "../../games/static/words.js";
import { unbroken } from "../../rooms/static/words.js";

/** @typedef {Api.EventView["format"]} Format */
/** @typedef {Api.EventView["standings"][number]} Standing */

/** An arena's game that is given up in fewer moves has ended early. */
export const EARLY_MOVES = 6;

/** @param {(string | 0 | null)[]} parts */
const dotted = (parts) => parts.filter(Boolean).join(" · ");

/** @param {Format} format */
function formatName(format) {
  return {
    swiss: tr("Swiss tournament"),
    arena: tr("Arena"),
    lights: tr("Lights race"),
  }[format];
}

/** @param {{title: string, format: Format}} event */
export const eventTitle = ({ title, format }) => title || formatName(format);

/** @param {number} score such as 2.5, which reads 2½ */
export function scoreText(score) {
  const whole = Math.floor(score);
  if (whole === score) return number(score);
  return whole ? `${number(whole)}½` : "½";
}

/** The score with its unit. @param {Format} format @param {number} score */
export function pointsText(format, score) {
  if (format === "lights") return trn("{count} level", "{count} levels", score);
  // Half a point is one point to the plural rules, and one and a half are two.
  return trn("{score} point", "{score} points", Math.ceil(score), { score: scoreText(score) });
}

/** @param {number} ms */
export function countdownText(ms) {
  const hours = Math.floor(Math.ceil(ms / 1000) / 3600);
  return hours ? `${hours}:${clockText(ms - hours * 3600_000).padStart(5, "0")}` : clockText(ms);
}

/** What is played, and for how long. @param {Api.EventView} event */
export function termsText(event) {
  const { format, mode, rounds, minutes, levels, move_seconds, bank_seconds } = event;
  const parts = [
    event.title && formatName(format),
    format === "swiss"
      ? trn("{count} round", "{count} rounds", rounds ?? 0)
      : trn("{count} minute", "{count} minutes", minutes ?? 0),
    mode ? modeTitle(mode) : trn("{count} level", "{count} levels", levels ?? 0),
    mode && tr("{seconds} s a move", { seconds: move_seconds ?? 0 }),
    bank_seconds && tr("{minutes} min each", { minutes: bank_seconds / 60 }),
  ];
  return dotted(parts.map((part) => part && unbroken(part)));
}

/** How far it has come. @param {Api.EventView} event */
export function progressText({ state, format, final, cancelled, round, rounds }) {
  if (cancelled) return trc("event", "Cancelled");
  if (state === "over" && !final) return tr("The last games are running");
  if (state !== "running" || format !== "swiss") return stateText(state);
  return tr("Round {round} of {rounds}", { round: round ?? 0, rounds: rounds ?? 0 });
}

/** @param {Api.EventBrief["state"]} state */
export function stateText(state) {
  return {
    waiting: trc("event", "Not started yet"),
    running: trc("event", "Under way"),
    over: trc("event", "Finished"),
  }[state];
}

/** One line under the title of an event in a list. @param {Api.EventBrief} event */
export function briefText({ title, format, state, players }) {
  const count = trn("{count} player", "{count} players", players);
  return dotted([title && formatName(format), unbroken(count), stateText(state)]);
}

/** An organiser's way back leads to the controls. @param {Api.EventBrief} event */
export const pathOf = ({ code, organiser }) => `/e/${code}${organiser ? "/screen" : ""}`;

/** How points are won, and how ties are broken. @param {Format} format */
export function ruleText(format) {
  return {
    swiss: tr(
      "A win or a bye is 1 point, and a game without a winner ½. Ties go by the sum of the opponents' points, and then by wins.",
    ),
    arena: tr(
      "A win is 2 points, or 4 after two wins in a row, and a game without a winner 1. A win in under 6 moves scores once against each opponent, and does not add to the row. Ties go by wins, and then by fewer games.",
    ),
    lights: tr(
      "Places go by levels solved, then by fewer moves over par, and then by the earlier last solution.",
    ),
  }[format];
}

/** A player's two tie-breaks, in the order in which they count. @param {Format} format @param {Standing} standing */
export function tieBreaksText(format, { score, tie_breaks: [first, second] }) {
  /** @param {number} count */
  const wins = (count) => trn("{count} win", "{count} wins", count);
  if (format === "swiss")
    return `${tr("opponents' points {sum}", { sum: scoreText(first) })} · ${wins(second)}`;
  if (format === "arena") return `${wins(first)} · ${trn("{count} game", "{count} games", second)}`;
  if (score === 0) return "";
  const last = tr("last at {time}", { time: countdownText(second) });
  return `${tr("{count} over par", { count: first })} · ${last}`;
}
