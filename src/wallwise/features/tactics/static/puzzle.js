/** Playing a puzzle out. The site judges each move and keeps the line, so every tab sees the same. */

import { toast } from "../../../web/static/announce.js";
import { ApiError, api, ensurePlayer, isKnown } from "../../../web/static/api.js";
import { byId, pageData, write } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { parsePosition } from "../../games/static/board/notation.js";
import { board, openExercise } from "../../games/static/exercise/frame.js";
import { onSecondTap } from "../../lights/static/confirm.js";
import { whenShownAgain } from "../../lights/static/shown-again.js";
import { scenesOf, stepThrough } from "./line.js";
import { answerText, resultText, winsText } from "./words.js";

/** @import { Teacher, Verdict } from "../../games/static/exercise/exercise.js" */
/** @import { Layout } from "../../games/static/types.js" */

/** A search may wait for its turn, and after an install for the compiler. */
const PATIENCE_MS = 90_000;
const SLOW_MS = 800;

/** @type {{puzzle: Api.PuzzleView, legal: string[], layout: Layout, rival: string}} */
const { puzzle, legal, layout, rival } = pageData();
const seat = parsePosition(puzzle.start).turn;
const untouched = { position: puzzle.start, moves: [], wins: [], routes: [], answer: null };

/** The site's latest word. @type {Api.PuzzlePlay} */
let play = { ...puzzle, ...untouched, legal, you: null };
/** Counts the moves sent, so that an older look at the site never undoes one. */
let sent = 0;
let waiting = false;

/** @type {{heard: (play: Api.PuzzlePlay) => void, ended?: () => void}} */
let listener;
/** @type {Teacher} */
const teacher = { names: seat === 0 ? [null, rival] : [rival, null], judge, solved: end };
const exercise = openExercise(teacher);
const isOver = () => (play.you?.state ?? "open") !== "open";
const progress = () => `${play.moves} ${play.you?.misses ?? 0} ${isOver()}`;

/**
 * @param {typeof listener} page `heard` is told of every answer of the site's, and `ended` when
 *   the board has come to its end
 */
export function openPuzzle(page) {
  listener = page;
  exercise.setUp(layout, seat);
  exercise.ask(question());
  page.heard(play);
  const onArm = () => toast(tr("Tap again to give up and see the solution."));
  onSecondTap(byId("give-up"), { onArm, onConfirm: giveUp });
  // Opening a daily on its day counts for the streak, so that alone makes a visitor a player.
  if (puzzle.you || puzzle.daily) catchUp();
  const quietly = () => isKnown() && catchUp(true);
  whenShownAgain(quietly);
  addEventListener("online", quietly);
}

function question() {
  const { recent } = scenesOf(play)[play.moves.length];
  return { position: play.position, legal: play.legal, recent };
}

/** @param {object} body @param {boolean} [quiet] @returns {Promise<Api.PuzzlePlay>} */
async function post(body, quiet = false) {
  await ensurePlayer();
  const path = `/api/walls/puzzles/${puzzle.id}/play`;
  return api("POST", path, body, { quiet, patienceMs: PATIENCE_MS });
}

/** @param {Api.PuzzlePlay} news */
function hear(news) {
  if (news.id !== puzzle.id) location.reload(); // it has become the daily
  play = news;
  listener.heard(play);
}

/** @param {object} body */
async function send(body) {
  sent += 1;
  waiting = true;
  const slow = setTimeout(() => exercise.say(tr("Working it out…")), SLOW_MS);
  try {
    hear(await post(body));
  } finally {
    clearTimeout(slow);
    waiting = false;
  }
}

/** Another tab, or a move whose answer was lost, may have taken the puzzle further. */
async function catchUp(quiet = false) {
  if (waiting) return;
  const [asked, before] = [sent, progress()];
  try {
    const news = await post({}, quiet);
    if (asked !== sent) return;
    hear(news);
  } catch (error) {
    if (!quiet && asked === sent) exercise.say(/** @type {Error} */ (error).message, "warning");
    return;
  }
  if (progress() === before) return;
  if (isOver()) return end();
  const text =
    play.moves.length > 0
      ? tr("Go on from here, and keep the win.")
      : tr("You have tried this one before, and it is still to be solved.");
  exercise.ask({ ...question(), text });
}

/** @param {string} move @returns {Promise<Verdict>} */
async function judge(move) {
  try {
    await send({ move, ply: play.moves.length });
  } catch (error) {
    if (error instanceof ApiError && error.code === "stale_ply") await catchUp();
    throw error;
  }
  const answer = /** @type {Api.Judgement} */ (play.answer);
  const { outcome, line, routes } = answer;
  if (outcome === "solved") return { right: true, line, text: "" };
  const text = answerText(answer, rival);
  if (outcome === "kept") return { right: true, line, text, next: question() };
  // Asking anew takes the move back without calling it wrong.
  if (outcome === "stalled" || outcome === "unknown") exercise.ask({ ...question(), text });
  return { right: false, line, text, advice: { routes } };
}

async function giveUp() {
  if (waiting || isOver()) return;
  const [from, found] = [question(), play.moves];
  exercise.ask({ ...from, legal: [] });
  try {
    await send({ give_up: true });
  } catch (error) {
    exercise.ask(from);
    return exercise.say(/** @type {Error} */ (error).message, "warning");
  }
  if (found.every((move, ply) => play.moves[ply] === move)) {
    await exercise.reveal(play.moves.slice(found.length), tr("Here is the solution."));
  }
  end();
}

function end() {
  if (!play.you) return;
  exercise.close();
  const hadFocus = document.activeElement?.closest(".table");
  for (const part of document.querySelectorAll("[data-when], #hold-wall")) {
    part.toggleAttribute("hidden", part.getAttribute("data-when") !== "over");
  }
  write(byId("task"), winsText(play.wins));
  stepThrough(play, (scene, routes) => {
    board.show(scene);
    board.advise({ routes });
    teacher.shown?.(scene.position);
  });
  const result = resultText(play.you);
  if (play.you.state === "shown") exercise.say(result);
  else exercise.say(`${result} ${tr("The race that is left is yours.")}`, "praise");
  if (hadFocus) byId("onward").focus();
  listener.ended?.();
}
