/** The level in Test play and the maker's own walk in it, for the scripts of the page's slots. */

/**
 * @import { Level } from "../../lights/static/board/level.js"
 * @import { Walk } from "../../lights/static/board/walk.js"
 * @typedef {{level: Level, moves: string | null}} OwnWalk
 *   `moves` is null unless the maker has walked out. A solution that was played back is not theirs.
 */

/** @type {OwnWalk | null} */
let current = null;
/** @type {((walk: OwnWalk | null) => void)[]} */
const listeners = [];

/** Null outside Test play. */
export const ownWalk = () => current;

/** @param {(walk: OwnWalk | null) => void} listener */
export function onOwnWalk(listener) {
  listeners.push(listener);
  listener(current);
}

/** @param {Walk | null} walk */
export function setOwnWalk(walk) {
  current = walk && { level: walk.level, moves: walk.escaped ? walk.moves : null };
  for (const listener of listeners) listener(current);
}
