/** Walks that led out, by their level's code, on their way to becoming results. */

import { Outbox } from "./outbox.js";

/** @typedef {{moves: string, hint: boolean, solution: boolean}} WalkOut */

/** @type {Outbox<WalkOut & {at: number}, Api.Recorded>} */
export const walkOuts = new Outbox("lights.result.", (level, { at, ...walk }) => [
  "/api/lights/results",
  { ...walk, level, waited_ms: Math.max(Date.now() - at, 0) || 0 },
]);

/**
 * Of two that would wait for one level, the better does.
 * @param {string} code
 * @param {WalkOut} walk
 * @param {number} [at] When it ended.
 */
export function keepWalkOut(code, { moves, hint, solution }, at = Date.now()) {
  const [walk, waiting] = [{ moves, hint, solution, at }, walkOuts.waiting(code)];
  if (!waiting?.moves || !isBetter(waiting, walk)) walkOuts.keep(code, walk);
}

/**
 * What the site will give, unless it knows of more help.
 * @param {WalkOut | null | undefined} walk
 * @param {number | null | undefined} par
 */
export function starsOf(walk, par) {
  if (!walk?.moves) return 0;
  if (isHelped(walk)) return 1;
  return walk.moves.length === par ? 3 : 2;
}

/** @param {WalkOut} one @param {WalkOut} other */
function isBetter(one, other) {
  if (isHelped(one) !== isHelped(other)) return isHelped(other);
  return one.moves.length < other.moves.length;
}

/** @param {WalkOut} walk */
function isHelped({ hint, solution }) {
  return hint || solution;
}
