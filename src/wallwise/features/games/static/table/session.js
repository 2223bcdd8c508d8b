/** The page's copy of a game: the server's last word, and a move that it has yet to confirm. */

import { api } from "../../../../web/static/api.js";
import { LiveSocket } from "../../../../web/static/socket.js";
import { tr } from "../../../../web/static/words.js";
import { madeIn, parsePosition, withMove } from "../board/notation.js";
import { withChange } from "./change.js";
import { Undone } from "./undone.js";

/**
 * @typedef {object} Listener
 * @property {(before: Api.GameView) => void} changed
 * @property {(message: string) => void} failed
 * @property {(seat: number, emoji: string) => void} reacted
 */

/** The reason for taking a move back outlasts at least this much of other players' moves. */
const READING_MS = 6000;

export class Session {
  /** @type {"connecting" | "live" | "lost"} */
  link = "connecting";

  /**
   * The move that is on the board, though the server has not yet confirmed it.
   * @type {string | null}
   */
  unconfirmed = null;

  /**
   * Why the last move left the board again.
   * @type {{text: string, at: number} | null}
   */
  takenBack = null;

  /**
   * Kept after the move is taken back, since a later word from the server may still confirm it.
   * @type {{move: string, ply: number} | null}
   */
  #sent = null;

  /**
   * The position in which a move was made before the socket's first word, which it waits for.
   * @type {string | null}
   */
  #heldIn = null;

  /** Undo and Redo wait for one another, since each starts from where the last one ended. */
  #stepping = Promise.resolve();

  /**
   * The socket's last word, which its next change follows. A call's answer may be newer.
   * @type {Api.GameView | null}
   */
  #told = null;

  #heardAt = performance.now();
  #undone;
  #socket;
  #listener;

  /**
   * @param {Api.GameView} game
   * @param {Listener} listener
   */
  constructor(game, listener) {
    this.game = game;
    this.#listener = listener;
    this.#undone = new Undone(game.id);
    this.#socket = new LiveSocket(
      `/api/games/${game.id}/ws`,
      { message: (message) => this.#receive(message), lost: () => this.#lose() },
      { query: () => ({ changes: "true" }) },
    );
  }

  /** How long ago the game's times were true. The device's own date and time play no part. */
  get age() {
    return performance.now() - this.#heardAt;
  }

  get myTurn() {
    const { over, you, turn } = this.game;
    return !over && you === turn && this.link !== "lost" && this.unconfirmed === null;
  }

  get canUndo() {
    return this.game.can_undo && this.unconfirmed === null;
  }

  get canRedo() {
    return this.myTurn && this.#undone.next(this.game) !== null;
  }

  /** The player's own last move while others are to move, and every move made since. */
  get recent() {
    const { recent_moves, you } = this.game;
    const own = recent_moves.findIndex(({ seat }) => seat === you);
    return recent_moves.slice(Math.max(own, 0));
  }

  /** @returns {import("../board/drawing.js").Scene} */
  get scene() {
    const { game, myTurn, unconfirmed: move } = this;
    const position = parsePosition(game.position);
    // By the day, a move that seemed made could be left unsent until the game was lost.
    if (move === null || game.terms.pace === "days") {
      return { position, legal: myTurn ? game.legal : [], recent: this.recent };
    }
    return { position: withMove(position, move), legal: [], recent: madeIn(game.position, move) };
  }

  /** @param {string} move */
  play(move) {
    if (!this.myTurn) return;
    this.unconfirmed = move;
    this.#undone.clear();
    this.takenBack = null;
    this.#sent = { move, ply: this.game.ply };
    if (this.link === "live") this.#socket.send({ type: "move", ...this.#sent });
    else this.#heldIn = this.game.position;
    this.#listener.changed(this.game);
  }

  /** @param {string} emoji */
  react(emoji) {
    this.#socket.send({ type: "react", emoji });
  }

  undo() {
    this.#stepping = this.#stepping.then(async () => {
      if (!this.canUndo) return;
      const before = this.game;
      const after = await this.#ask("POST", "undo", { ply: before.ply });
      if (after) this.#undone.push(before, after);
      this.#listener.changed(this.game);
    });
  }

  redo() {
    this.#stepping = this.#stepping.then(async () => {
      if (!this.canRedo) return;
      const moves = this.#undone.next(this.game);
      if (await this.#ask("POST", "redo", { ply: this.game.ply, moves })) this.#undone.pop();
      this.#listener.changed(this.game);
    });
  }

  resign() {
    return this.#ask("POST", "resign");
  }

  /** @param {boolean} wanted */
  wishRematch(wanted) {
    return this.#ask(wanted ? "POST" : "DELETE", "rematch");
  }

  /**
   * @param {string} method
   * @param {string} action
   * @param {object} [body]
   * @returns {Promise<Api.GameView | null>} null if it failed, which the player has then been told
   */
  async #ask(method, action, body) {
    try {
      const game = await api(method, `/api/games/${this.game.id}/${action}`, body);
      this.#accept(game);
      return game;
    } catch (error) {
      this.#listener.failed(/** @type {Error} */ (error).message);
      return null;
    }
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "game" || message.type === "change") {
      this.#told = message.type === "game" ? message : withChange(this.#told, message);
      if (this.#told === null) {
        this.#socket.reopen(); // a new socket begins with the whole game
        return this.#lose();
      }
      this.link = "live";
      this.#accept(this.#told);
    } else if (message.type === "reaction") {
      this.#listener.reacted(message.seat, message.emoji);
    } else if (message.type === "error" && this.#sent) {
      this.#takeBack(message.message);
      this.#sent = null;
      this.#listener.changed(this.game);
    } else if (message.type === "error") {
      this.#listener.failed(message.message);
    }
  }

  #lose() {
    this.link = "lost";
    if (this.unconfirmed) this.#takeBack(tr("The connection dropped before it was confirmed."));
    this.#listener.changed(this.game);
  }

  /** @param {Api.GameView} game */
  #accept(game) {
    const before = this.game;
    if (game.version >= before.version) {
      this.game = game;
      this.#heardAt = performance.now();
      this.#settleMove(game.ply !== before.ply || game.over !== before.over);
    }
    if (this.link === "live" && this.#heldIn !== null) this.#sendHeld();
    this.#listener.changed(before);
  }

  /** The page may have come from the browser's history, with a game that has gone on since. */
  #sendHeld() {
    const stands = this.#heldIn === this.game.position;
    this.#heldIn = null;
    if (this.unconfirmed && stands) this.#socket.send({ type: "move", ...this.#sent });
    else if (this.unconfirmed) this.#takeBack(tr("The game had moved on."));
  }

  /** @param {boolean} movedOn */
  #settleMove(movedOn) {
    const { moves, seats, you } = this.game;
    if (this.#sent && moves[this.#sent.ply] === this.#sent.move) {
      this.#sent = this.unconfirmed = this.takenBack = null;
    } else if (movedOn && this.unconfirmed) {
      const late = you !== null && seats[you].out_reason === "time";
      this.#takeBack(
        late ? tr("It came too late: your time had run out.") : tr("The game had moved on."),
      );
    } else if (movedOn && this.takenBack && performance.now() - this.takenBack.at > READING_MS) {
      this.takenBack = null;
    }
  }

  /** @param {string} reason */
  #takeBack(reason) {
    this.unconfirmed = null;
    const move = this.#sent?.move ?? "";
    const text = `${tr("Your move {move} was taken back.", { move })} ${reason}`;
    this.takenBack = { text, at: performance.now() };
  }
}
