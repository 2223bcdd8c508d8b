/** The game page: joins the session, the board and everything around it. */

import { announce, toast } from "../site/announce.js";
import { byId, pageData } from "../site/dom.js";
import { play } from "../site/sound.js";
import { WallsBoard } from "./board.js";
import { aimText } from "./board-words.js";
import { drawClocks, soundWarning, timeWarning } from "./clocks.js";
import { drawControls, wireControls } from "./controls.js";
import { Help } from "./help.js";
import { newsOf } from "./news.js";
import { drawNote, explain } from "./note.js";
import { showReaction, wireReactions } from "./reactions.js";
import { drawResult, showResult } from "./result.js";
import { Review } from "./review.js";
import { drawSeats, setUpSeats } from "./seats.js";
import { Session } from "./session.js";
import { headline, isOnline, otherNames, terms } from "./words.js";

/** @typedef {import("./types.js").Game} Game */

/** Long enough to see the winning move land. */
const RESULT_DELAY_MS = 600;
const TICK_MS = 200;

/** @type {{game: Game, board: import("./types.js").Layout, reactions: string[]}} */
const { game: firstGame, board: layout, reactions } = pageData();
const board = byId("board", WallsBoard);
const session = new Session(firstGame, {
  changed,
  failed,
  reacted: (seat, emoji) => showReaction(session.game, seat, emoji),
});
const review = new Review(session, draw);
const help = new Help(session, board, draw);
const told = { lost: false, takenBack: session.takenBack };

setUpSeats(firstGame);
wireControls(session, board, layout);
board.on("move", (move) => session.play(move));
board.on("refuse", (move) => explain(session, move, { aloud: true }));
board.on("aim", (move) => {
  const { game } = session;
  if (board.held) announce(aimText(board, move, otherNames(game), game.you ?? game.turn));
  drawControls(session, board);
  drawNote(session, board, review.caption ?? help.caption);
});
if (isOnline(firstGame)) {
  byId("terms").textContent = terms(firstGame);
  wireReactions(session, reactions);
  setInterval(tick, TICK_MS);
}
draw();

function draw() {
  review.forgetIfReopened();
  const { game, link } = session;
  const scene = review.scene ?? session.scene;
  board.show(scene);
  board.dataset.ply = String(game.ply);
  const title = link === "lost" && !game.over ? "Reconnecting…" : headline(game);
  byId("headline").textContent = title;
  document.title = `${title} · Walls · Wallwise`;
  drawSeats(game, scene.position);
  drawClocks(session);
  drawControls(session, board);
  drawResult(session);
  drawNote(session, board, review.caption ?? help.caption);
  review.draw();
  help.draw();
}

function tick() {
  drawClocks(session);
  soundWarning(session);
  if (timeWarning(session)) drawNote(session, board, null);
}

/** @param {Game} before */
function changed(before) {
  const { game, link, takenBack } = session;
  draw();
  if (takenBack && takenBack !== told.takenBack) announce(takenBack.text);
  if (told.lost !== (link === "lost")) {
    announce(told.lost ? "Connected again." : "Connection lost. Reconnecting.");
  }
  Object.assign(told, { lost: link === "lost", takenBack });
  const news = newsOf(before, game);
  if (news) announce(news);
  if (isOnline(game) && session.myTurn && before.turn !== game.turn) play("move");
  if (game.over && !before.over) setTimeout(() => showResult(session), RESULT_DELAY_MS);
  if (game.next_game && !before.next_game && game.you !== null) {
    location.assign(`/games/${game.next_game}`);
  }
}

/** @param {string} message */
function failed(message) {
  // An open dialog lies above the toast.
  if (byId("result", HTMLDialogElement).open) byId("result-note").textContent = message;
  else toast(message);
}
