/**
 * The page of one daily: the puzzle, and telling the server how it goes. The page itself holds
 * nothing of its player, and may be an old copy: the rest comes with the answer to a report.
 */

import { byId, pageData } from "../../../web/static/dom.js";
import { whenShownAgain } from "../../lights/static/shown-again.js";
import { openScoredPuzzle } from "../../results/static/scored-puzzle.js";
import { startCountdown } from "./countdown.js";
import { acceptedFinish, reports, sendReport } from "./reports.js";
import { shareText, showOwnResult, showSummary } from "./result.js";
import { shareResult } from "./summary.js";

/** @import { Daily, Finish } from "./result.js" */

const CELEBRATION_MS = 1200;

/** @type {Daily & {name: string, board: string}} */
const { day, today, code, name, board, level } = pageData();
const dialog = byId("daily-result", HTMLDialogElement);

// The address names the day, so that a reload after midnight keeps the level.
history.replaceState(null, "", `/lights/daily/${day}`);

/** The server's latest answer. @type {Daily | undefined} */
let answer;
/** Why the last report was not taken. */
let refusal = "";
let hasShownResult = false;

/** The first finish, wherever it is kept. @returns {Finish | null} */
function firstFinish() {
  const finishes = [answer?.you, acceptedFinish(day), reports.waiting(day)];
  return /** @type {Finish} */ (finishes.find((finish) => finish?.moves)) ?? null;
}

function show() {
  const finish = firstFinish();
  showOwnResult(finish, level.par, refusal);
  if (!finish || hasShownResult) return;
  hasShownResult = true;
  if (!document.querySelector("dialog[open]")) dialog.showModal();
}

/** @param {Finish} finish */
function finished(finish) {
  if (firstFinish()) return;
  hasShownResult = true;
  setTimeout(() => dialog.open || dialog.showModal(), CELEBRATION_MS);
  sendReport(day, finish);
  show();
}

/** @param {Daily} news */
function hear(news) {
  if (news.today !== today) startCountdown(0);
  else if (!answer) startCountdown(news.next_in_ms);
  answer = news;
  showSummary(news);
  if (news.you?.moves) puzzle.amendResult(news.you, news.you.moves);
  else if (news.you) puzzle.countHelp(news.you);
}

const puzzle = openScoredPuzzle({
  code,
  board,
  name,
  level,
  saveKey: `daily/${day}`,
  onHelp: (kind) => sendReport(day, { [kind]: true }),
  onSolved: finished,
});

reports.listen(({ name, answer: news, error }) => {
  if (name !== day || error?.mayPass) return;
  refusal = error?.message ?? "";
  if (news) hear(news);
  show();
});
const askAgain = () => sendReport(day, {}, { background: true });
whenShownAgain(askAgain);
addEventListener("storage", ({ key }) => key?.endsWith(`.finish.${day}`) && askAgain());
sendReport(day, {});
show();

/** Another tab may have finished meanwhile. */
function openResult() {
  show();
  byId("menu", HTMLDialogElement).close();
  if (!dialog.open) dialog.showModal();
}

byId("daily-open").addEventListener("click", openResult);
byId("daily-from-menu").addEventListener("click", openResult);
byId("daily-share").addEventListener("click", () => {
  const finish = firstFinish();
  if (finish) shareResult(shareText(day, finish, level.par), `/lights/daily/${day}`);
});
