/** The state of a review: the game, the engine's steps so far, and a line being tried. */

import { api } from "../../../web/static/api.js";
import { madeIn, parsePosition, withMove } from "../../games/static/board/notation.js";

/**
 * @typedef {Api.RecordView & Partial<Api.ImportView>} GameRecord
 * @typedef {Pick<Api.Analysis, "chances" | "best">} Outlook
 * @typedef {Api.StepView} Step
 * @typedef {Api.Analysis & {move: string}} Tried
 */

/** Sweeping through the game asks for no legal moves until it rests this long. */
const REST_MS = 80;

export class Study {
  ply = 0;

  /** @type {Step[]} */
  steps = [];

  /**
   * The moves tried from the position at `ply`.
   * @type {Tried[]}
   */
  line = [];

  /**
   * A tried move that is on the board while the engine thinks about it.
   * @type {{move: string} | null}
   */
  pending = null;

  /**
   * Why the review stopped short.
   * @type {string | null}
   */
  problem = null;

  /** @type {Map<string, string[]>} */
  #legal = new Map();
  #restTimer = 0;
  #listener;

  /**
   * @param {GameRecord} record
   * @param {number | null} you the reader's seat
   * @param {{changed: () => void, moved: () => void, failed: (message: string) => void}} listener
   */
  constructor(record, you, listener) {
    this.record = record;
    /** With null for the reader's own seat. */
    this.names = record.names.map((name, seat) => (seat === you ? null : name));
    /** The seat to move at each ply. */
    this.movers = record.positions.map((position) => parsePosition(position).turn);
    this.#listener = listener;
  }

  get trying() {
    return this.line.length > 0 || this.pending !== null;
  }

  get position() {
    return this.line.at(-1)?.position ?? this.record.positions[this.ply];
  }

  /** @returns {Outlook | undefined} */
  get outlook() {
    return this.pending ? undefined : (this.line.at(-1) ?? this.steps[this.ply]);
  }

  /** The move to play in place of the marked one that is on the board. */
  get better() {
    return this.trying ? null : (this.steps[this.ply]?.better ?? null);
  }

  /** The move that is starred on the board, and whom it is for. */
  get advice() {
    if (!this.trying) return { move: this.better, seat: this.movers[this.ply - 1] };
    return { move: this.outlook?.best, seat: parsePosition(this.position).turn };
  }

  get slips() {
    return this.steps.filter(({ mark }) => mark);
  }

  /** @returns {import("../../games/static/board/drawing.js").Scene} */
  get scene() {
    const { better, line, pending, ply, record } = this;
    const position = parsePosition(this.position);
    if (pending) {
      const recent = madeIn(this.position, pending.move);
      return { position: withMove(position, pending.move), legal: [], recent };
    }
    const tried = line.at(-1);
    if (tried) {
      const recent = madeIn(line.at(-2)?.position ?? record.positions[ply], tried.move);
      return { position, legal: tried.legal, recent };
    }
    const legal = this.#legal.get(this.position);
    const recent = madeIn(record.positions[ply - 1], record.moves[ply - 1]);
    return { position, legal: legal && better ? [...legal, better] : (legal ?? []), recent };
  }

  /**
   * Fetches the steps that are missing, a piece at a time.
   * @param {string | null} id of the game, if the site has it
   */
  async load(id) {
    this.problem = null;
    while (this.problem === null && this.steps.length < this.record.positions.length) {
      this.#listener.changed();
      const first = this.steps.length;
      try {
        const { steps } = await (id
          ? api("GET", `/api/games/${id}/review?first=${first}`)
          : api("POST", "/api/walls/review", { text: this.record.text, first }));
        this.steps.push(...steps);
      } catch (error) {
        this.problem = /** @type {Error} */ (error).message;
        this.#listener.failed(this.problem);
      }
    }
    this.#listener.changed();
  }

  /** @param {number} ply */
  go(ply) {
    this.ply = Math.min(Math.max(ply, 0), this.record.moves.length);
    this.line = [];
    this.pending = null;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#askLegal(), REST_MS);
    this.#listener.moved();
  }

  back() {
    if (!this.trying) return this.go(this.ply - 1);
    if (this.line.length + Number(this.pending !== null) === 1) return this.go(this.ply);
    if (this.pending) this.pending = null;
    else this.line.pop();
    this.#listener.moved();
  }

  /** On through the game; in a line, the engine's answer. */
  on() {
    if (this.trying) this.playBest();
    else this.go(this.ply + 1);
  }

  nextSlip() {
    const slip = this.slips.find(({ ply }) => ply > this.ply) ?? this.slips[0];
    if (slip) this.go(slip.ply);
  }

  playBest() {
    const move = this.better ?? this.outlook?.best;
    if (move) this.play(move);
  }

  /** @param {string} move the better move takes the place of the marked one */
  async play(move) {
    if (this.pending) return;
    if (move === this.better) this.ply--;
    const pending = { move };
    this.pending = pending;
    this.#listener.changed();
    try {
      const answer = await api("POST", "/api/walls/analysis", { position: this.position, move });
      if (this.pending !== pending) return;
      this.line.push({ ...answer, move });
      this.pending = null;
      this.#listener.moved();
    } catch (error) {
      if (this.pending !== pending) return;
      this.back();
      this.#listener.failed(/** @type {Error} */ (error).message);
    }
  }

  async #askLegal() {
    const position = this.record.positions[this.ply];
    if (this.#legal.has(position)) return;
    try {
      const { legal } = await api("GET", `/api/walls/moves?${new URLSearchParams({ position })}`);
      this.#legal.set(position, legal);
      this.#listener.changed();
    } catch (error) {
      this.#listener.failed(/** @type {Error} */ (error).message);
    }
  }
}
