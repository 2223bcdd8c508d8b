/** While setting up, a press on a piece takes hold of that piece, whichever tool is in hand. */

import { PITCH } from "../../../games/static/board/geometry.js";

/** @import { WallsBoard } from "../../../games/static/board/board.js" */
/** @import { Point } from "../../../games/static/board/geometry.js" */

const PAWN_REACH = 0.36 * PITCH;
/** From a wall's middle: along it, and across it. */
const WALL_REACH = { along: 0.9 * PITCH, across: 0.2 * PITCH };

/**
 * It listens before the board does, which then drags the pawn as in a game.
 * @param {WallsBoard} board
 * @param {{active: () => boolean, take: (tool: number | null) => void}} editor
 */
export function listenForGrips(board, { active, take }) {
  /** @param {PointerEvent} event */
  const pointOf = (event) =>
    active() && !board.heldWall && event.composedPath().includes(board) && board.pointOf(event);

  /** @param {PointerEvent} event */
  function press(event) {
    const point = event.isPrimary && event.button === 0 && pointOf(event);
    if (!point) return;
    const [seat, wall] = [pawnAt(board, point), wallAt(board, point)];
    if (seat >= 0) return take(seat);
    if (!wall) return;
    event.stopPropagation();
    take(null);
    // A finger is less exact, so it confirms with the Remove button.
    if (event.pointerType === "mouse") board.choose(wall);
    else board.aimAt(wall, { held: true });
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    const point = event.pointerType === "mouse" && event.buttons === 0 && pointOf(event);
    const wall = point && wallAt(board, point);
    if (!wall) return;
    event.stopPropagation();
    board.aimAt(wall);
  }

  document.addEventListener("pointerdown", press, true);
  document.addEventListener("pointermove", hover, true);
}

/**
 * @param {WallsBoard} board
 * @param {Point} point
 */
function pawnAt({ geometry, scene }, point) {
  const square = geometry.squareNear(point);
  const { x, y } = geometry.centre(square);
  const onIt = Math.hypot(x - point.x, y - point.y) < PAWN_REACH;
  return onIt ? scene.position.pawns.indexOf(square) : -1;
}

/**
 * @param {WallsBoard} board
 * @param {Point} point
 */
function wallAt({ geometry, scene }, point) {
  return scene.position.walls.find((wall) => {
    const { x, y } = geometry.middle(wall);
    const [dx, dy] = [Math.abs(x - point.x), Math.abs(y - point.y)];
    const [along, across] = geometry.isFlat(wall) ? [dx, dy] : [dy, dx];
    return along < WALL_REACH.along && across < WALL_REACH.across;
  });
}
