/** Plays a line of moves on a board, slowly enough to follow. A tap or a key hurries it. */

import { isWall, madeAt, withMove } from "../board/notation.js";

/** @import { WallsBoard } from "../board/board.js" */
/** @import { Position } from "../board/notation.js" */

/** How long a move stays before the next: a wall takes longer to grasp than a step. */
const MOVE_MS = { pawn: 300, wall: 600 };
const KEYS_THAT_HURRY = /^(Arrow|Enter$|Escape$| $)/;

export class Playback {
  #board;
  #hurried = false;
  #wake = () => {};
  /** Whether it was stopped, since the board is wanted for something else. */
  stopped = false;

  /** @param {WallsBoard} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * @param {Position} start
   * @param {string[]} line its first move is shown at once
   * @param {(position: Position) => void} shown
   */
  async play(start, line, shown) {
    let position = start;
    for (const [index, move] of line.entries()) {
      if (index > 0) await this.pause(isWall(line[index - 1]) ? MOVE_MS.wall : MOVE_MS.pawn);
      if (this.stopped) return;
      const recent = madeAt(position, move);
      position = { ...withMove(position, move), turn: (position.turn + 1) % start.pawns.length };
      this.#board.show({ position, legal: [], recent });
      shown(position);
    }
  }

  /** @param {number} ms */
  async pause(ms) {
    if (this.#hurried) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    this.#board.addEventListener("pointerup", () => this.#hurry(), options);
    this.#board.addEventListener(
      "keydown",
      ({ key, repeat }) => KEYS_THAT_HURRY.test(key) && !repeat && this.#hurry(),
      options,
    );
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, ms);
    });
    listening.abort();
  }

  stop() {
    this.stopped = true;
    this.#hurry();
  }

  #hurry() {
    this.#hurried = true;
    this.#wake();
  }
}
