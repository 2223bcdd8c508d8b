/** Whose turn each entry of a game's record was. */

import { parsePosition, seatOut } from "../board/notation.js";

/** @typedef {{ply: number, seat: number, move: string}} Turn a move or a pass */

/**
 * @param {Api.GameView} game
 * @returns {Turn[]}
 */
export function turnsOf({ start, moves }) {
  const position = parsePosition(start);
  const playing = position.pawns.map((square) => square !== null);
  const turns = [];
  let seat = position.turn;
  for (const [ply, move] of moves.entries()) {
    const out = seatOut(move);
    if (out === null) turns.push({ ply, seat, move });
    else playing[out] = false;
    if (out !== null && out !== seat) continue;
    const next = playing.indexOf(true, seat + 1);
    seat = next >= 0 ? next : playing.indexOf(true);
  }
  return turns;
}

/**
 * The seats still in the game whose latest turn was a pass.
 * @param {Api.GameView} game
 */
export function passers(game) {
  const latest = new Map(turnsOf(game).map(({ seat, move }) => [seat, move]));
  return [...latest.keys()].filter((seat) => latest.get(seat) === "pass" && !game.seats[seat].out);
}
