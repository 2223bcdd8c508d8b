/** The daily's result: the player's own, their statistics, and how everyone did. */

import { byId, html } from "../../site/dom.js";

/**
 * @typedef {{par: number, moves: string | null, hint: boolean, solution: boolean, feeds_streak: boolean}} DailyPlay
 * @typedef {object} Daily
 * @property {string} day
 * @property {string} today
 * @property {number} next_in_ms
 * @property {string} code
 * @property {import("../level.js").Level & {par: number}} level
 * @property {{moves: number, players: number}[]} everyone
 * @property {DailyPlay | null} you
 * @property {Record<string, number>} statistics
 */

/** Each row of the chart, with the most moves over par that it holds. */
const BANDS = { Par: 0, "+1 to +2": 2, "+3 to +6": 6, "+7 or more": Infinity };

/** @param {Daily} daily */
export function showResult(daily) {
  byId("daily-own").textContent = ownWords(daily);
  byId("daily-share").hidden = !daily.you?.moves;
  for (const [key, figure] of Object.entries(daily.statistics)) {
    document.getElementById(`figure-${key}`)?.replaceChildren(String(figure));
  }
  showEveryone(daily);
}

/**
 * Gives the date and the moves against par, and nothing of the route.
 * @param {Daily} daily
 */
export function shareText({ day, you, level }) {
  const moves = you?.moves?.length ?? 0;
  const against = moves === level.par ? "par ⭐" : `par ${level.par} (+${moves - level.par})`;
  return `Lights daily ${day}: ${moves} moves, ${against}${you ? helpWords(you) : ""}`;
}

/** @param {DailyPlay} play */
function helpWords({ hint, solution }) {
  return solution ? ", with the solution shown" : hint ? ", with a hint" : "";
}

/** @param {Daily} daily */
function ownWords({ you, level }) {
  if (!you?.moves) return "You haven’t finished this one yet.";
  const first = `Your first finish: ${you.moves.length} moves, par ${level.par}${helpWords(you)}.`;
  if (you.feeds_streak) return first;
  const why = you.solution ? "That" : "A daily opened after its day";
  return `${first} ${why} doesn’t feed your streak.`;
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
