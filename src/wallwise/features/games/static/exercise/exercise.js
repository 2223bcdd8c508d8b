/** "Here is a position: make a move." A wrong move is answered on the board, and then taken back. */

import { announce } from "../../../../web/static/announce.js";
import { byId, write } from "../../../../web/static/dom.js";
import { play } from "../../../../web/static/sound.js";
import { list, tr } from "../../../../web/static/words.js";
import { aimText, heldWallText } from "../board/board-words.js";
import { named, parsePosition } from "../board/notation.js";
import { whyRefused } from "../board/refusals.js";
import { Playback } from "./playback.js";

/** @import { Advice } from "../board/advice.js" */
/** @import { WallsBoard } from "../board/board.js" */
/** @import { Position } from "../board/notation.js" */

/**
 * @typedef {object} Question
 * @property {string} position
 * @property {string[]} legal
 * @property {Api.LastMoveView[]} [recent] the moves to mark
 * @property {Advice} [advice] drawn while the player thinks
 * @property {string} [text] the note under the board
 *
 * @typedef {object} Verdict
 * @property {boolean} right
 * @property {string[]} line the moves that follow the player's own
 * @property {string} text
 * @property {Advice} [advice] drawn at the end of the line
 * @property {Question} [next] after a right move; without it, the exercise is solved
 *
 * @typedef {object} Teacher
 * @property {(string | null)[]} names of the seats, with null for the reader's own
 * @property {(move: string, question: Question) => Verdict | Promise<Verdict>} judge
 *   if it throws, the move is taken back and the error's message is shown
 * @property {() => void} [solved] the last line may still be playing, so that nobody has to wait
 * @property {(position: Position) => void} [shown] told of each position that is drawn
 * @property {(move: string, question: Question) => Promise<string>} [refusal] why a move is not
 *   on offer, in place of the usual words
 */

/** How long the end of a wrong line stays on the board, without and with a drawing to read. */
const LOOK_MS = { plain: 1000, drawn: 2200 };

export class Exercise {
  /**
   * While there is none, the board's events are left to others.
   * @type {Question | null}
   */
  question = null;

  #board;
  #teacher;
  #playback;
  /** What the note goes back to when no wall is in hand. */
  #note = { text: "", tone: "" };

  /**
   * @param {WallsBoard} board on a page with a `#note`
   * @param {Teacher} teacher
   */
  constructor(board, teacher) {
    this.#board = board;
    this.#teacher = teacher;
    this.#playback = new Playback(board);
    board.on("move", (move) => this.question && this.#try(move, this.question));
    board.on("refuse", (move) => this.question && this.#refuse(move, this.question));
    board.on("aim", (move) => this.question && this.#aimed(move, this.question));
  }

  /**
   * Clears the board, and lays it out for the next question.
   * @param {import("../types.js").Layout} layout
   * @param {number} seat the one at the bottom
   */
  setUp(layout, seat) {
    this.close();
    const position = { pawns: [], stocks: [], walls: [], turn: seat };
    this.#board.show({ position, legal: [], recent: [] });
    this.#board.advise({});
    this.#board.setUp(layout, seat);
  }

  /** @param {Question} question */
  ask(question) {
    this.#begin();
    this.#pose(question);
    this.say(question.text ?? "");
  }

  /**
   * Ends the question by playing a line from its position, such as the solution.
   * @param {string[]} line
   * @param {string} text
   */
  async reveal(line, text) {
    if (!this.question) return;
    const { position } = this.question;
    this.close();
    this.say(text);
    announce(lineText(line));
    await this.#play(this.#begin(), position, line);
  }

  /** Stops whatever is playing, and leaves the board alone until the next question. */
  close() {
    this.#playback.stop();
    this.question = null;
  }

  /**
   * Writes the note under the board, and speaks it.
   * @param {string} text
   * @param {"" | "warning" | "praise"} [tone]
   */
  say(text, tone = "") {
    this.#note = { text, tone };
    writeNote(this.#note);
    if (text) announce(text);
  }

  #begin() {
    this.#playback.stop();
    this.#playback = new Playback(this.#board);
    return this.#playback;
  }

  /** @param {Question} question */
  #pose(question) {
    const { legal, recent = [], advice = {} } = question;
    const position = parsePosition(question.position);
    this.question = question;
    this.#board.show({ position, legal, recent });
    this.#board.advise(advice);
    this.#teacher.shown?.(position);
  }

  /**
   * @param {Playback} playback
   * @param {string} position
   * @param {string[]} line
   */
  #play(playback, position, line) {
    this.#board.advise({});
    return playback.play(parsePosition(position), line, (shown) => this.#teacher.shown?.(shown));
  }

  /**
   * @param {string} move
   * @param {Question} question
   */
  async #try(move, question) {
    const playback = this.#begin();
    this.say("");
    this.#play(playback, question.position, [move]);
    play("move");
    let verdict;
    try {
      verdict = await this.#teacher.judge(move, question);
    } catch (error) {
      if (playback.stopped) return;
      this.#pose(question);
      return this.say(/** @type {Error} */ (error).message, "warning");
    }
    if (playback.stopped) return;
    const { right, line, text, advice, next } = verdict;
    const played = this.#play(playback, question.position, [move, ...line]);
    if (!next) this.say(text, right ? "praise" : "warning");
    if (line.length > 0) announce(lineText(line));
    if (right && !next) {
      this.question = null;
      this.#teacher.solved?.();
    }
    await played;
    if (playback.stopped) return;
    if (advice) this.#board.advise(advice);
    if (next) {
      this.#pose({ recent: this.#board.scene.recent, ...next });
      this.say(text, "praise");
    } else if (!right) {
      await playback.pause(advice ? LOOK_MS.drawn : LOOK_MS.plain);
      if (playback.stopped) return;
      this.#pose(question);
      announce(tr("Your move was taken back."));
    }
  }

  /**
   * @param {string | null} move
   * @param {Question} question
   */
  #aimed(move, question) {
    const board = this.#board;
    if (move && board.held) {
      announce(aimText(board, move, this.#teacher.names, board.scene.position.turn));
    }
    if (!board.heldWall) writeNote(this.#note);
    else if (board.allows(board.heldWall)) writeNote({ text: heldWallText(), tone: "" });
    else this.#refuse(board.heldWall, question);
  }

  /**
   * @param {string} move one that is not on offer
   * @param {Question} question
   */
  async #refuse(move, question) {
    const { aim, scene } = this.#board;
    const { names, refusal } = this.#teacher;
    const text = await (refusal?.(move, question) ?? whyRefused(question.position, move, names));
    if (aim !== this.#board.aim || scene !== this.#board.scene) return;
    writeNote({ text, tone: "warning" });
    announce(text);
  }
}

/** @param {string[]} line */
const lineText = (line) => tr("Played in turn: {moves}.", { moves: list(line.map(named)) });

/** @param {{text: string, tone: string}} note */
function writeNote({ text, tone }) {
  const note = byId("note");
  write(note, text);
  for (const name of ["warning", "praise"]) note.classList.toggle(name, name === tone);
}
