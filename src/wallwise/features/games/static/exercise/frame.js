/** The page that templates/exercise.html lays out: its stocks, its wall buttons and its exercise. */

import { byId, html } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { WallsBoard } from "../board/board.js";
import { pawnIcon } from "../board/pieces.js";
import { drawWallControls, wireWallControls } from "../board/wall-controls.js";
import { wallCount } from "../words.js";
import { Exercise } from "./exercise.js";

/** @import { Position } from "../board/notation.js" */
/** @import { Teacher } from "./exercise.js" */

export const board = byId("board", WallsBoard);

/**
 * Call it once. Before each `ask` on another board or seat, call its `setUp` and set the
 * teacher's `names`.
 * @param {Teacher} teacher
 */
export function openExercise(teacher) {
  wireWallControls(board);
  board.on("aim", () => drawWallControls(board));
  const { shown } = teacher;
  teacher.shown = (position) => {
    drawStocks(position, teacher.names);
    drawWallControls(board);
    shown?.(position);
  };
  return new Exercise(board, teacher);
}

/**
 * @param {Position} position
 * @param {(string | null)[]} names
 */
function drawStocks({ stocks, pawns }, names) {
  const items = stocks.map((stock, seat) =>
    html(
      "li",
      { "data-seat": seat },
      pawnIcon(seat),
      html("b", {}, names[seat] ?? tr("You")),
      html("span", { class: "sr-only" }, ` ${pawns[seat] ?? ""}, `),
      html("span", {}, wallCount(stock)),
    ),
  );
  byId("stocks").replaceChildren(...items);
}
