/**
 * In a game by the day, a chosen move waits on the board until its player sends it.
 * A wall in hand is already waiting, so Send sends it with no second question.
 */

import { announce } from "../../../../web/static/announce.js";
import { byId } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { named } from "../board/notation.js";

export class Confirmation {
  /** @type {{move: string, ply: number} | null} */
  #chosen = null;
  #session;
  #board;
  #changed;

  /**
   * @param {import("../table/session.js").Session} session
   * @param {import("../board/board.js").WallsBoard} board
   * @param {() => void} changed
   */
  constructor(session, board, changed) {
    this.#session = session;
    this.#board = board;
    this.#changed = changed;
    board.on("move", (move) => this.#choose(move));
    board.on("aim", () => board.heldWall && this.#chosen && this.#drop());
    // The button's first listener has chosen the wall in hand by now.
    byId("place-wall").addEventListener("click", () => this.#send());
    byId("drop-wall").addEventListener("click", () => this.#takeBack());
    // In the capture phase, ahead of the board's own use of the keys.
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
    addEventListener("beforeunload", (event) => this.move !== null && event.preventDefault());
  }

  /** The move that the server does not have yet: chosen, or on its way. */
  get move() {
    return this.#session.unconfirmed ?? this.#waiting;
  }

  /** A choice outlasts a lost connection, but not a move from another device. */
  get #waiting() {
    const { ply, over } = this.#session.game;
    return this.#chosen?.ply === ply && !over ? this.#chosen.move : null;
  }

  /** @param {string} move */
  #choose(move) {
    this.#chosen = { move, ply: this.#session.game.ply };
    this.#session.takenBack = null;
    this.#board.aimAt(null);
    this.#changed();
    announce(
      tr("Not sent yet: {move}. Enter sends it, Escape takes it back.", { move: named(move) }),
    );
  }

  #send() {
    const move = this.#waiting;
    if (move === null || !this.#session.myTurn) return;
    this.#chosen = null;
    this.#session.play(move);
  }

  #takeBack() {
    if (this.#waiting !== null) announce(tr("Move taken back."));
    this.#drop();
  }

  #drop() {
    this.#chosen = null;
    this.#changed();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (this.#waiting === null || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") return this.#takeBack();
    const onBoard = event.target === this.#board || event.target === document.body;
    if (!["Enter", " "].includes(event.key) || !onBoard || this.#board.held) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down must not both choose and send.
    if (!event.repeat) this.#send();
  }
}
