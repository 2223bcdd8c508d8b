/** The page that plays one level: its save, and what it shows once the player is out. */

import { announce } from "../site/announce.js";
import { byId, pageData } from "../site/dom.js";
import { LightsBoard } from "./board.js";
import { throwConfetti } from "./confetti.js";
import { connectControls } from "./controls.js";
import { describeResult } from "./describe.js";
import { Play } from "./play.js";
import { savedMoves, savePuzzle } from "./save.js";

/** @type {{code: string, name: string, level: import("./level.js").Level}} */
const { code, name, level } = pageData();
const play = new Play(level, savedMoves(code));

function showResult() {
  const { moves, escaped } = play.walk;
  byId("game").classList.toggle("solved", escaped);
  byId("result-title").textContent = moves.length === level.par ? "Perfect!" : "You’re out!";
  byId("result-text").textContent = describeResult(moves.length, level.par);
}

function save() {
  savePuzzle({ code, name, moves: play.walk.moves, solved: play.walk.escaped });
}

connectControls(play);
showResult();
save();

play.listen((walk, event) => {
  if (event.type === "bump") return;
  showResult();
  save();
  if (!walk.escaped) return;
  announce(describeResult(walk.moves.length, level.par));
  throwConfetti(byId("board", LightsBoard), level.colors);
  byId("next").focus({ preventScroll: true });
});
