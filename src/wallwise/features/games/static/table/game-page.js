/** The game page: joins the session, the board and everything around it. */

import { announce, toast } from "../../../../web/static/announce.js";
import { byId, pageData } from "../../../../web/static/dom.js";
import { play } from "../../../../web/static/sound.js";
import { tr } from "../../../../web/static/words.js";
import { WallsBoard } from "../board/board.js";
import { aimText } from "../board/board-words.js";
import { Confirmation } from "../days/confirmation.js";
import { NextGame } from "../days/next-game.js";
import { askGuestForPassword } from "../days/password.js";
import { headlineParts, otherNames } from "../words.js";
import { drawClocks, soundWarning } from "./clocks.js";
import { drawControls, wireControls } from "./controls.js";
import { drawHeadline } from "./headline.js";
import { Help } from "./help.js";
import { newsOf } from "./news.js";
import { drawNote, explain, refreshNote } from "./note.js";
import { showReaction, wireReactions } from "./reactions.js";
import { Replay } from "./replay.js";
import { drawResult, showFailure, showResult } from "./result.js";
import { drawSeats, setUpSeats } from "./seats.js";
import { Session } from "./session.js";

/** Long enough to see the winning move land. */
const RESULT_DELAY_MS = 600;
const TICK_MS = 200;
const SLOW_TICK_MS = 5000;

/**
 * @type {{game: Api.GameView, board: import("../types.js").Layout, limits: import("../types.js").Limits,
 *   reactions: string[]}}
 */
const { game: firstGame, board: layout, limits, reactions } = pageData();
const pageTitle = document.title;
const board = byId("board", WallsBoard);
const session = new Session(firstGame, {
  changed,
  failed,
  reacted: (seat, emoji) => showReaction(session.game, seat, emoji),
});
const replay = new Replay(session, draw);
const help = new Help(session, board, draw);
const told = { lost: false, takenBack: session.takenBack };

setUpSeats(firstGame);
wireControls(session, board, layout);
const ownByTheDay = firstGame.terms.pace === "days" && firstGame.you !== null;
const confirmation = ownByTheDay ? new Confirmation(session, board, draw) : null;
const nextGame = ownByTheDay ? new NextGame(session, draw) : null;
if (!confirmation) board.on("move", (move) => session.play(move));
board.on("refuse", (move) => explain(session, move, { aloud: true }));
board.on("aim", (move) => {
  const { game } = session;
  if (board.held) announce(aimText(board, move, otherNames(game), game.you ?? game.turn));
  drawControls(session, board, limits);
  drawNote(session, board, replay.caption ?? help.caption);
  if (board.heldWall && !board.allows(move)) explain(session, move, { aloud: true });
});
if (firstGame.terms.online) wireReactions(session, reactions);
if (firstGame.terms.pace === "live") setInterval(tick, TICK_MS);
if (firstGame.terms.pace === "days") setInterval(drawClocks, SLOW_TICK_MS, session, limits);
if (ownByTheDay && !firstGame.over) askGuestForPassword();
draw();

function draw() {
  replay.forgetIfReopened();
  const { game, link } = session;
  const scene = replay.scene ?? session.scene;
  board.show(scene);
  board.showPending(confirmation?.move ?? null);
  Object.assign(board.dataset, { ply: game.ply, link });
  const title = link === "lost" && !game.over ? [tr("Reconnecting…")] : headlineParts(game);
  drawHeadline(byId("headline"), title);
  document.title = `${title.join("")} · ${pageTitle}`;
  drawSeats(game, scene.position);
  drawClocks(session, limits);
  drawControls(session, board, limits);
  nextGame?.draw();
  drawResult(session);
  drawNote(session, board, replay.caption ?? help.caption);
  replay.draw();
  help.draw();
}

function tick() {
  drawClocks(session, limits);
  soundWarning(session);
  refreshNote(session);
}

/** @param {Api.GameView} before */
function changed(before) {
  const { game, link, takenBack } = session;
  draw();
  // For the scripts of later features, which this one cannot import.
  document.dispatchEvent(new CustomEvent("wallwise:game", { detail: game }));
  if (takenBack && takenBack !== told.takenBack) announce(takenBack.text);
  if (told.lost !== (link === "lost")) {
    announce(told.lost ? tr("Connected again.") : tr("Connection lost. Reconnecting."));
  }
  Object.assign(told, { lost: link === "lost", takenBack });
  const news = newsOf(before, game);
  if (news) announce(news);
  if (game.terms.online && session.myTurn && before.turn !== game.turn) play("move");
  if (game.over && !before.over) setTimeout(() => showResult(session), RESULT_DELAY_MS);
  const asks = (/** @type {Api.GameView} */ one) => one.seats[one.you ?? 0].wants_rematch;
  if (ownByTheDay && asks(before) && !asks(game) && !game.next_game) {
    failed(tr("Your request for a rematch has ended without a game."));
  }
  if (game.next_game && !before.next_game && game.you !== null) {
    location.assign(`/games/${game.next_game}`);
  }
}

/** @param {string} message */
function failed(message) {
  // An open dialog lies above the toast.
  if (byId("result", HTMLDialogElement).open) showFailure(message);
  else toast(message);
}
