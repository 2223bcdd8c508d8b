/** On the end screen of a game against the AI: whether its skill is beaten, and whom to play next. */

import { byId, pageData } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";

/**
 * Offers one skill up after a win without help, and one down after a loss.
 * @param {Api.GameView} game
 */
export function drawNextOpponent({ terms, you, winner, seats, unaided }) {
  const skill = seats[1].ai_skill;
  if (skill === null || terms.online || you === null) return;
  const won = winner === you;
  const verdict = unaided
    ? tr("You have beaten skill {skill} without help.", { skill })
    : tr("To move up, win from the usual start without Undo, Hint or Routes.");
  byId("skill-beaten").textContent = won ? verdict : "";

  const movesUp = won && unaided && skill < pageData().top_skill;
  offer("skill-up", skill + 1, movesUp);
  offer("skill-down", skill - 1, !won && winner !== null && skill > 1);
  byId("result-again").classList.toggle("primary", !movesUp);
}

/**
 * @param {string} id
 * @param {number} skill
 * @param {boolean} shown
 */
function offer(id, skill, shown) {
  const button = byId(id, HTMLButtonElement);
  button.hidden = !shown;
  button.value = String(skill);
  button.textContent = tr("Play skill {skill}", { skill });
}
