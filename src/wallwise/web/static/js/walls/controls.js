/** The game page's buttons, menu and dialogs. */

import { byId, html } from "../site/dom.js";
import { handleKey, keyName } from "./keyboard.js";
import { isWall, parsePosition } from "./notation.js";
import { pawnIcon } from "./pieces.js";
import { startGame } from "./start.js";
import { ending, headline, isYou, nameOf, wallText } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./board.js").WallsBoard} Board */
/** @typedef {import("./types.js").Game} Game */

/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);
/** @param {string} id */
const dialog = (id) => byId(id, HTMLDialogElement);

/**
 * @param {Session} session
 * @param {Board} board
 * @param {import("./types.js").Layout} layout
 */
export function wireControls(session, board, layout) {
  let bottomSeat =
    session.game.you !== null && session.game.kind !== "device" ? session.game.you : 0;
  board.setUp(layout, bottomSeat);

  /** @type {Record<string, () => unknown>} */
  const actions = {
    "hold-wall": () => board.holdWall(),
    "turn-wall": () => board.turnWall(),
    "drop-wall": () => board.aimAt(null),
    "place-wall": () => board.choose(),
    undo: () => session.undo(),
    "open-menu": () => openMenu(session),
    "turn-board": () => {
      bottomSeat = (bottomSeat + 1) % layout.starts.length;
      board.setUp(layout, bottomSeat);
    },
    "play-listed": () => board.choose(byId("listed-move", HTMLSelectElement).value),
    "ask-resign": () => askToResign(session.game),
    resign: () => session.resign(),
    again: () => startGame(sameChoices(session.game), button("again")),
    "result-again": () => startGame(sameChoices(session.game), button("result-again")),
  };
  for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", action);
  // These buttons hide themselves, and the keyboard's focus must not be lost with them.
  for (const id of ["hold-wall", "drop-wall", "place-wall"]) {
    button(id).addEventListener("click", () => board.focus());
  }
  // In the race everyone starts on the same edge.
  button("turn-board").hidden = new Set(layout.starts.map((start) => start.slice(1))).size === 1;

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const presses = ["Enter", " "].includes(event.key) && event.target !== document.body;
    if (keyName(event) === "u" && plain && !event.repeat) button("undo").click();
    else if (!presses && event.target !== byId("record")) handleKey(board, event);
  });
}

/**
 * @param {Session} session
 * @param {Board} board
 */
export function drawControls({ game, myTurn, unconfirmed }, board) {
  const holding = board.heldWall !== null;
  byId("turn-controls").hidden = holding;
  byId("wall-controls").hidden = !holding;
  button("undo").disabled = !game.can_undo || unconfirmed !== null;
  button("hold-wall").hidden = game.over;
  button("hold-wall").disabled = !myTurn;
  button("again").hidden = !game.over;
  button("place-wall").disabled = !board.allows(board.heldWall);
}

/** @param {Game} game */
export function showResult(game) {
  byId("result-pawn").replaceChildren(...(game.winner === null ? [] : [pawnIcon(game.winner)]));
  byId("result-title").textContent = headline(game);
  byId("result-text").textContent = ending(game);
  dialog("result").showModal();
}

/** @param {Session} session */
function openMenu({ game, myTurn }) {
  button("ask-resign").hidden = game.over || game.you === null || game.seats[game.you].out;
  // The list serves those who can neither aim at the board nor use its keys.
  byId("move-list").hidden = !myTurn;
  const options = game.legal.map((move) =>
    html("option", { value: move }, isWall(move) ? wallText(move) : `Pawn to ${move}`),
  );
  byId("listed-move").replaceChildren(...options);
  dialog("menu").showModal();
}

/** @param {Game} game */
function askToResign(game) {
  const seat = game.you ?? game.turn;
  byId("resign-title").textContent = isYou(game, seat)
    ? "Resign this game?"
    : `Resign for ${nameOf(game, seat)}?`;
  dialog("menu").close();
  dialog("confirm-resign").showModal();
}

/**
 * @param {Game} game
 * @returns {import("./start.js").Choices}
 */
function sameChoices({ mode, start, seats }) {
  const { stocks, turn } = parsePosition(start);
  const level = seats.find((seat) => seat.ai_level !== null)?.ai_level ?? undefined;
  return { mode, opponent: level ? "ai" : "device", level, stock: stocks[0], first: turn };
}
