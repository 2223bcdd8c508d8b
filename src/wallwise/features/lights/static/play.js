/** One puzzle being played. Input calls its methods; whatever shows or saves it listens. */

import { OPPOSITE } from "./board/level.js";
import { begin, bumpOf, replay, step, undo } from "./board/walk.js";

/**
 * @import { Level, Move } from "./board/level.js"
 * @import { Bump, Walk } from "./board/walk.js"
 * @typedef {{type: "move" | "undo" | "reset" | "load"} | {type: "bump", move: Move, bump: Bump}} PlayEvent
 * @typedef {(walk: Walk, event: PlayEvent) => void} Listener
 */

export class Play {
  /** @type {Walk} */
  #walk;
  /** @type {Listener[]} */
  #listeners = [];
  /** The moves taken back, the next to redo first. */
  #undone = "";

  /** @param {Level} level @param {string} moves Those already made, as from a save. */
  constructor(level, moves = "") {
    this.#walk = replay(level, moves);
  }

  get walk() {
    return this.#walk;
  }

  get canRedo() {
    return this.#undone !== "";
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
    if (!bump) this.#undone = this.#undone.startsWith(move) ? this.#undone.slice(1) : "";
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
    this.#undone = this.#walk.moves.slice(-1) + this.#undone;
    this.#change(undo(this.#walk), { type: "undo" });
    return true;
  }

  /** Make the last undone move again. Says whether there was one. */
  redo() {
    return this.canRedo && this.move(/** @type {Move} */ (this.#undone[0]));
  }

  /** Undo every move. They can still be redone. */
  reset() {
    this.#undone = this.#walk.moves + this.#undone;
    this.#change(begin(this.#walk.level), { type: "reset" });
  }

  /** Take over moves that were made elsewhere. @param {string} moves */
  load(moves) {
    this.#undone = "";
    this.#change(replay(this.#walk.level, moves), { type: "load" });
  }

  /** @param {Walk} walk @param {PlayEvent} event */
  #change(walk, event) {
    this.#walk = walk;
    for (const listener of this.#listeners) listener(walk, event);
  }
}
