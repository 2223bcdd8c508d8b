/** The daily's result: the player's own, their statistics, and how everyone did. */

import { byId, html } from "../../../web/static/dom.js";

/**
 * @typedef {{par: number, moves: string | null, hint: boolean, solution: boolean, feeds_streak: boolean}} DailyPlay
 * @typedef {{moves: string, hint: boolean, solution: boolean, feeds_streak?: boolean}} Finish
 *   Only one that the server has accepted has `feeds_streak`.
 * @typedef {object} Daily
 * @property {string} day
 * @property {string} today
 * @property {number} next_in_ms
 * @property {string} code
 * @property {import("../../lights/static/board/level.js").Level & {par: number}} level
 * @property {{moves: number, players: number}[]} everyone
 * @property {DailyPlay | null} you
 * @property {Record<string, number>} statistics
 */

/** Each row of the chart, with the most moves over par that it holds. */
const BANDS = { Par: 0, "+1 to +2": 2, "+3 to +6": 6, "+7 or more": Infinity };

/** @param {Finish | null} finish @param {number} par @param {string} refusal */
export function showOwnResult(finish, par, refusal) {
  const sentences = finish
    ? [firstWords(finish, par), fateWords(finish, refusal)]
    : ["You haven’t finished this one yet.", refusal];
  byId("daily-own").textContent = sentences.filter(Boolean).join(" ");
  byId("daily-share").hidden = !finish;
}

/** @param {Daily} daily */
export function showSummary(daily) {
  for (const [key, figure] of Object.entries(daily.statistics)) {
    document.getElementById(`figure-${key}`)?.replaceChildren(String(figure));
  }
  showEveryone(daily);
  byId("daily-summary").hidden = false;
}

/**
 * Gives the date and the moves against par, and nothing of the route.
 * @param {string} day @param {Finish} finish @param {number} par
 */
export function shareText(day, finish, par) {
  const moves = finish.moves.length;
  const against = moves === par ? "par ⭐" : `par ${par} (+${moves - par})`;
  return `Lights daily ${day}: ${moves} moves, ${against}${helpWords(finish)}`;
}

/** @param {Finish} finish */
function helpWords({ hint, solution }) {
  return solution ? ", with the solution shown" : hint ? ", with a hint" : "";
}

/** @param {Finish} finish @param {number} par */
function firstWords(finish, par) {
  return `Your first finish: ${finish.moves.length} moves, par ${par}${helpWords(finish)}.`;
}

/** @param {Finish} finish @param {string} refusal */
function fateWords({ feeds_streak, solution }, refusal) {
  if (feeds_streak === undefined) {
    return refusal
      ? `It was not sent. ${refusal}`
      : "It will be sent when the site can be reached.";
  }
  if (feeds_streak) return "";
  return solution
    ? "That doesn’t feed your daily streak."
    : "A daily opened after its day doesn’t feed your daily streak.";
}

/** @param {Daily} daily */
function showEveryone({ everyone, level, you, day, today }) {
  const limits = Object.values(BANDS);
  const bandOf = (/** @type {number} */ moves) => limits.findIndex((m) => moves - level.par <= m);
  const counts = limits.map(() => 0);
  for (const { moves, players } of everyone) counts[bandOf(moves)] += players;
  const own = you?.moves && !you.solution ? bandOf(you.moves.length) : -1;
  const total = counts.reduce((sum, count) => sum + count);
  byId("everyone-title").textContent =
    `Everyone ${day === today ? "today" : "so far"}: ${total} solved it`;
  byId("everyone").replaceChildren(
    ...Object.keys(BANDS).map((title, band) => {
      const bar = html("span", {}, `${counts[band]}${band === own ? " (you)" : ""}`);
      bar.style.setProperty("--share", `${(100 * counts[band]) / Math.max(1, ...counts)}%`);
      const cells = [html("th", { scope: "row" }, title), html("td", {}, bar)];
      return html("tr", { class: band === own && "own" }, ...cells);
    }),
  );
}
