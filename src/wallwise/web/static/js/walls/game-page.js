/** The game page: joins the session, the board and everything around it. */

import { announce, toast } from "../site/announce.js";
import { byId, pageData } from "../site/dom.js";
import { WallsBoard } from "./board.js";
import { drawControls, showResult, wireControls } from "./controls.js";
import { isWall } from "./notation.js";
import { drawNote, explain } from "./note.js";
import { drawRecord, drawSeats } from "./panels.js";
import { Session } from "./session.js";
import { headline, lastMoveText, squareText, wallText } from "./words.js";

/** @typedef {import("./types.js").Game} Game */

/** Long enough to see the winning move land. */
const RESULT_DELAY_MS = 600;

/** @type {{game: Game, board: import("./types.js").Layout}} */
const { game: firstGame, board: layout } = pageData();
const board = byId("board", WallsBoard);
const session = new Session(firstGame, { changed, failed: toast });
let wasLost = false;

wireControls(session, board, layout);
onBoard("move", (move) => session.play(move));
onBoard("refuse", (move) => explain(session, move, { aloud: true }));
onBoard("aim", (move) => {
  if (board.held) {
    announce(isWall(move) ? wallText(move) : squareText(session.game, board, layout.goals, move));
  }
  drawControls(session, board);
  drawNote(session, board);
});
draw();

/**
 * @param {string} type
 * @param {(move: string) => void} listener
 */
function onBoard(type, listener) {
  board.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

function draw() {
  const { game, scene } = session;
  board.show(scene);
  board.dataset.ply = String(game.ply);
  byId("headline").textContent = headline(game);
  document.title = `${headline(game)} · Walls · Wallwise`;
  drawSeats(game, scene.position);
  drawRecord(game);
  drawControls(session, board);
  drawNote(session, board);
}

/** @param {Game} before */
function changed(before) {
  const { game, link } = session;
  draw();
  if (game.ply < before.ply) announce(`Move taken back. ${headline(game)}`);
  if (game.ply > before.ply) announce(`${lastMoveText(game)} ${headline(game)}`);
  if (game.over && !before.over) {
    setTimeout(() => session.game.over && showResult(session.game), RESULT_DELAY_MS);
  }
  if (wasLost !== (link === "lost")) {
    wasLost = !wasLost;
    announce(wasLost ? "Connection lost. Reconnecting." : "Connected again.");
  }
}
