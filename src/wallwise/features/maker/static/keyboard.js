/** Editing by keyboard: a cursor that walks the board and its rim, and says what it is on. */

import { announce, toast } from "../../../web/static/announce.js";
import { tr, trc } from "../../../web/static/words.js";
import { describeLights } from "../../lights/static/board/describe.js";
import { beside, COLOR_NAMES, findOnBorder, GRAY } from "../../lights/static/board/level.js";
import { isLetter } from "../../lights/static/keys.js";
import { gateIn, onBoard, placeOf, RIM, slotUnder, withGate, withTile, withWall } from "./draft.js";
import { editGate } from "./gate-dialog.js";
import { isNeeded, toggleNeed } from "./needs.js";
import { isTesting } from "./trial.js";

/** @import { Place, Side } from "../../lights/static/board/level.js" */

/** @type {Record<string, Side | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
/** Each is chosen by its first letter. */
const TOOLS = /** @type {const} */ (["tiles", "walls", "start", "needed"]);
const NOT_FOR_SHORTCUTS = "#title, dialog";
/** @type {Record<Side, (number: number) => string>} */
const ON_RIM = {
  up: (number) => tr("Rim, up {number}", { number }),
  right: (number) => tr("Rim, right {number}", { number }),
  down: (number) => tr("Rim, down {number}", { number }),
  left: (number) => tr("Rim, left {number}", { number }),
};
/** @type {Record<Side, (color: string) => string>} */
const WALL_BESIDE = {
  up: (color) => tr("{color} wall up", { color }),
  right: (color) => tr("{color} wall right", { color }),
  down: (color) => tr("{color} wall down", { color }),
  left: (color) => tr("{color} wall left", { color }),
};

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("./toolbox.js").Toolbox} toolbox
 * @param {import("./canvas.js").Canvas} canvas
 * @param {import("./findings/findings.js").Findings} findings
 */
export function listenToKeyboard(editor, toolbox, canvas, findings) {
  /** @type {Place} */
  let cursor = [0, 0];

  /** @param {Side} side @param {boolean} painting */
  function arrow(side, painting) {
    const { draft } = editor;
    const next = beside(cursor, side);
    if (painting && toolbox.tool === "needed") return toggleNeed(editor, { at: cursor, side });
    if (painting && toolbox.tool === "walls") {
      const wall = { at: cursor, side, color: toolbox.color };
      if (!editor.change(withWall(draft, wall)))
        editor.change(withWall(draft, { ...wall, color: GRAY }));
      return;
    }
    if (painting && toolbox.tool === "tiles") {
      editor.change(withTile(withTile(draft, cursor, toolbox.color), next, toolbox.color));
    }
    const slot = slotUnder(draft, next);
    const onRim = slot && String(beside(placeOf(draft, slot), slot.side)) === String(next);
    if (onBoard(draft, next) || onRim) cursor = next;
  }

  /** @param {boolean} erasing */
  function apply(erasing) {
    const { draft } = editor;
    const slot = slotUnder(draft, cursor);
    const mark = slot ?? { at: cursor };
    if (toolbox.tool === "needed") {
      if (!erasing || isNeeded(draft, mark)) toggleNeed(editor, mark);
    } else if (slot && erasing) editor.change(withGate(draft, slot, null));
    else if (slot) editGate(editor, slot);
    else if (toolbox.tool === "walls")
      toast(tr("Shift and an arrow key add or remove a wall on that side."));
    else if (toolbox.tool === "start" && !erasing) editor.change({ ...draft, start: cursor });
    else editor.change(withTile(draft, cursor, erasing ? GRAY : toolbox.color));
  }

  function describeCursor() {
    const { draft, level } = editor;
    const slot = slotUnder(draft, cursor);
    /** @param {import("./draft.js").Mark} mark */
    const need = (mark) => (isNeeded(draft, mark) ? [tr("marked as needed")] : []);
    if (slot) {
      const gate = gateIn(draft, slot);
      const place = ON_RIM[slot.side](slot.index + 1);
      if (!gate) return tr("{place}: no gate.", { place });
      return [tr("{place}: gate.", { place }), describeLights(gate.on), ...need(slot)].join(" ");
    }
    const [row, column] = cursor;
    const walls = RIM.flatMap((side) => {
      const wall = findOnBorder(level.walls, cursor, side);
      return wall
        ? [WALL_BESIDE[side](COLOR_NAMES[wall.color]), ...need({ at: cursor, side })]
        : [];
    });
    const start = String(level.start) === String(cursor) ? [trc("first tile", "start")] : [];
    const tile = [COLOR_NAMES[level.tiles[row][column]], ...start, ...need({ at: cursor })];
    const things = [...tile, ...findings.about(cursor), ...walls].join(", ");
    return tr("Row {row}, column {column}: {things}.", {
      row: row + 1,
      column: column + 1,
      things,
    });
  }

  canvas.element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const side = ARROWS[event.key];
    if (side) arrow(side, event.shiftKey);
    else if ([" ", "Enter"].includes(event.key)) apply(false);
    else if (["Backspace", "Delete"].includes(event.key)) apply(true);
    else return;
    event.preventDefault();
    canvas.element.classList.add("by-keyboard");
    canvas.showCursor(cursor);
    announce(describeCursor());
  });
  canvas.element.addEventListener("pointerdown", () =>
    canvas.element.classList.remove("by-keyboard"),
  );

  document.addEventListener("keydown", (event) => {
    const busy = event.target instanceof Element && event.target.closest(NOT_FOR_SHORTCUTS);
    if (event.altKey || busy || isTesting()) return;
    const { key } = event;
    const command = event.ctrlKey || event.metaKey;
    const tool = TOOLS.find((name) => isLetter(event, name[0].toUpperCase()));
    if (isLetter(event, "Z") && !event.shiftKey)
      announce(editor.undo() ? tr("Undone.") : tr("Nothing to undo."));
    else if (isLetter(event, "Z") || (isLetter(event, "Y") && command))
      announce(editor.redo() ? tr("Redone.") : tr("Nothing to redo."));
    else if (command) return;
    else if (tool) toolbox.pick(tool);
    else if (/^[1-8]$/.test(key)) {
      toolbox.pickColor(Number(key) - 1);
      announce(COLOR_NAMES[toolbox.color]);
    } else return;
    event.preventDefault();
  });

  editor.listen(() => {
    const { rows, columns } = editor.draft;
    const [row, column] = cursor;
    const lost =
      row > rows ||
      column > columns ||
      !(onBoard(editor.draft, cursor) || slotUnder(editor.draft, cursor));
    if (lost) cursor = [0, 0];
    canvas.showCursor(cursor);
  });
}
