/** The lines tried from one position, and what the engine says of the position on show. */

import { ApiError, api } from "../../../web/static/api.js";
import { madeIn, withMove } from "../../games/static/board/notation.js";
import { drawable, opening, setupOf, textOf } from "./boards.js";

/** @import { Tried } from "./link.js" */

/** Sweeping through a line asks the engine nothing until it rests this long. */
const REST_MS = 80;
const KEPT_LINES = 20;

/**
 * @param {string} position
 * @param {string[]} [moves]
 * @returns {Promise<Api.PlayedLine>}
 */
export const playLine = (position, moves) => api("POST", "/api/walls/line", { position, moves });

/**
 * @param {string[]} line
 * @param {string[]} stem
 */
const beginsWith = (line, stem) => stem.every((move, index) => line[index] === move);

export class Lines {
  /** @type {string[]} */
  moves = [];
  positions = [textOf(opening("duel"))];
  ply = 0;

  /**
   * A move that is on the board while the server is asked where it leads.
   * @type {{move: string} | null}
   */
  pending = null;

  /**
   * Why nothing can be said of the position on show.
   * @type {string | null}
   */
  problem = null;

  /** Whether the server has refused the position itself. */
  illegal = false;

  /** @type {string[][]} */
  #others = [];
  /**
   * Kept as it was asked for until the server has read it, so that a failure loses none of it.
   * @type {Tried | null}
   */
  #unread = null;
  /** @type {Map<string, string[]>} */
  #legal = new Map();
  /** @type {Map<string, Api.Analysis>} */
  #analyses = new Map();
  #restTimer = 0;
  #listener;

  /**
   * @param {{changed: () => void, moved: () => void, answered: () => void,
   *   failed: (message: string) => void, illegal: (text: string) => void}} listener
   */
  constructor(listener) {
    this.#listener = listener;
  }

  get position() {
    return this.positions[this.ply];
  }

  get ready() {
    return this.#unread === null;
  }

  get analysis() {
    return this.pending || !this.ready ? undefined : this.#analyses.get(this.position);
  }

  /** @returns {Tried} */
  get tried() {
    const { positions, moves, ply } = this;
    return this.#unread ?? { position: positions[0], moves, ply, others: this.#others };
  }

  /** The other moves that were tried here, the latest first. */
  get sideMoves() {
    const stem = this.moves.slice(0, this.ply);
    const next = this.#others.filter((one) => beginsWith(one, stem)).map((one) => one[this.ply]);
    return [...new Set(next)].filter((move) => move && move !== this.moves[this.ply]);
  }

  /** @returns {import("../../games/static/board/drawing.js").Scene} */
  get scene() {
    const { moves, pending, ply, positions } = this;
    const position = setupOf(this.position);
    if (pending) {
      const recent = madeIn(this.position, pending.move);
      return { position: withMove(position, pending.move), legal: [], recent };
    }
    const legal = (this.ready && this.#legal.get(this.position)) || [];
    return { position, legal, recent: madeIn(positions[ply - 1], moves[ply - 1]) };
  }

  /** @param {Tried} tried */
  async open(tried) {
    [this.#unread, this.illegal] = [tried, false];
    this.positions = [textOf(drawable(tried.position) ?? opening("duel"))];
    [this.moves, this.#others, this.ply, this.pending, this.problem] = [[], [], 0, null, null];
    this.#listener.changed();
    try {
      const line = await playLine(tried.position, tried.moves);
      if (this.#unread !== tried) return;
      this.#unread = null;
      this.#others = tried.others ?? [];
      this.#show(line, tried.ply ?? line.moves.length);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (this.#unread !== tried) return;
      this.illegal = error.code === "invalid_position";
      this.#report(error);
      if (this.illegal) this.#listener.illegal(tried.position);
    }
  }

  /** @param {number} ply */
  go(ply) {
    if (!this.ready) return;
    this.ply = Math.min(Math.max(ply, 0), this.moves.length);
    this.pending = this.problem = null;
    clearTimeout(this.#restTimer);
    if (!this.analysis) this.#restTimer = setTimeout(() => this.#ask(), REST_MS);
    this.#listener.moved();
  }

  /**
   * The line that it leaves is kept, and a move that was tried before brings its line back.
   * @param {string} move
   */
  async play(move) {
    if (this.pending) return;
    if (move === this.moves[this.ply]) return this.go(this.ply + 1);
    const stem = [...this.moves.slice(0, this.ply), move];
    const wanted = this.#others.find((other) => beginsWith(other, stem)) ?? stem;
    const pending = { move };
    this.pending = pending;
    this.#listener.changed();
    try {
      const line = await playLine(this.positions[0], wanted);
      if (this.pending !== pending) return;
      const left = this.ply < this.moves.length ? [this.moves] : [];
      const others = this.#others.filter((other) => other !== wanted);
      this.#others = [...left, ...others].slice(0, KEPT_LINES);
      let ply = stem.length;
      while (line.moves[ply] === "pass") ply++;
      this.#show(line, ply);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (this.pending !== pending) return;
      this.pending = null;
      this.#listener.changed();
      this.#listener.failed(error.message);
    }
  }

  askAgain() {
    if (this.#unread) this.open(this.#unread);
    else this.go(this.ply);
  }

  /** What the engine says of the position on show. It rejects if the site will not say. */
  async analyse() {
    const { position } = this;
    if (this.#analyses.has(position)) return;
    /** @type {Api.Analysis} */
    const analysis = await api("POST", "/api/walls/analysis", { position });
    this.#analyses.set(position, analysis);
    this.#legal.set(position, analysis.legal);
  }

  async #ask() {
    const { position } = this;
    const stillWanted = () => this.ready && position === this.position;
    await this.analyse().then(
      () => stillWanted() && this.#listener.answered(),
      (error) => stillWanted() && this.#report(error),
    );
  }

  /**
   * @param {Api.PlayedLine} line
   * @param {number} ply
   */
  #show({ moves, positions, legal, refused }, ply) {
    [this.moves, this.positions] = [moves, positions];
    this.#legal.set(positions[moves.length], legal);
    this.go(ply);
    if (refused) this.#listener.failed(refused);
  }

  /** @param {Error} error */
  #report({ message }) {
    this.problem = message;
    this.#listener.answered();
  }
}
