/** The hub: a new puzzle, the last one, and for a newcomer the tutorial. */

import { byId } from "../../../web/static/dom.js";
import { countMoves } from "../../lights/static/board/describe.js";
import { hasSolvedAny, lastPuzzle, savedLesson, savedOptions } from "../../lights/static/save.js";
import { whenSavesMayHaveChanged } from "../../lights/static/shown-again.js";

const form = byId("choose", HTMLFormElement);

function offerLastPuzzle() {
  const puzzle = lastPuzzle();
  const link = byId("continue", HTMLAnchorElement);
  link.hidden = !puzzle || puzzle.solved;
  if (!puzzle) return;
  link.href = `/lights/play/${encodeURIComponent(puzzle.code)}`;
  const progress = puzzle.moves ? `${countMoves(puzzle.moves.length)} in` : "not started";
  byId("continue-detail").textContent = `${puzzle.name} · ${progress}`;
}

/** Until the player has finished it, or has solved a puzzle without it. */
function offerTutorial() {
  const link = byId("learn", HTMLAnchorElement);
  const [solved, lessons] = [savedLesson(), Number(link.dataset.lessons)];
  link.hidden = solved >= lessons || hasSolvedAny();
  link.search = solved ? `?lesson=${solved + 1}` : "";
  byId("learn-detail").textContent = solved
    ? `Go on with lesson ${solved + 1} of ${lessons}`
    : `New here? ${lessons} tiny puzzles teach every rule`;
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
