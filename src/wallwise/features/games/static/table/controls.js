/** The game page's buttons, menu and dialogs. */

import { toast } from "../../../../web/static/announce.js";
import { byId, html, pageData, wireButtons } from "../../../../web/static/dom.js";
import { canShare, copy, share } from "../../../../web/static/share.js";
import { isMuted, setMuted } from "../../../../web/static/sound.js";
import { tr } from "../../../../web/static/words.js";
import { wallText } from "../board/board-words.js";
import { handleKey, keyName } from "../board/keyboard.js";
import { isWall } from "../board/notation.js";
import { drawWallControls, wireWallControls } from "../board/wall-controls.js";
import { startGame } from "../start.js";
import { isYou, modeTitle, resignText } from "../words.js";
import { recall, remember } from "./memory.js";
import { showResult } from "./result.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../board/board.js").WallsBoard} Board */

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = { u: "undo", y: "redo", h: "hint" };

/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);
/** @param {string} id */
const dialog = (id) => byId(id, HTMLDialogElement);

/**
 * @param {Session} session
 * @param {Board} board
 * @param {import("../types.js").Layout} layout
 */
export function wireControls(session, board, layout) {
  const { id: gameId, you, terms } = session.game;
  const turnedTo = recall(gameId).bottomSeat ?? -1;
  const ownSeat = you !== null && !terms.one_device ? you : 0;
  let bottomSeat = layout.starts[turnedTo] ? turnedTo : ownSeat;
  board.setUp(layout, bottomSeat);

  /** @type {Record<string, () => unknown>} */
  const actions = {
    undo: () => session.undo(),
    redo: () => session.redo(),
    "open-menu": () => openMenu(session),
    "turn-board": () => {
      bottomSeat = (bottomSeat + 1) % layout.starts.length;
      board.setUp(layout, bottomSeat);
      remember(gameId, { bottomSeat });
    },
    "play-listed": () => board.choose(byId("listed-move", HTMLSelectElement).value),
    "ask-resign": () => askToResign(session.game),
    resign: () => session.resign(),
    share: () => shareGame(session.game),
    "menu-share": () => shareGame(session.game),
    "result-share": () => shareGame(session.game),
    "open-result": () => showResult(session),
    again: () => playAgain(session, button("again")),
    "result-again": () => playAgain(session, button("result-again")),
    "skill-up": () => playOtherSkill(session.game, button("skill-up")),
    "skill-down": () => playOtherSkill(session.game, button("skill-down")),
  };
  wireButtons(actions);
  byId("seats").addEventListener("click", (event) => askBeforeLeaving(session.game, event));
  byId("leave-to").addEventListener("click", () => dialog("confirm-leave").close());
  wireWallControls(board);
  const sound = byId("sound", HTMLInputElement);
  sound.checked = !isMuted();
  sound.addEventListener("change", () => setMuted(!sound.checked));
  // In the race everyone starts on the same edge.
  button("turn-board").hidden = new Set(layout.starts.map((start) => start.slice(1))).size === 1;

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const presses = ["Enter", " "].includes(event.key) && event.target !== document.body;
    const id = plain && !event.repeat && BUTTON_OF_KEY[keyName(event)];
    if (id && !button(id).hidden) button(id).click();
    else if (!presses && event.target !== byId("record")) handleKey(board, event);
  });
}

/**
 * @param {Session} session
 * @param {Board} board
 * @param {import("../types.js").Limits} limits
 */
export function drawControls(session, board, limits) {
  const { game } = session;
  const focused = document.activeElement;
  drawWallControls(board);
  const playing = isPlaying(game);
  const { paired } = game.terms;
  button("undo").hidden = button("redo").hidden = !game.terms.help_allowed || game.you === null;
  button("undo").setAttribute("aria-disabled", String(!session.canUndo));
  button("redo").setAttribute("aria-disabled", String(!session.canRedo));
  button("react").hidden = !game.terms.online;
  // By the day, the way to the next game takes their place between turns.
  byId("wall-controls").hidden = !playing || (game.terms.pace === "days" && game.turn !== game.you);
  byId("new-game").hidden = playing || (game.over && game.you !== null && !paired);
  button("open-result").hidden = !game.over || !game.terms.online || paired;
  byId("open-review").hidden = !game.over;
  button("again").hidden = !game.over || paired || (game.you === null && game.next_game === null);
  button("ask-resign").hidden = !playing;
  // A player holds one live seat at a time, and would only be away while the clock ran.
  byId("menu-new-game").hidden = isOnTheClock(game);
  button("share").hidden = game.you !== null || game.over; // The menu always has it.
  // The price can change while the question is open.
  byId("resign-text").textContent = resignText(game, limits);
  if (!playing) dialog("confirm-resign").close();
  if (focused?.closest(".table [hidden]")) board.focus();
}

/** @param {Api.GameView} game */
const isPlaying = ({ over, you, seats }) => !over && you !== null && !seats[you].out;

/** @param {Api.GameView} game */
const isOnTheClock = (game) => isPlaying(game) && game.terms.pace === "live";

/**
 * Even a new tab hides a phone's board, so a name asks before it leads out of a live game.
 * @param {Api.GameView} game
 * @param {MouseEvent} event
 */
function askBeforeLeaving(game, event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !isOnTheClock(game)) return;
  event.preventDefault();
  byId("leave-to", HTMLAnchorElement).href = link.href;
  dialog("confirm-leave").showModal();
}

/** @param {Api.GameView} game */
function shareGame({ mode, over }) {
  const values = { mode: modeTitle(mode) };
  const text = over
    ? tr("See this game of Walls: {mode}", values)
    : tr("Watch this game of Walls: {mode}", values);
  dialog("menu").close();
  const url = pageData().link;
  return canShare() ? share({ url, text }) : copy(url);
}

/**
 * @param {Session} session
 * @param {HTMLButtonElement} pressed
 */
async function playAgain(session, pressed) {
  const { game } = session;
  if (!game.terms.online) return startGame(sameChoices(game), pressed);
  if (game.next_game !== null) return location.assign(`/games/${game.next_game}`);
  if (game.you === null) return;
  const wanted = !game.seats[game.you].wants_rematch;
  const after = await session.wishRematch(wanted);
  // By the day it is a challenge, and those can be refused in advance.
  if (wanted && after?.next_game === null && !after.seats[game.you].wants_rematch) {
    toast(tr("The rematch was declined."));
  }
}

/**
 * @param {Api.GameView} game
 * @param {HTMLButtonElement} pressed
 */
function playOtherSkill(game, pressed) {
  return startGame({ ...sameChoices(game), skill: Number(pressed.value) }, pressed);
}

/** @param {Session} session */
function openMenu({ game, myTurn }) {
  // The list serves those who can neither aim at the board nor use its keys.
  byId("move-list").hidden = !myTurn;
  const options = game.legal.map((move) =>
    html("option", { value: move }, isWall(move) ? wallText(move) : tr("Pawn to {move}", { move })),
  );
  byId("listed-move").replaceChildren(...options);
  dialog("menu").showModal();
}

/** @param {Api.GameView} game */
function askToResign(game) {
  const seat = game.you ?? game.turn;
  byId("resign-title").textContent = isYou(game, seat)
    ? tr("Resign this game?")
    : tr("Resign for {name}?", { name: game.seats[seat].name });
  dialog("menu").close();
  dialog("confirm-resign").showModal();
}

/**
 * @param {Api.GameView} game
 * @returns {Api.NewGame}
 */
function sameChoices({ start, seats }) {
  const skill = seats[1].ai_skill;
  return { start, opponent: skill ? "ai" : "device", skill };
}
