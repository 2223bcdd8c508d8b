/** Joins a Pencil to the board, the Pencil button and the keyboard. */

import { announce } from "../../../../web/static/announce.js";
import { byId, html } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { LightsBoard } from "../board/board.js";
import { describeBump } from "../board/describe.js";
import { MOVES, SIDES, WHITE } from "../board/level.js";
import { ARROWS, isPressOf, isTyping } from "../keys.js";
import { say, sayGate } from "../status.js";
import { countMarks, describeCursor, describeMark, describeMarks } from "./describe.js";
import { listenToStrokes } from "./strokes.js";

/**
 * @import { Move } from "../board/level.js"
 * @import { Play } from "../play.js"
 * @import { Pencil, PencilEvent } from "./pencil.js"
 */

export const PENCIL_ADVICE = tr(
  "Tap a border: once for “must cross”, twice for “never”. Or drag along a route. Tap Pencil again to walk.",
);
const BY_KEYBOARD = tr("Arrow keys move the pencil. Shift with an arrow marks that side.");
const DONE = { undo: tr("Undone."), redo: tr("Redone."), clear: tr("Marks erased.") };

/** @param {Pencil} pencil @param {Play} play */
export function connectPencil(pencil, play) {
  const { level } = play.walk;
  const board = byId("board", LightsBoard);
  const button = byId("pencil");

  function toggle() {
    if (pencil.inHand) pencil.drop();
    else if (!play.walk.escaped) pencil.take(play.walk.at);
  }

  /** @param {Move} move */
  function markSide(move) {
    if (!pencil.cursor) return;
    pencil.cycle(pencil.cursor, SIDES[move]);
    board.aim({ at: pencil.cursor });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const move = event.shiftKey && !event.altKey && ARROWS[event.key];
    if (isPressOf(event, "P")) toggle();
    else if (!pencil.inHand || isTyping(event.target)) return;
    else if (event.key === "Escape") pencil.drop();
    else if (move) markSide(move);
    else return;
    event.preventDefault();
    // Or the arrow would also move the cursor.
    event.stopImmediatePropagation();
  }

  function show() {
    board.mark(pencil.marks);
    button.setAttribute("aria-pressed", String(pencil.inHand));
    byId("game").classList.toggle("pencilling", pencil.inHand);
    const list = byId("marks-in-words");
    list.replaceChildren(...describeMarks(pencil.marks).map((text) => html("li", {}, text)));
    list.hidden = pencil.isBlank;
  }

  /** @param {PencilEvent} event */
  function report(event) {
    const cursor = pencil.cursor ? describeCursor(level, pencil.marks, pencil.cursor) : "";
    switch (event.type) {
      case "take":
        return announce(`${cursor} ${BY_KEYBOARD}`);
      case "cursor":
        return announce(cursor);
      case "drop":
        return announce(tr("Pencil put down. You can walk again."));
      case "mark":
        return announce(describeMark(event.at, event.side, event.mark));
      case "refuse":
        return say(
          event.cause === "wall"
            ? describeBump({ cause: "wall", color: WHITE })
            : tr("Only a border between two tiles can be marked."),
        );
      case "load":
        return;
      default:
        return announce(`${DONE[event.type]} ${countMarks(pencil.marks)}`);
    }
  }

  button.addEventListener("click", toggle);
  for (const move of MOVES) byId(`mark-${move}`).addEventListener("click", () => markSide(move));
  document.addEventListener("keydown", onKey, { capture: true });
  listenToStrokes(pencil, level, board, (gate) => sayGate(level, gate));
  play.listen((walk) => walk.escaped && pencil.drop());
  pencil.listen((event) => {
    show();
    const byKeyboard = event.type === "take" && document.activeElement?.matches(":focus-visible");
    if (pencil.cursor && (byKeyboard || event.type === "cursor")) board.aim({ at: pencil.cursor });
    if (event.type === "drop") board.aim(null);
    report(event);
  });
  show();
}
