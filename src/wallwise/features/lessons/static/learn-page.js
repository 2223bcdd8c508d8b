/** The lessons, one after another. The page was given the answer to every move. */

import { announce } from "../../../web/static/announce.js";
import { byId, pageData, setAttributes, write } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { heldWallText } from "../../games/static/board/board-words.js";
import { isWall, named } from "../../games/static/board/notation.js";
import { whyRefused } from "../../games/static/board/refusals.js";
import { board, openExercise } from "../../games/static/exercise/frame.js";
import { startGame } from "../../games/static/start.js";
import { isDone, noteDone, noteKept } from "./walls-progress.js";
import { FAULTS, howToMove, routesText } from "./words.js";

/**
 * @typedef {object} Turn
 * @property {string} position
 * @property {string[][]} routes
 * @property {Record<string, [line: string[], fault: string | null]>} answers by legal move
 *
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} title
 * @property {string} task
 * @property {string} moral
 * @property {boolean} starred
 * @property {string | null} in_hand
 * @property {import("../../games/static/types.js").Layout} board
 * @property {Turn[]} turns
 */

/** @type {{lessons: Lesson[], names: (string | null)[], done: string[], first_game: Api.NewGame}} */
const { lessons, names, done, first_game } = pageData();
const exercise = openExercise({ names, judge, refusal, solved });
const choices = [...byId("lessons").querySelectorAll("button")];
let [lesson] = lessons;

noteKept(done);
for (const [index, choice] of choices.entries()) choice.addEventListener("click", () => go(index));
byId("open-menu").addEventListener("click", openMenu);
byId("hint").addEventListener("click", hint);
byId("next").addEventListener("click", () => go(lessons.indexOf(lesson) + 1));
byId("play").addEventListener("click", () =>
  startGame(first_game, byId("play", HTMLButtonElement)),
);

const linked = Number(new URLSearchParams(location.search).get("lesson"));
const firstUndone = lessons.findIndex(({ name }) => !isDone(name));
open(linked ? linked - 1 : Math.max(firstUndone, 0));

/** @param {number} index */
function go(index) {
  byId("menu", HTMLDialogElement).close();
  announce(`${lessons[index].title}. ${lessons[index].task}`);
  open(index);
  board.focus();
}

/** @param {number} index */
function open(index) {
  lesson = lessons[index];
  const place = { lesson: index + 1, lessons: lessons.length };
  history.replaceState(null, "", `?lesson=${place.lesson}`);
  document.title = `${lesson.title} · ${tr("Learn Walls")} · Wallwise`;
  write(byId("progress"), tr("Lesson {lesson} of {lessons}", place));
  write(byId("title"), lesson.title);
  write(byId("task"), lesson.task);
  offer(hasWall() ? ["hint", "hold-wall"] : ["hint"]);
  exercise.setUp(lesson.board, 0);
  const [turn] = lesson.turns;
  const advice = lesson.starred ? star(turn) : {};
  exercise.ask({ ...questionOf(turn), advice, text: controls() });
  if (lesson.in_hand) board.aimAt(lesson.in_hand, { held: true });
}

/** @type {import("../../games/static/exercise/exercise.js").Teacher["judge"]} */
function judge(move, question) {
  const turn = turnAt(question);
  const [line, fault] = turn.answers[move];
  if (fault) {
    question.advice = { ...question.advice, routes: turn.routes };
    return { right: false, line, text: `${FAULTS[fault]} ${tr("Try again.")}` };
  }
  const next = lesson.turns[lesson.turns.indexOf(turn) + 1];
  return next
    ? { right: true, line, text: tr("Good. Your turn again."), next: questionOf(next) }
    : { right: true, line, text: lesson.moral };
}

/** @param {string} move @param {{position: string}} question */
async function refusal(move, { position }) {
  if (!hasWall()) return controls();
  const cause = await whyRefused(position, move, names);
  return board.heldWall ? `${cause} ${heldWallText()}` : cause;
}

function solved() {
  noteDone(lesson.name);
  const [onward, ...others] = lesson === lessons.at(-1) ? ["play", "puzzles"] : ["next"];
  offer([onward, ...others]);
  byId(onward).focus();
}

function hint() {
  if (!exercise.question) return;
  const turn = turnAt(exercise.question);
  const advice = { ...star(turn), routes: turn.routes };
  const starred = tr("The star is on {move}.", { move: named(advice.move) });
  exercise.ask({ ...exercise.question, advice, text: `${starred} ${routesText(turn.routes)}` });
  board.focus();
}

function openMenu() {
  for (const [index, choice] of choices.entries()) {
    setAttributes(choice, { "aria-current": lessons[index] === lesson && "step" });
    choice.querySelector(".done")?.toggleAttribute("hidden", !isDone(lessons[index].name));
  }
  byId("menu", HTMLDialogElement).showModal();
}

/** @param {string[]} wanted the ids of the buttons to show */
function offer(wanted) {
  for (const button of byId("turn-controls").children) {
    button.toggleAttribute("hidden", !wanted.includes(button.id));
  }
}

function hasWall() {
  return Object.keys(lesson.turns[0].answers).some(isWall);
}

function controls() {
  return howToMove({ starred: lesson.starred, walls: hasWall() });
}

/** @param {{position: string}} question */
function turnAt({ position }) {
  return lesson.turns.filter((turn) => turn.position === position)[0];
}

/** @param {Turn} turn */
function questionOf({ position, answers }) {
  return { position, legal: Object.keys(answers) };
}

/** @param {Turn} turn */
function star({ answers }) {
  const [move] = Object.keys(answers).filter((move) => answers[move][1] === null);
  return { move, seat: 0 };
}
