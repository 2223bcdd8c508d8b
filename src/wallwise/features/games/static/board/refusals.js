/** Why a move is refused. For walls the server says, once for each position. */

import { api } from "../../../../web/static/api.js";
import { list, tr, trc, trn } from "../../../../web/static/words.js";
import { isWall } from "./notation.js";

/** @type {Api.WallRefusal} */
const UNEXPLAINED = { cause: "unknown", message: tr("A wall can't go there."), seats: [] };

/** @type {{position: string, answer: Promise<Api.WallRefusals>} | null} */
let latest = null;

/**
 * @param {string} position
 * @param {string} move one that is not on offer
 * @param {(string | null)[]} names null for the reader's own seat
 */
export async function whyRefused(position, move, names) {
  if (!isWall(move))
    return tr("The pawn can't reach {move}. Choose a square with a dot.", { move });
  const { cause, message, seats } = await refusalOf(position, move);
  return cause === "shuts_in" ? shutInText(seats.map((seat) => names[seat])) : message;
}

/** @param {(string | null)[]} shutIn null for the reader */
function shutInText(shutIn) {
  const names = list(shutIn.map((name) => name ?? trc("among those shut in", "you")));
  if (!shutIn.includes(null)) {
    return trn(
      "That wall would leave {names} no route to the goal.",
      "That wall would leave {names} no route to the goal.",
      shutIn.length,
      { names },
    );
  }
  return shutIn.length === 1
    ? tr("That wall would leave you no route to the goal.")
    : trc("you and others", "That wall would leave {names} no route to the goal.", { names });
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
