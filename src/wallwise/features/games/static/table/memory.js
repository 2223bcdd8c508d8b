/** What the browser remembers of its latest games, and the server does not. */

import { store, stored } from "../../../../web/static/storage.js";

/**
 * @typedef {object} Memory
 * @property {number} [bottomSeat] whose start the board was turned to
 * @property {import("./undone.js").Step[]} [undone]
 */

const KEY = "wallwise.walls-games";
const KEPT_GAMES = 20;

/** @returns {(Memory & {id: string})[]} the latest first */
function memories() {
  const all = stored(KEY);
  return Array.isArray(all) ? all.filter(Boolean) : [];
}

/**
 * @param {string} id
 * @returns {Memory}
 */
export const recall = (id) => memories().find((memory) => memory.id === id) ?? {};

/**
 * @param {string} id
 * @param {Memory} changes
 */
export function remember(id, changes) {
  const others = memories().filter((memory) => memory.id !== id);
  store(KEY, [{ ...recall(id), ...changes, id }, ...others].slice(0, KEPT_GAMES));
}
