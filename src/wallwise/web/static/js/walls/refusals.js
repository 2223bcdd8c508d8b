/** Why a wall is refused. The server says, once for each position. */

import { api } from "../site/api.js";

/** @typedef {{cause: string, message: string, seats: number[]}} Refusal */

/** @type {Refusal} */
const UNEXPLAINED = { cause: "unknown", message: "A wall can't go there.", seats: [] };

/** @type {{position: string, answer: Promise<{refusals: Record<string, Refusal>}>} | null} */
let latest = null;

/**
 * @param {string} position
 * @param {string} wall
 */
export async function whyRefused(position, wall) {
  if (latest?.position !== position) {
    const query = new URLSearchParams({ position });
    latest = { position, answer: api("GET", `/api/walls/refusals?${query}`) };
  }
  try {
    return (await latest.answer).refusals[wall] ?? UNEXPLAINED;
  } catch {
    latest = null;
    return UNEXPLAINED;
  }
}
