/** Why a move is refused. For walls the server says, once for each position. */

import { api } from "../../../../web/static/api.js";
import { LIST } from "../words.js";
import { isWall } from "./notation.js";

/** @typedef {{cause: string, message: string, seats: number[]}} Refusal */

/** @type {Refusal} */
const UNEXPLAINED = { cause: "unknown", message: "A wall can't go there.", seats: [] };

/** @type {{position: string, answer: Promise<{refusals: Record<string, Refusal>}>} | null} */
let latest = null;

/**
 * @param {string} position
 * @param {string} move one that is not on offer
 * @param {(string | null)[]} names null for the reader's own seat
 */
export async function whyRefused(position, move, names) {
  if (!isWall(move)) return `The pawn can't reach ${move}. Choose a square with a dot.`;
  const { cause, message, seats } = await refusalOf(position, move);
  if (cause !== "shuts_in") return message;
  const whom = LIST.format(seats.map((seat) => names[seat] ?? "you"));
  return `That wall would leave ${whom} no route to the goal.`;
}

/**
 * @param {string} position
 * @param {string} wall
 */
async function refusalOf(position, wall) {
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
