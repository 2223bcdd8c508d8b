/** What changed between two states of a game, for those who follow it by ear. */

import { tr } from "../../../../web/static/words.js";
import { headline, isYou, moveText, outText, rematchText } from "../words.js";
import { turnsOf } from "./turns.js";

/**
 * @param {Api.GameView} before
 * @param {Api.GameView} game
 */
export function newsOf(before, game) {
  if (game.ply < before.ply) return `${tr("Move taken back.")} ${headline(game)}`;
  const made = turnsOf(game).filter(({ ply }) => ply >= before.ply);
  const wishesChanged = game.terms.online && rematchText(game) !== rematchText(before);
  return [
    ...made.slice(-game.seats.length).map((turn) => moveText(game, turn)),
    ...game.seats.map((_, seat) => seatNews(before, game, seat)),
    game.ply > before.ply && headline(game),
    wishesChanged && rematchText(game),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Api.GameView} before
 * @param {Api.GameView} game
 * @param {number} seat
 */
function seatNews(before, game, seat) {
  const [was, { name, out, away, away_ms }] = [before.seats[seat], game.seats[seat]];
  if (out) return was.out ? "" : outText(game, seat);
  if (away === was.away || game.over || isYou(game, seat)) return "";
  if (!away) return tr("{name} is back.", { name });
  return away_ms === null
    ? tr("{name} is away.", { name })
    : tr("{name} is away, and out unless back soon.", { name });
}
