/** A puzzle in sentences. */

import { list, tr, trn } from "../../../web/static/words.js";
import { named } from "../../games/static/board/notation.js";

/** @param {Api.AttemptView} attempt one that is over */
export function resultText({ state, misses }) {
  if (state === "shown") return tr("The solution was shown.");
  if (misses === 0) return tr("Solved at the first try!");
  return trn("Solved after {count} wrong move.", "Solved after {count} wrong moves.", misses);
}

/** @param {string[]} wins */
export const winsText = (wins) =>
  trn("The move that wins: {moves}.", "The moves that win: {moves}.", wins.length, {
    moves: list(wins.map(named)),
  });

/** @param {Api.Judgement} answer @param {string} name the rival's */
export function answerText({ outcome, line }, name) {
  const move = line.length > 0 ? named(line[0]) : "";
  if (outcome === "kept") return tr("Right! {name} answers {move}. Keep the win.", { name, move });
  if (outcome === "lost") return tr("That loses: {name} answers {move}.", { name, move });
  if (outcome === "drawn") {
    return tr("That lets the win go: {name} holds a draw with {move}.", { name, move });
  }
  return outcome === "stalled"
    ? tr("That still wins, but the play is going in circles. Here is the start again.")
    : tr("The site could not settle that move, so it does not count. Try another.");
}

/**
 * It spoils nothing: no move, and not how long the solution is.
 * @param {string} day @param {Api.AttemptView} attempt
 */
export function shareText(day, { state, misses }) {
  if (state === "shown") return tr("Walls daily {day}: it beat me", { day });
  if (misses === 0) return tr("Walls daily {day}: solved at the first try ⭐", { day });
  return trn(
    "Walls daily {day}: solved after {count} wrong move",
    "Walls daily {day}: solved after {count} wrong moves",
    misses,
    { day },
  );
}
