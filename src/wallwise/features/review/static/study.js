/** The state of a review: the game, the engine's findings so far, and a line being tried. */

import { api } from "../../../web/static/api.js";
import { madeIn, parsePosition, withMove } from "../../games/static/board/notation.js";

/**
 * @typedef {Api.RecordView & Partial<Api.ImportView> & {durations?: (number | null)[]}} GameRecord
 * @typedef {Pick<Api.Analysis, "chances" | "lines" | "routes" | "proved">} Outlook
 * @typedef {import("../../games/static/board/advice.js").Advice} Advice
 * @typedef {Api.Analysis & {move: string}} Tried
 */

/** Sweeping through the game asks for no legal moves until it rests this long. */
const REST_MS = 80;

/**
 * What a reason draws on the board.
 * @param {Api.ReasonView} reason
 * @param {number} seats
 * @returns {Advice}
 */
export function reasonShapes({ ghosts, detour }, seats) {
  if (!detour) return { ghosts };
  /** @param {string[]} route */
  const only = (route) =>
    [...Array(seats).keys()].map((seat) => (seat === detour.seat ? route : []));
  return { ghosts, routes: only(detour.after), former: only(detour.before) };
}

export class Study {
  ply = 0;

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
   * The engine's line that is being followed from `ply`, without the passes that the site makes.
   * @type {string[]}
   */
  plan = [];

  /**
   * The mistake whose better move is being looked for. Until then, nothing may give it away.
   * @type {Api.MarkView | null}
   */
  retrying = null;

  /** @type {Map<string, string[]>} */
  #legal = new Map();
  #restTimer = 0;
  #listener;

  /**
   * @param {GameRecord} record
   * @param {number | null} you the reader's seat
   * @param {import("./findings.js").Findings} findings
   * @param {{changed: () => void, moved: () => void, failed: (message: string) => void}} listener
   */
  constructor(record, you, findings, listener) {
    this.record = record;
    this.you = you;
    this.findings = findings;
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
    return this.pending ? undefined : (this.line.at(-1) ?? this.findings.looks[this.ply]);
  }

  /** The reader's own come first. */
  get marks() {
    const marks = [...(this.findings.summary?.marks ?? [])];
    return marks.sort((a, b) => this.precedence(a.seat) - this.precedence(b.seat));
  }

  /** The mark on the move that is on the board. */
  get mark() {
    if (this.trying || this.retrying) return undefined;
    return this.marks.find(({ ply }) => ply === this.ply);
  }

  /** The move to play in place of the marked one. */
  get better() {
    return this.mark?.better ?? null;
  }

  /** The best moves on the board, or those to play in place of a marked move. */
  get lines() {
    if (this.retrying) return [];
    return (this.mark ? this.findings.looks[this.ply - 1] : this.outlook)?.lines ?? [];
  }

  /** The seat that `lines` are for. */
  get chooser() {
    return this.mark?.seat ?? parsePosition(this.position).turn;
  }

  /** What is left of the plan, unless another move was tried. */
  get ahead() {
    const kept = this.line.every(({ move }, index) => move === this.plan[index]);
    return kept && !this.pending ? this.plan.slice(this.line.length) : [];
  }

  /** In a line that is being tried, the engine's next move. */
  get answer() {
    return this.trying ? (this.ahead[0] ?? this.outlook?.lines[0]?.move ?? null) : null;
  }

  /** @returns {Advice} */
  get advice() {
    const { better, answer, chooser, mark, names, outlook } = this;
    const shapes = mark ? reasonShapes(mark.reason, names.length) : {};
    // The plain routes ignore a threatened wall, and would run straight through it.
    const routes = shapes.ghosts?.length ? [] : outlook?.routes;
    return { move: better ?? answer, seat: chooser, routes, ...shapes };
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

  /** @param {number} seat to a spectator, every seat's mistakes matter alike */
  whose(seat) {
    return [null, seat].includes(this.you) ? "own" : "theirs";
  }

  /** @param {number} seat */
  precedence(seat) {
    return Number(seat !== this.you);
  }

  /**
   * @param {number} ply
   * @param {Api.MarkView | null} [retrying]
   */
  go(ply, retrying = null) {
    this.ply = Math.min(Math.max(ply, 0), this.record.moves.length);
    this.retrying = retrying;
    this.plan = [];
    this.line = [];
    this.pending = null;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.legalAt(this.ply), REST_MS);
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
    if (!this.trying) this.go(this.ply + 1);
    else if (this.answer) this.play(this.answer);
  }

  /** Through the reader's own mistakes, and then through the others'. */
  nextMark() {
    const { marks, ply } = this;
    const here = marks.findIndex((mark) => mark.ply === ply);
    const own = marks.filter(({ seat }) => seat === this.you);
    const later = (own.length ? own : marks).find((mark) => mark.ply > ply);
    const next = (here >= 0 ? marks[here + 1] : later) ?? marks[0];
    if (next) this.go(next.ply);
  }

  /** @param {string[]} line one of `lines` */
  follow(line) {
    if (this.pending) return;
    this.plan = [...this.line.map(({ move }) => move), ...line.filter((move) => move !== "pass")];
    if (this.mark) this.ply--;
    this.#try(line[0]);
  }

  /** @param {string} move the better move takes the place of the marked one */
  play(move) {
    if (move !== this.better) return this.#try(move);
    this.follow(this.lines.find((each) => each.move === move)?.line ?? [move]);
  }

  /** @param {string} move */
  async #try(move) {
    if (this.pending) return;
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

  /** @param {number} ply */
  async legalAt(ply) {
    const position = this.record.positions[ply];
    if (this.#legal.has(position)) return this.#legal.get(position);
    try {
      const { legal } = await api("GET", `/api/walls/moves?${new URLSearchParams({ position })}`);
      this.#legal.set(position, legal);
      this.#listener.changed();
    } catch (error) {
      this.#listener.failed(/** @type {Error} */ (error).message);
    }
    return this.#legal.get(position);
  }
}
