/** Trying lines: the board, the chances, the best moves and the list of moves. */

import { announce } from "../../../web/static/announce.js";
import { byId, html, offerButtons, wireButtons, write } from "../../../web/static/dom.js";
import { tr, trc } from "../../../web/static/words.js";
import { aimText, heldWallText } from "../../games/static/board/board-words.js";
import { keyName } from "../../games/static/board/keyboard.js";
import { isWall, named } from "../../games/static/board/notation.js";
import { whyRefused } from "../../games/static/board/refusals.js";
import { MoveList } from "../../games/static/table/move-list.js";
import { BestLines } from "../../review/static/lines.js";
import { drawChances } from "../../review/static/panels.js";
import { NAMES, setupOf } from "./boards.js";
import { writeNote } from "./note.js";
import { caption, positionText } from "./words.js";

/** @import { WallsBoard } from "../../games/static/board/board.js" */
/** @import { Lines } from "./lines.js" */

const SIDE_MOVES_SHOWN = 2;
/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  home: "to-start",
  arrowleft: "step-back",
  arrowright: "step-on",
  end: "to-end",
};

export class LinesView {
  help = tr(
    "Play any move to try another line. Arrow keys explore the board from the pawn to move, and Enter moves there. W takes a wall, R turns it, and Enter places it.",
  );

  #lines;
  #board;
  #list;
  #best;
  /** @type {string[] | null} */
  #listed = null;

  /**
   * @param {Lines} lines
   * @param {WallsBoard} board
   */
  constructor(lines, board) {
    this.#lines = lines;
    this.#board = board;
    this.#list = new MoveList((ply) => lines.go(ply));
    this.#best = new BestLines(byId("best-moves"), ([move]) => lines.play(move));
    const playBest = () => lines.analysis?.best && lines.play(lines.analysis.best);
    wireButtons({
      "to-start": () => lines.go(0),
      "step-back": () => lines.go(lines.pending ? lines.ply : lines.ply - 1),
      "step-on": () => (lines.ply < lines.moves.length ? lines.go(lines.ply + 1) : playBest()),
      "to-end": () => lines.go(lines.moves.length),
      "ask-again": () => lines.askAgain(),
    });
    document.addEventListener("keydown", stepByKey);
  }

  get text() {
    return this.#lines.position;
  }

  draw() {
    const { analysis, moves, pending, ply, problem, scene } = this.#lines;
    this.#board.show(scene);
    this.#board.advise({
      move: analysis?.best,
      seat: scene.position.turn,
      routes: analysis?.routes,
    });
    write(byId("position-words"), positionText(scene.position, analysis?.routes));
    const ended = analysis?.best === null;
    drawChances(scene.position, { names: NAMES, chances: analysis?.chances, ended });
    this.#best.draw([...(analysis?.lines ?? [])]);
    byId("best-moves").hidden = problem !== null;
    byId("ask-again").hidden = problem === null;
    this.#drawMoves();
    this.drawNote();
    offerButtons({
      "to-start": ply > 0,
      "step-back": ply > 0 || pending !== null,
      "step-on": ply < moves.length || Boolean(analysis?.best),
      "to-end": ply < moves.length,
    });
  }

  drawNote() {
    const { heldWall } = this.#board;
    const { problem } = this.#lines;
    if (heldWall && !this.#board.allows(heldWall)) this.refuse(heldWall);
    else if (heldWall) writeNote(heldWallText());
    else writeNote(problem ?? caption(this.#lines), problem !== null);
  }

  /** @param {string} move */
  choose(move) {
    this.#lines.play(move);
  }

  /** @param {string} move one that is not on offer */
  async refuse(move) {
    const [{ aim }, { position }] = [this.#board, this.#lines];
    const reason = await whyRefused(position, move, NAMES);
    if (aim !== this.#board.aim || position !== this.#lines.position) return;
    writeNote(reason, true);
    announce(reason);
  }

  /** @param {string} aim */
  aimText(aim) {
    return aimText(this.#board, aim, NAMES, this.#board.scene.position.turn);
  }

  /** @param {string} move */
  listText(move) {
    if (move === "pass") return trc("move", "pass");
    return isWall(move) ? this.aimText(move) : tr("Pawn to {move}", { move });
  }

  #drawMoves() {
    const { moves, pending, ply, positions, sideMoves } = this.#lines;
    if (moves !== this.#listed) {
      const movers = positions.map((position) => setupOf(position).turn);
      this.#list.fill(moves, NAMES, { buttons: true, movers });
      this.#listed = moves;
    }
    this.#list.select(ply);
    const shown = pending ? [] : sideMoves.slice(0, SIDE_MOVES_SHOWN);
    const row = byId("side-lines");
    if (row.dataset.moves === shown.join()) return;
    row.dataset.moves = shown.join();
    row.replaceChildren(...shown.map((move) => this.#sideButton(move)));
  }

  /** @param {string} move */
  #sideButton(move) {
    const label = tr("Your other line: {move}", { move: named(move) });
    const attributes = { class: "button", type: "button", "aria-label": label, title: label };
    const button = html("button", attributes, html("bdi", {}, `↳ ${move}`));
    button.onclick = () => {
      byId("step-on").focus(); // this button is about to go
      this.#lines.play(move);
    };
    return button;
  }
}

/**
 * The board keeps the arrows while it has the focus.
 * @param {KeyboardEvent} event
 */
function stepByKey(event) {
  const id = BUTTON_OF_KEY[keyName(event)];
  if (!id || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (byId("replay").hidden || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  byId(id).click();
}
