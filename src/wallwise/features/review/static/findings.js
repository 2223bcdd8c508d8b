/** What the engine has found in a game so far: a rough graph, then each piece, then the summary. */

import { api } from "../../../web/static/api.js";

/** The site has up to this many processes that search side by side. */
const PIECES_AT_ONCE = 4;

export class Findings {
  /**
   * By ply, with gaps until every piece has come.
   * @type {(Api.LookView | undefined)[]}
   */
  looks = [];

  /** @type {Api.SummaryView | null} */
  summary = null;

  /**
   * Why the review stopped short.
   * @type {string | null}
   */
  problem = null;

  /** The share of the pieces that have come. */
  done = 0;

  /**
   * The pieces to ask for, once it is known how many there are.
   * @type {number[] | null}
   */
  #missing = null;

  /**
   * It is the `problem` only once the other calls have ended, so that trying again can begin.
   * @type {string | null}
   */
  #failure = null;
  #id;
  #text;

  /**
   * @param {string | null} id of the game, if the site has it
   * @param {string} text
   */
  constructor(id, text) {
    this.#id = id;
    this.#text = text;
  }

  /**
   * Fetches whatever is missing.
   * @param {() => void} changed
   */
  async load(changed) {
    this.problem = this.#failure = null;
    changed();
    const rough = this.#missing ? null : await this.#ask("rough");
    if (rough) this.#missing = rough.summary ? [] : [...Array(rough.pieces).keys()];
    changed();
    await Promise.all(Array.from({ length: PIECES_AT_ONCE }, () => this.#askPieces(changed)));
    if (this.#failure === null && !this.summary) await this.#ask("whole");
    this.problem = this.#failure;
    changed();
  }

  /** @param {() => void} changed */
  async #askPieces(changed) {
    while (this.#failure === null && this.#missing?.length) {
      const [piece] = this.#missing.splice(0, 1);
      const answer = await this.#ask(piece);
      if (answer) this.done += 1 / answer.pieces;
      else this.#missing.push(piece);
      changed();
    }
  }

  /** @param {"rough" | number | "whole"} part */
  async #ask(part) {
    try {
      /** @type {Api.Explanation} */
      const answer = await (this.#id
        ? api("GET", `/api/games/${this.#id}/explanation?part=${part}`)
        : api("POST", "/api/walls/explanation", { text: this.#text, part }));
      for (const look of answer.looks) this.looks[look.ply] = look;
      this.summary = answer.summary;
      return answer;
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
      return null;
    }
  }
}
