/** The daily puzzle, with its result, its streak and the time until the next. */

import { byId, pageData, write } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { startCountdown } from "../../dailies/static/countdown.js";
import { shareResult, showFigures } from "../../dailies/static/summary.js";
import { openPuzzle } from "./puzzle.js";
import { resultText, shareText } from "./words.js";

/** The end of the puzzle stays in view for this long. */
const LOOK_MS = 1500;

/** @type {Api.PuzzleView} */
const first = pageData().puzzle;
const dialog = byId("daily-result", HTMLDialogElement);
const openResult = () => dialog.open || dialog.showModal();
let attempt = first.you;

openPuzzle({
  heard({ you, daily }) {
    if (!daily) return;
    startCountdown(daily.today === first.daily?.today ? daily.next_in_ms : 0);
    showFigures(daily.statistics);
    attempt = you;
    if (you && you.state !== "open") write(byId("daily-own"), `${resultText(you)} ${fate(you)}`);
  },
  // Whoever gave up wants to look at the solution.
  ended: () => attempt?.state === "solved" && setTimeout(openResult, LOOK_MS),
});

/** @param {Api.AttemptView} you */
function fate({ state, feeds_streak }) {
  if (feeds_streak) return "";
  return state === "shown"
    ? tr("That doesn’t feed your daily streak.")
    : tr("A daily opened after its day doesn’t feed your daily streak.");
}

byId("onward").addEventListener("click", openResult);
byId("daily-share").addEventListener("click", () => {
  if (attempt) shareResult(shareText(first.id, attempt), `/walls/daily/${first.id}`);
});
