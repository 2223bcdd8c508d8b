/** What a lesson says besides its task: how to make a move, and why one lost. */

import { tr } from "../../../web/static/words.js";
import { BY_TOUCH, controlsText } from "../../games/static/board/board-words.js";

/** @type {Record<string, string>} */
export const FAULTS = {
  walled: tr("Orange walls off your short way, and gets home first."),
  own_way: tr("That wall is in your own way too, and Orange gets home first."),
  no_delay: tr("That wall does not slow Orange down, and it cost you a turn."),
  short_delay: tr("That wall slows Orange down, but not enough."),
  jumped: tr("Orange jumps over you, and gets home first."),
  outrun: tr("Orange gets home first."),
};

/** @param {{starred: boolean, walls: boolean}} lesson */
export function howToMove({ starred, walls }) {
  if (starred) {
    return BY_TOUCH.matches
      ? tr("Tap the star to try the wall there, then press Place.")
      : tr("Click the star. By keyboard, W takes a wall and Enter places it.");
  }
  if (walls) return controlsText();
  return BY_TOUCH.matches
    ? tr("Tap a dot to move there.")
    : tr("Click a dot to move there, or use the arrow keys and Enter.");
}

/** @param {string[][]} routes */
export const routesText = ([own, rival]) =>
  tr("Steps to go: you {own}, Orange {rival}.", { own: own.length - 1, rival: rival.length - 1 });
