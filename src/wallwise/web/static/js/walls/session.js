/** The page's copy of a game: the server's last word, and a move that it has yet to confirm. */

import { api } from "../site/api.js";
import { LiveSocket } from "../site/socket.js";
import { isWall, parsePosition, withMove } from "./notation.js";

/** @typedef {import("./types.js").Game} Game */

export class Session {
  /** @type {"connecting" | "live" | "lost"} */
  link = "connecting";

  /** @type {string | null} */
  unconfirmed = null;

  #socket;
  #listener;

  /**
   * @param {Game} game
   * @param {{changed(before: Game): void, failed(message: string): void}} listener
   */
  constructor(game, listener) {
    this.game = game;
    this.#listener = listener;
    this.#socket = new LiveSocket(`/api/games/${game.id}/ws`, {
      message: (message) => this.#receive(message),
      lost: () => {
        this.link = "lost";
        this.#takeBack();
      },
    });
  }

  get myTurn() {
    const { over, you, turn } = this.game;
    return !over && you === turn && this.link === "live" && this.unconfirmed === null;
  }

  /** @returns {import("./drawing.js").Scene} */
  get scene() {
    const position = parsePosition(this.game.position);
    const move = this.unconfirmed;
    if (move === null) {
      return { position, legal: this.myTurn ? this.game.legal : [], lastMove: this.game.last_move };
    }
    const from = isWall(move) ? null : position.pawns[position.turn];
    const lastMove = { seat: position.turn, move, from };
    return { position: withMove(position, move), legal: [], lastMove };
  }

  /** @param {string} move */
  play(move) {
    if (!this.myTurn) return;
    this.unconfirmed = move;
    this.#socket.send({ type: "move", ply: this.game.ply, move });
    this.#listener.changed(this.game);
  }

  undo() {
    return this.#post("undo", { ply: this.game.ply });
  }

  resign() {
    return this.#post("resign");
  }

  /**
   * @param {string} action
   * @param {object} [body]
   */
  async #post(action, body) {
    try {
      this.#accept(await api("POST", `/api/games/${this.game.id}/${action}`, body));
    } catch (error) {
      this.#listener.failed(/** @type {Error} */ (error).message);
    }
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "game") {
      this.link = "live";
      this.#accept(message);
    } else if (message.type === "error") {
      this.#takeBack();
      this.#listener.failed(message.message);
    }
  }

  /** @param {Game} game */
  #accept(game) {
    const before = this.game;
    if (game.version >= before.version) this.game = game;
    if (this.game.ply !== before.ply || this.game.over) this.unconfirmed = null;
    this.#listener.changed(before);
  }

  #takeBack() {
    this.unconfirmed = null;
    this.#listener.changed(this.game);
  }
}
