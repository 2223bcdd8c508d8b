/** The duel on a board of another size. There are too many for a page to be told each one. */

import { squareName } from "./notation.js";

/** @import { Layout } from "../types.js" */

/**
 * @param {string} mode its name in the API
 * @returns {{width: number, height: number} | null} null for the three usual boards
 */
export function sizeOf(mode) {
  const size = /^duel-(\d+)x(\d+)$/.exec(mode);
  return size && { width: Number(size[1]), height: Number(size[2]) };
}

/**
 * @param {string} mode
 * @param {Record<string, Layout>} [usual] the layouts of the usual boards
 * @returns {Layout}
 */
export function layoutOf(mode, usual = {}) {
  const size = sizeOf(mode);
  if (!size) return usual[mode];
  const ranks = [0, size.height - 1];
  const whole = (/** @type {number} */ rank) =>
    Array.from({ length: size.width }, (_, file) => squareName(file, rank));
  return {
    ...size,
    starts: ranks.map((rank) => squareName(Math.floor((size.width - 1) / 2), rank)),
    goals: ranks.map(whole).reverse(),
  };
}
