/** The board in words, for someone exploring it by ear. */

import { PITCH, shifted } from "./geometry.js";
import { DIRECTIONS } from "./keyboard.js";
import { coordinates, isWall, squareName } from "./notation.js";

/** @param {string | null} name null for the reader */
export const whose = (name) => (name === null ? "your" : `${name}'s`);

/** @param {string} wall */
export function wallText(wall) {
  const { file, rank } = coordinates(wall);
  const [own, right] = [squareName(file, rank), squareName(file + 1, rank)];
  const [above, across] = [squareName(file, rank + 1), squareName(file + 1, rank + 1)];
  return wall.endsWith("h")
    ? `Wall ${wall}, parting ${own} and ${right} from ${above} and ${across}`
    : `Wall ${wall}, parting ${own} and ${above} from ${right} and ${across}`;
}

/**
 * Where a wall would lie, or what is on and around a square.
 * @param {import("./board.js").WallsBoard} board
 * @param {string} aim
 * @param {(string | null)[]} names null for the reader's own seat
 * @param {number} seat whose goal counts
 */
export function aimText(board, aim, names, seat) {
  if (isWall(aim)) return wallText(aim);
  const { geometry, goals, scene } = board;
  const standing = scene.position.pawns.indexOf(aim);
  const walled = Object.entries(DIRECTIONS).filter(([, direction]) => {
    const side = shifted(geometry.centre(aim), direction, PITCH / 2);
    return scene.position.walls.some((wall) => {
      const { x, y } = geometry.middle(wall);
      const touches = Math.abs(x - side.x) + Math.abs(y - side.y) === PITCH / 2;
      return touches && geometry.isFlat(wall) === (direction.x === 0);
    });
  });
  return [
    aim,
    standing >= 0 && `${whose(names[standing])} pawn`,
    goals[seat].includes(aim) && "goal",
    ...walled.map(([side]) => `wall ${side}`),
    board.allows(aim) && "you can move here",
  ]
    .filter(Boolean)
    .join(", ");
}
