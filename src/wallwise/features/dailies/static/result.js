/** The daily's result: the player's own, their statistics, and how everyone did. */

import { byId, html } from "../../../web/static/dom.js";
import { number, signed, tr, trn } from "../../../web/static/words.js";
import { showFigures } from "./summary.js";

/**
 * @typedef {Api.PlayView} DailyPlay
 * @typedef {{moves: string, hint: boolean, solution: boolean, feeds_streak?: boolean}} Finish
 *   Only one that the server has accepted has `feeds_streak`.
 * @typedef {Api.DailyView} Daily
 */

/** Each row of the chart, with the most moves over par that it holds. */
const BANDS = [
  { title: tr("Par"), most: 0 },
  { title: tr("+1 to +2"), most: 2 },
  { title: tr("+3 to +6"), most: 6 },
  { title: tr("+7 or more"), most: Infinity },
];

/** @param {Finish | null} finish @param {number} par @param {string} refusal */
export function showOwnResult(finish, par, refusal) {
  const sentences = finish
    ? [firstWords(finish, par), fateWords(finish, refusal)]
    : [tr("You haven’t finished this one yet."), refusal];
  byId("daily-own").textContent = sentences.filter(Boolean).join(" ");
  byId("daily-share").hidden = !finish;
}

/** @param {Daily} daily */
export function showSummary(daily) {
  showFigures(daily.statistics);
  showEveryone(daily);
  byId("daily-summary").hidden = false;
}

/**
 * Gives the date and the moves against par, and nothing of the route.
 * @param {string} day @param {Finish} finish @param {number} par
 */
export function shareText(day, finish, par) {
  const moves = finish.moves.length;
  const over = signed(moves - par);
  const score =
    moves === par
      ? trn("{count} move, par ⭐", "{count} moves, par ⭐", moves)
      : trn("{count} move, par {par} ({over})", "{count} moves, par {par} ({over})", moves, {
          par,
          over,
        });
  return tr("Lights daily {day}: {score}", { day, score: withHelp(score, finish) });
}

/** @param {string} score @param {Finish} finish */
function withHelp(score, { hint, solution }) {
  if (solution) return tr("{score}, with the solution shown", { score });
  return hint ? tr("{score}, with a hint", { score }) : score;
}

/** @param {Finish} finish @param {number} par */
function firstWords(finish, par) {
  const score = trn("{count} move, par {par}", "{count} moves, par {par}", finish.moves.length, {
    par,
  });
  return tr("Your first finish: {score}.", { score: withHelp(score, finish) });
}

/** @param {Finish} finish @param {string} refusal */
function fateWords({ feeds_streak, solution }, refusal) {
  if (feeds_streak === undefined) {
    return refusal
      ? `${tr("It was not sent.")} ${refusal}`
      : tr("It will be sent when the site can be reached.");
  }
  if (feeds_streak) return "";
  return solution
    ? tr("That doesn’t feed your daily streak.")
    : tr("A daily opened after its day doesn’t feed your daily streak.");
}

/** @param {Daily} daily */
function showEveryone({ everyone, level, you, day, today }) {
  const limits = BANDS.map(({ most }) => most);
  const bandOf = (/** @type {number} */ moves) => limits.findIndex((m) => moves - level.par <= m);
  const counts = limits.map(() => 0);
  for (const { moves, players } of everyone) counts[bandOf(moves)] += players;
  const own = you?.moves && !you.solution ? bandOf(you.moves.length) : -1;
  const total = counts.reduce((sum, count) => sum + count);
  byId("everyone-title").textContent =
    day === today
      ? trn("Everyone today: {count} solved it", "Everyone today: {count} solved it", total)
      : trn("Everyone so far: {count} solved it", "Everyone so far: {count} solved it", total);
  byId("everyone").replaceChildren(
    ...BANDS.map(({ title }, band) => {
      const players = number(counts[band]);
      const bar = html("span", {}, band === own ? tr("{players} (you)", { players }) : players);
      bar.style.setProperty("--share", `${(100 * counts[band]) / Math.max(1, ...counts)}%`);
      const cells = [html("th", { scope: "row" }, title), html("td", {}, bar)];
      return html("tr", { class: band === own && "own" }, ...cells);
    }),
  );
}
