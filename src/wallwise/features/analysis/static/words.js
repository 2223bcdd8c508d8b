/** The analysis board in sentences. */

import { list, tr, trn } from "../../../web/static/words.js";
import { controlsText } from "../../games/static/board/board-words.js";
import { named } from "../../games/static/board/notation.js";
import { percentages } from "../../review/static/words.js";
import { NAMES, setupOf } from "./boards.js";

/** @import { Setup } from "./boards.js" */
/** @import { Lines } from "./lines.js" */

/** @param {number} seat */
const toMove = (seat) => tr("{name} is to move.", { name: NAMES[seat] });

/**
 * What was just played, or who begins.
 * @param {Lines} lines
 */
export function latest({ moves, ply, positions }) {
  if (ply === 0) return toMove(setupOf(positions[0]).turn);
  const name = NAMES[setupOf(positions[ply - 1]).turn];
  const move = moves[ply - 1];
  return move === "pass"
    ? tr("{name} had to pass.", { name })
    : tr("{name} played {move}.", { name, move: named(move) });
}

/**
 * What is certain: nothing, unless the game is over or the solver has a proof.
 * @param {Api.Analysis | undefined} analysis
 */
function verdict(analysis) {
  const { winner = null, proved = null } = analysis ?? {};
  if (winner !== null) return tr("{name} has won.", { name: NAMES[winner] });
  if (proved === null) return "";
  return proved === "draw"
    ? tr("Proved: neither side can force a win.")
    : tr("Proved: {name} can force a win.", { name: NAMES[proved] });
}

/** @param {Lines} lines */
export function caption(lines) {
  const { analysis, moves, pending, ply, ready } = lines;
  if (!ready) return tr("Opening the position…");
  if (pending) return tr("Trying {move}…", { move: named(pending.move) });
  if (ply === 0 && analysis?.legal.length === 0) return verdict(analysis);
  return `${latest(lines)} ${verdict(analysis) || (moves.length ? "" : controlsText())}`.trim();
}

/**
 * For those who cannot see the chances and the star.
 * @param {Api.Analysis} analysis
 */
export function spoken(analysis) {
  const { best, chances } = analysis;
  if (best === null) return verdict(analysis);
  const shares = percentages(chances).map((share, seat) => `${NAMES[seat]} ${share}`);
  return [
    verdict(analysis),
    tr("Chances: {chances}.", { chances: shares.join(", ") }),
    tr("The best move is {move}.", { move: named(best) }),
  ].join(" ");
}

/**
 * The whole board, for those who cannot see it.
 * @param {Omit<Setup, "mode">} position
 * @param {string[][]} [routes]
 */
export function positionText({ pawns, stocks, walls, turn }, routes = []) {
  const seats = pawns.map((square, seat) => {
    const name = NAMES[seat];
    if (square === null) return tr("{name} is out.", { name });
    const place = trn(
      "{name} is on {square} with {count} wall left.",
      "{name} is on {square} with {count} walls left.",
      stocks[seat],
      { name, square },
    );
    const steps = routes[seat]?.slice(1) ?? [];
    if (steps.length === 0) return place;
    const route = trn(
      "Its route is {count} step: {squares}.",
      "Its route is {count} steps: {squares}.",
      steps.length,
      { squares: steps.join(", ") },
    );
    return `${place} ${route}`;
  });
  const placed = walls.length
    ? tr("Walls on the board: {walls}.", { walls: list(walls) })
    : tr("There is no wall on the board.");
  return [...seats, placed, toMove(turn)].join(" ");
}
