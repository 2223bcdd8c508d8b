/** The page of one daily: the puzzle, and telling the server how it goes. */

import { byId, pageData } from "../../site/dom.js";
import { canShare, copy, share } from "../../site/share.js";
import { openPuzzle } from "../puzzle.js";
import { startCountdown } from "./countdown.js";
import { onDelivered, sendReport } from "./outbox.js";
import { shareText, showResult } from "./result.js";

const CELEBRATION_MS = 1200;

/** @type {import("./result.js").Daily & {name: string}} */
const daily = pageData();
const dialog = byId("daily-result", HTMLDialogElement);

/** @param {import("./result.js").Daily} news */
function update(news) {
  // An answer from before the finish may arrive after it.
  if (news.day === daily.day && (news.you?.moves || !daily.you?.moves)) Object.assign(daily, news);
  showResult(daily);
}

/** @param {{moves: string, hint: boolean, solution: boolean}} finish */
async function finished(finish) {
  if (daily.you?.moves) return;
  const feeds_streak = !finish.solution && daily.day === daily.today;
  daily.you = { par: daily.level.par, feeds_streak, ...finish };
  showResult(daily);
  setTimeout(() => dialog.showModal(), CELEBRATION_MS);
  const sent = await sendReport(daily.day, finish);
  if (!sent) byId("daily-own").append(" It will be sent when the site can be reached.");
}

showResult(daily);
onDelivered(update);
startCountdown(daily.next_in_ms);
if (daily.you?.moves) dialog.showModal();
if (!daily.you) sendReport(daily.day, {});

openPuzzle({
  code: daily.code,
  name: daily.name,
  level: daily.level,
  saveKey: `daily/${daily.day}`,
  help: { hint: daily.you?.hint ?? false, solution: daily.you?.solution ?? false },
  onHelp: (kind) => sendReport(daily.day, { [kind]: true }),
  onSolved: finished,
});

byId("daily-open").addEventListener("click", () => dialog.showModal());
byId("daily-from-menu").addEventListener("click", () => {
  byId("menu", HTMLDialogElement).close();
  dialog.showModal();
});
byId("daily-share").addEventListener("click", () => {
  const [text, url] = [shareText(daily), `${location.origin}/lights/daily/${daily.day}`];
  if (canShare()) share({ text, url });
  else copy(`${text}\n${url}`, "Result copied");
});
