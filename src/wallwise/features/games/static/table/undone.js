/** What Undo took off a game, kept for Redo until another move is played. */

import { recall, remember } from "./memory.js";

/**
 * @typedef {{ply: number, position: string, moves: string[]}} Step entries, and where they fit
 */

export class Undone {
  #id;
  /** @type {Step[]} the latest last */
  #steps;

  /** @param {string} id of the game */
  constructor(id) {
    const { undone } = recall(id);
    this.#id = id;
    this.#steps = Array.isArray(undone) ? undone : [];
  }

  /**
   * The entries that Redo would put back.
   * @param {Api.GameView} game
   */
  next({ ply, position }) {
    const step = this.#steps.at(-1);
    return step?.ply === ply && step.position === position ? step.moves : null;
  }

  /**
   * @param {Api.GameView} before an Undo
   * @param {Api.GameView} after
   */
  push(before, { ply, position }) {
    const older = this.next(before) ? this.#steps : [];
    this.#keep([...older, { ply, position, moves: before.moves.slice(ply) }]);
  }

  pop() {
    this.#keep(this.#steps.slice(0, -1));
  }

  clear() {
    if (this.#steps.length > 0) this.#keep([]);
  }

  /** @param {Step[]} steps */
  #keep(steps) {
    this.#steps = steps;
    remember(this.#id, { undone: steps });
  }
}
