/** A position being set up. It may be illegal on the way: the server says why, and nothing is undone. */

import { Geometry } from "../../../games/static/board/geometry.js";
import { layout, opening, textOf } from "../boards.js";
import { playLine } from "../lines.js";

/** @import { ApiError } from "../../../../web/static/api.js" */
/** @import { Setup } from "../boards.js" */

export class Draft {
  setup = opening("duel");

  /**
   * The seat whose pawn a tap moves, or null for walls.
   * @type {number | null}
   */
  tool = 0;

  /**
   * Why the position cannot be analysed, as far as the server has said.
   * @type {ApiError | null}
   */
  problem = null;

  /** @type {Setup[]} */
  #past = [];
  #listener;

  /** @param {{changed: () => void, edited: () => void, judged: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @param {Setup} setup */
  open(setup) {
    [this.#past, this.problem, this.tool] = [[], null, setup.turn];
    this.setup = setup;
    this.check();
  }

  /** @param {Partial<Setup>} changes */
  change(changes) {
    const next = { ...this.setup, ...changes };
    if (textOf(next) === textOf(this.setup)) return;
    this.#past.push(this.setup);
    this.#become(next);
  }

  undo() {
    const before = this.#past.pop();
    if (before) this.#become(before);
  }

  /** @param {number | null} tool */
  take(tool) {
    this.tool = tool;
    this.#listener.changed();
  }

  /**
   * @param {number} seat
   * @param {string} square
   */
  movePawn(seat, square) {
    this.change({ pawns: replaced(this.setup.pawns, seat, square) });
  }

  /** @param {string} wall */
  toggleWall(wall) {
    const { walls } = this.setup;
    const rest = walls.filter((one) => one !== wall);
    this.change({ walls: rest.length < walls.length ? rest : [...walls, wall] });
  }

  /**
   * A seat that was out comes back, on its first square if that is free.
   * @param {number} seat
   * @param {number} stock
   */
  setStock(seat, stock) {
    const { mode, pawns, stocks } = this.setup;
    const squares = [layout(mode).starts[seat], ...new Geometry(layout(mode)).squares()];
    const square = pawns[seat] ?? squares.filter((one) => !pawns.includes(one))[0];
    this.change({ pawns: replaced(pawns, seat, square), stocks: replaced(stocks, seat, stock) });
  }

  /** @param {number} seat */
  putOut(seat) {
    const pawns = replaced(this.setup.pawns, seat, null);
    let { turn } = this.setup;
    while (pawns[turn] === null) turn = (turn + 1) % pawns.length;
    this.change({ pawns, turn });
  }

  /** Asks the server, and says whether the position is still this one, and can be analysed. */
  async check() {
    const { setup } = this;
    const problem = await playLine(textOf(setup)).then(
      () => null,
      (/** @type {ApiError} */ error) => error,
    );
    if (setup !== this.setup) return false;
    const changed = problem?.message !== this.problem?.message;
    this.problem = problem;
    if (changed) this.#listener.judged();
    return problem === null;
  }

  /** @param {Setup} setup */
  #become(setup) {
    this.setup = setup;
    if (this.tool !== null && !setup.pawns[this.tool]) this.tool = setup.turn;
    this.#listener.edited();
    this.check();
  }
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} index
 * @param {T} item
 */
const replaced = (items, index, item) => items.map((old, at) => (at === index ? item : old));
