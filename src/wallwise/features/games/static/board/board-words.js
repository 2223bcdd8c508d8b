/** The board in words: how to use it, and what someone exploring it by ear finds. */

import { tr } from "../../../../web/static/words.js";
import { PITCH, shifted } from "./geometry.js";
import { DIRECTIONS } from "./keyboard.js";
import { coordinates, isWall, squareName } from "./notation.js";

/** @type {Record<string, string>} */
const WALL_BESIDE = {
  up: tr("wall up"),
  right: tr("wall right"),
  down: tr("wall down"),
  left: tr("wall left"),
};

export const BY_TOUCH = matchMedia("(pointer: coarse)");

export const controlsText = () =>
  BY_TOUCH.matches
    ? tr("Tap a dot to step, or between squares for a wall.")
    : tr("Click a dot to step, or between squares for a wall.");

export const heldWallText = () =>
  BY_TOUCH.matches
    ? tr("Tap a groove or drag to move the wall, then press Place.")
    : tr("Arrows move the wall, R turns it, Enter places it.");

/** @param {string | null} name null for the reader */
const pawnOf = (name) => (name === null ? tr("your pawn") : tr("{name}'s pawn", { name }));

/** @param {string} wall */
export function wallText(wall) {
  const { file, rank } = coordinates(wall);
  const [own, right] = [squareName(file, rank), squareName(file + 1, rank)];
  const [above, across] = [squareName(file, rank + 1), squareName(file + 1, rank + 1)];
  const [a, b, c, d] = wall.endsWith("h")
    ? [own, right, above, across]
    : [own, above, right, across];
  return tr("Wall {wall}, parting {a} and {b} from {c} and {d}", { wall, a, b, c, d });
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
    standing >= 0 && pawnOf(names[standing]),
    goals[seat].includes(aim) && tr("goal"),
    ...walled.map(([side]) => WALL_BESIDE[side]),
    board.allows(aim) && tr("you can move here"),
  ]
    .filter(Boolean)
    .join(", ");
}
