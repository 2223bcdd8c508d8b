/** The hub: a new puzzle, the last one, and for a newcomer the tutorial. */

import { byId, html } from "../../../web/static/dom.js";
import { tr, trc, trn } from "../../../web/static/words.js";
import { hasSolvedAny, lastPuzzle, savedLesson, savedOptions } from "../../lights/static/save.js";
import { whenSavesMayHaveChanged } from "../../lights/static/shown-again.js";

/** @type {Record<string, string>} */
const GRADE_NAMES = {
  Easy: trc("puzzle", "Easy"),
  Medium: trc("puzzle", "Medium"),
  Hard: trc("puzzle", "Hard"),
};

const form = byId("choose", HTMLFormElement);

function offerLastPuzzle() {
  const puzzle = lastPuzzle();
  const link = byId("continue", HTMLAnchorElement);
  link.hidden = !puzzle || puzzle.solved;
  if (!puzzle) return;
  link.href = `/lights/play/${encodeURIComponent(puzzle.code)}`;
  const progress = puzzle.moves
    ? trn("{count} move in", "{count} moves in", puzzle.moves.length)
    : trc("puzzle", "not started");
  byId("continue-detail").replaceChildren(shownName(puzzle.name), ` · ${progress}`);
}

/** @param {string} saved An author's title, or else the size and the grade, in English. */
function shownName(saved) {
  const [, size, grade] = /^(\d+ × \d+) · (Easy|Medium|Hard)$/.exec(saved) ?? [];
  return size ? `${size} · ${GRADE_NAMES[grade]}` : html("bdi", {}, saved);
}

/** Until the player has finished it, or has solved a puzzle without it. */
function offerTutorial() {
  const link = byId("learn", HTMLAnchorElement);
  const solved = Math.max(savedLesson(), Number(link.dataset.done));
  const lessons = Number(link.dataset.lessons);
  link.hidden = solved >= lessons || hasSolvedAny() || "hasResults" in link.dataset;
  link.search = solved ? `?lesson=${solved + 1}` : "";
  byId("learn-detail").textContent = solved
    ? tr("Go on with lesson {lesson} of {lessons}", { lesson: solved + 1, lessons })
    : trn(
        "New here? {count} tiny puzzle teaches every rule",
        "New here? {count} tiny puzzles teach every rule",
        lessons,
      );
}

for (const [name, value] of Object.entries(savedOptions() ?? {})) {
  const choices = form.elements.namedItem(name);
  if (choices instanceof RadioNodeList) choices.value = String(value);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { rows, columns, difficulty } = Object.fromEntries(new FormData(form));
  location.assign(`/lights/new?size=${rows}x${columns}&difficulty=${difficulty}`);
});

for (const offer of [offerLastPuzzle, offerTutorial]) {
  whenSavesMayHaveChanged(offer);
  offer();
}
