/** The page that picks a size and a difficulty, or continues the last puzzle. */

import { byId } from "../site/dom.js";
import { countMoves } from "./describe.js";
import { lastPuzzle, savedOptions } from "./save.js";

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

for (const [name, value] of Object.entries(savedOptions() ?? {})) {
  const choices = form.elements.namedItem(name);
  if (choices instanceof RadioNodeList) choices.value = String(value);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { rows, columns, difficulty } = Object.fromEntries(new FormData(form));
  location.assign(`/lights/new?size=${rows}x${columns}&difficulty=${difficulty}`);
});

// Also fires when Back restores the page as it was left.
addEventListener("pageshow", offerLastPuzzle);
offerLastPuzzle();
