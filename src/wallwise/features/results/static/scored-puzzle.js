/** The play screen with stars. A page whose template extends results/play.html opens it. */

import { openPuzzle } from "../../lights/static/puzzle.js";

/**
 * @import { Puzzle } from "../../lights/static/puzzle.js"
 * @typedef {object} Scoring
 * @property {boolean} [countsTries] The first move makes a visitor a guest, so that it counts.
 * @property {(result: Api.Recorded) => unknown} [onRecorded] The site has stored a walk out.
 */

/** @param {Puzzle & Scoring} puzzle */
export function openScoredPuzzle(puzzle) {
  return openPuzzle(puzzle);
}
