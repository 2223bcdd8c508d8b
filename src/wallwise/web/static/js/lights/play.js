/** One puzzle being played. Input calls its methods; whatever shows or saves it listens. */

import { OPPOSITE } from "./level.js";
import { begin, bumpOf, replay, step, undo } from "./walk.js";

/**
 * @import { Level, Move } from "./level.js"
 * @import { Bump, Walk } from "./walk.js"
 * @typedef {{type: "move" | "undo" | "reset"} | {type: "bump", move: Move, bump: Bump}} PlayEvent
 * @typedef {(walk: Walk, event: PlayEvent) => void} Listener
 */

export class Play {
  /** @type {Walk} */
  #walk;
  /** @type {Listener[]} */
  #listeners = [];

  /** @param {Level} level @param {string} moves Those already made, as from a save. */
  constructor(level, moves = "") {
    this.#walk = replay(level, moves);
  }

  get walk() {
    return this.#walk;
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Step, or bump. Says whether the player moved.
   * @param {Move} move
   */
  move(move) {
    if (this.#walk.escaped) return false;
    const bump = bumpOf(this.#walk, move);
    this.#change(step(this.#walk, move), bump ? { type: "bump", move, bump } : { type: "move" });
    return !bump;
  }

  /**
   * As `move`, except that going back along the last step undoes it.
   * @param {Move} move
   */
  swipe(move) {
    return this.#walk.moves.endsWith(OPPOSITE[move]) ? this.undo() : this.move(move);
  }

  /** Says whether there was a move to take back. */
  undo() {
    if (!this.#walk.previous) return false;
    this.#change(undo(this.#walk), { type: "undo" });
    return true;
  }

  reset() {
    this.#change(begin(this.#walk.level), { type: "reset" });
  }

  /** @param {Walk} walk @param {PlayEvent} event */
  #change(walk, event) {
    this.#walk = walk;
    for (const listener of this.#listeners) listener(walk, event);
  }
}
