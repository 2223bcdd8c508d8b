/** The play screen with stars. A page whose template extends results/play.html opens it. */

import { ApiError, api, isKnown } from "../../../web/static/api.js";
import { byId, write } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { openPuzzle } from "../../lights/static/puzzle.js";
import { whenShownAgain } from "../../lights/static/shown-again.js";
import "./catch-up.js";
import { showStars } from "./stars.js";
import { keepWalkOut, starsOf, walkOuts } from "./walk-outs.js";

/**
 * @import { Puzzle } from "../../lights/static/puzzle.js"
 * @import { WalkOut } from "./walk-outs.js"
 * @typedef {object} Scoring
 * @property {boolean} [countsTries] The first move makes a visitor a guest, so that it counts.
 * @property {(result: Api.Recorded) => unknown} [onRecorded] The site has stored a walk out.
 */

const MORE_TOMORROW = tr("Try for more stars after a day.");

/** @param {Puzzle & Scoring} puzzle */
export function openScoredPuzzle(puzzle) {
  const { code, board, level, countsTries, onRecorded, onSolved } = puzzle;
  /** The best that the site is known to hold. */
  let storedStars = 0;
  let hasBegun = false;
  /** The stars of the walk that is shown. */
  let earned = 0;
  /** Why the site does not have it. */
  let unsent = "";

  function showBest() {
    const stars = Math.max(storedStars, starsOf(walkOuts.waiting(code), level.par));
    const label = trn("Your best: {count} star of 3", "Your best: {count} stars of 3", stars);
    showStars(byId("best-stars"), stars, label);
    Object.assign(byId("best-stars"), { hidden: stars === 0, title: label });
    write(byId("result-note"), unsent || (earned === 1 && stars < 3 ? MORE_TOMORROW : ""));
  }

  /** @param {WalkOut} walk */
  function showEarned(walk) {
    earned = starsOf(walk, level.par);
    showStars(byId("earned-stars"), earned);
    showBest();
  }

  /** @param {Api.Best | undefined} best */
  function hear(best) {
    storedStars = Math.max(storedStars, best?.stars ?? 0);
    showBest();
  }

  async function askForBest() {
    showBest();
    if (isKnown()) hear(await tryCall("GET", `/api/lights/results/${board}`));
  }

  async function noteBegun() {
    if (hasBegun || !(countsTries || isKnown())) return;
    hasBegun = true;
    await tryCall("POST", "/api/lights/attempts", { level: code });
  }

  /** @param {WalkOut} walk */
  function walkedOut(walk) {
    keepWalkOut(code, walk);
    showBest();
    walkOuts.send(code);
    onSolved?.(walk);
  }

  const screen = openPuzzle({
    ...puzzle,
    onStep: noteBegun,
    onResultShown: showEarned,
    onSolved: walkedOut,
  });

  walkOuts.listen(({ name, report, answer, error }) => {
    if (name !== code) return;
    unsent = error ? unsentWords(error) : "";
    hear(answer);
    if (!answer) return;
    screen.amendResult(answer, report.moves);
    onRecorded?.(answer);
  });
  askForBest();
  whenShownAgain(askForBest);
  return screen;
}

/** @param {ApiError} error */
function unsentWords({ mayPass, message }) {
  if (mayPass) return tr("It will be sent when the site can be reached.");
  return `${tr("It was not sent.")} ${message}`;
}

/**
 * For calls that the level plays on without.
 * @param {string} method @param {string} path @param {object} [body]
 */
async function tryCall(method, path, body) {
  try {
    return await api(method, path, body, { quiet: isKnown() });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}
