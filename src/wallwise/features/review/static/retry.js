/** Retry: the position before a mistake, in which the reader looks for a better move. */

import { api } from "../../../web/static/api.js";
import { tr } from "../../../web/static/words.js";
import { madeIn, named } from "../../games/static/board/notation.js";
import { Exercise } from "../../games/static/exercise/exercise.js";
import { reasonShapes } from "./study.js";
import { retryTask } from "./words.js";

export class Retry {
  #study;
  #exercise;
  #changed;

  /**
   * @param {import("./study.js").Study} study
   * @param {import("../../games/static/board/board.js").WallsBoard} board
   * @param {() => void} changed
   */
  constructor(study, board, changed) {
    this.#study = study;
    this.#changed = changed;
    this.#exercise = new Exercise(board, {
      names: study.names,
      judge: (move, { position }) => this.#judge(position, move),
      solved: changed,
      shown: changed,
    });
  }

  /** Whether the better move is still to be found. */
  get open() {
    return this.#exercise.question !== null;
  }

  /** The same seat's next mistake. */
  get next() {
    const { marks, retrying } = this.#study;
    return retrying && marks.find(({ seat, ply }) => seat === retrying.seat && ply > retrying.ply);
  }

  /** @param {Api.MarkView} mark */
  async begin(mark) {
    const study = this.#study;
    const { moves, positions } = study.record;
    const [ply, from] = [mark.ply - 1, study.ply];
    const legal = await study.legalAt(ply);
    if (!legal || study.ply !== from) return;
    study.go(ply, mark);
    const recent = madeIn(positions[ply - 1], moves[ply - 1]);
    this.#exercise.ask({ position: positions[ply], legal, recent, text: retryTask(study, mark) });
  }

  giveUp() {
    const mark = this.#study.retrying;
    if (!mark) return;
    this.#exercise.reveal([mark.better], tr("Better was {move}.", { move: named(mark.better) }));
    this.#changed();
  }

  close() {
    this.#exercise.close();
  }

  /**
   * @param {string} position
   * @param {string} move
   * @returns {Promise<import("../../games/static/exercise/exercise.js").Verdict>}
   */
  async #judge(position, move) {
    const { better, ply } = /** @type {Api.MarkView} */ (this.#study.retrying);
    const values = { move: named(move), better: named(better) };
    if (move === better) return { right: true, line: [], text: tr("Yes: {move} is best.", values) };
    const played = this.#study.record.moves[ply - 1];
    /** @type {Api.RetryView} */
    const verdict = await api("POST", "/api/walls/retry", { position, move, better, played });
    const { good, answer, reason } = verdict;
    if (good) {
      return {
        right: true,
        line: [],
        text: tr("Yes: {move} is about as good as {better}.", values),
      };
    }
    const drawn = reason?.detour;
    return {
      right: false,
      line: answer && !drawn ? [answer] : [],
      text: reason?.text ?? tr("There is a better move."),
      advice: drawn ? reasonShapes(reason, this.#study.names.length) : undefined,
    };
  }
}
