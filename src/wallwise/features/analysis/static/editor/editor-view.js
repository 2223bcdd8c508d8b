/** Setting up. The board is handed every square, or every wall that has room, as its legal moves. */

import { announce } from "../../../../web/static/announce.js";
import { byId, offerButtons, wireButtons, write } from "../../../../web/static/dom.js";
import { tr, trc } from "../../../../web/static/words.js";
import {
  aimText,
  BY_TOUCH,
  heldWallText,
  wallText,
} from "../../../games/static/board/board-words.js";
import { PITCH } from "../../../games/static/board/geometry.js";
import { isWall } from "../../../games/static/board/notation.js";
import { NAMES, textOf, wallSlots } from "../boards.js";
import { writeNote } from "../note.js";
import { positionText } from "../words.js";
import { drawFields, wireFields } from "./fields.js";

/** @import { WallsBoard } from "../../../games/static/board/board.js" */
/** @import { Draft } from "./draft.js" */

export class EditorView {
  help = tr(
    "Arrow keys explore the board. Enter puts the chosen pawn on a square, or chooses the pawn that stands there. W takes a wall, R turns it, and Enter places it, or removes the one that lies there.",
  );

  #draft;
  #board;

  /**
   * @param {Draft} draft
   * @param {WallsBoard} board
   */
  constructor(draft, board) {
    this.#draft = draft;
    this.#board = board;
    wireFields(draft);
    wireButtons({ undo: () => this.#undo() });
  }

  get text() {
    return textOf(this.#draft.setup);
  }

  /** Whether the wall that is pointed at would be taken away. */
  get removing() {
    return this.#draft.setup.walls.includes(this.#board.aim ?? "");
  }

  draw() {
    const { canUndo, setup, tool } = this.#draft;
    const fits = (/** @type {string} */ wall) => setup.walls.includes(wall) || !this.#inWay(wall);
    const legal =
      tool === null ? wallSlots(setup.mode).filter(fits) : this.#board.geometry.squares();
    this.#board.show({ position: { ...setup, turn: tool ?? setup.turn }, legal, recent: [] });
    this.#board.advise({});
    write(byId("position-words"), positionText(setup));
    drawFields(this.#draft);
    this.drawNote();
    offerButtons({ undo: canUndo });
  }

  drawNote() {
    const { heldWall } = this.#board;
    const { problem } = this.#draft;
    if (heldWall && !this.#board.allows(heldWall)) writeNote(this.#noRoomText(heldWall), true);
    else if (heldWall && this.removing) writeNote(tr("Remove wall {wall}?", { wall: heldWall }));
    else if (heldWall) writeNote(heldWallText());
    else writeNote(problem?.message ?? this.#advice(), problem !== null);
  }

  /** @param {string} place a square or a wall */
  choose(place) {
    const { setup, tool } = this.#draft;
    if (isWall(place)) return this.#toggle(place);
    const standing = setup.pawns.indexOf(place);
    if (standing >= 0) {
      this.#draft.take(standing);
      announce(this.#advice());
    } else if (tool !== null) {
      this.#draft.movePawn(tool, place);
      announce(tr("{name} is now on {square}.", { name: NAMES[tool], square: place }));
    }
  }

  /** @param {string} place one that the tool in hand does not go on */
  refuse(place) {
    const { setup, tool } = this.#draft;
    if (setup.pawns.includes(place)) {
      this.choose(place);
    } else if (tool === null && isWall(place)) {
      writeNote(this.#noRoomText(place), true);
      announce(this.#noRoomText(place));
    } else {
      // Asking for a wall, by W or in a groove, takes one.
      this.#draft.take(null);
      if (isWall(place)) this.#board.aimAt(place, { held: true });
      else this.#board.holdWall(place);
    }
  }

  /** @param {string} aim */
  aimText(aim) {
    if (!isWall(aim)) return aimText(this.#board, aim, NAMES, this.#board.scene.position.turn);
    return this.#board.allows(aim) ? this.listText(aim) : `${aim}. ${this.#noRoomText(aim)}`;
  }

  /** @param {string} place */
  listText(place) {
    const { setup, tool } = this.#draft;
    if (setup.walls.includes(place)) return tr("Remove wall {wall}", { wall: place });
    if (isWall(place)) return wallText(place);
    const standing = setup.pawns.indexOf(place);
    return standing >= 0
      ? tr("Choose {name}, on {square}", { name: NAMES[standing], square: place })
      : tr("{name} to {square}", { name: NAMES[tool ?? 0], square: place });
  }

  /** @param {string} wall */
  #toggle(wall) {
    const removed = this.#draft.setup.walls.includes(wall);
    this.#draft.toggleWall(wall);
    // The keyboard's cursor stays here, since the next wall is seldom far.
    if (this.#board.matches(":focus-visible")) this.#board.aimAt(wall.slice(0, -1), { held: true });
    announce(
      removed ? tr("Wall {wall} is removed.", { wall }) : tr("Wall {wall} is placed.", { wall }),
    );
  }

  #undo() {
    this.#draft.undo();
    announce(positionText(this.#draft.setup));
  }

  #advice() {
    const { tool } = this.#draft;
    if (tool === null) {
      return BY_TOUCH.matches
        ? tr("Tap between squares to add a wall, or on a wall to remove it.")
        : tr("Click between squares to add a wall, or on a wall to remove it.");
    }
    const name = NAMES[tool];
    return BY_TOUCH.matches
      ? tr("Tap a square to put {name} there, or drag a pawn.", { name })
      : tr("Click a square to put {name} there, or drag a pawn.", { name });
  }

  /**
   * The wall that another would be drawn on top of.
   * @param {string} wall
   */
  #inWay(wall) {
    const { geometry } = this.#board;
    const { x, y } = geometry.middle(wall);
    return this.#draft.setup.walls.find((other) => {
      const middle = geometry.middle(other);
      const [dx, dy] = [Math.abs(middle.x - x), Math.abs(middle.y - y)];
      const [along, across] = geometry.isFlat(wall) ? [dx, dy] : [dy, dx];
      const inLine = geometry.isFlat(other) === geometry.isFlat(wall);
      return across === 0 && along <= (inLine ? PITCH : 0);
    });
  }

  /** @param {string} wall */
  #noRoomText(wall) {
    const other = this.#inWay(wall) ?? "";
    return other.at(-1) === wall.at(-1)
      ? tr("That wall would overlap {other}.", { other })
      : tr("That wall would cross {other}.", { other });
  }
}

/** @param {boolean} removing */
export function labelWallButton(removing) {
  const label = byId("place-wall").lastChild;
  if (label) label.textContent = removing ? trc("wall", "Remove") : trc("wall", "Place");
}
