/** A review in sentences. */

import { isWall, parsePosition } from "../notation.js";

/** @typedef {import("./study.js").Study} Study */

export const SIGNS = { mistake: "?", blunder: "??" };

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {string} move */
const named = (move) => (isWall(move) ? `wall ${move}` : move);

/**
 * What is on the board, and what the engine says of it.
 * @param {Study} study
 */
export function caption(study) {
  const { line, pending, ply, record, steps } = study;
  if (pending) return `Trying ${named(pending.move)}…`;
  const tried = line.at(-1);
  if (tried) {
    const mover = record.names[parsePosition(tried.position).turn];
    const answer =
      tried.winner === null
        ? `The engine answers ${named(tried.best ?? "")} for ${mover}.`
        : `${record.names[tried.winner]} wins.`;
    return `Trying ${named(tried.move)}. ${answer}`;
  }
  if (ply === 0)
    return "The start. Tap the graph to go through the game, or the board to try a move.";
  const entry = record.moves[ply - 1];
  if (entry.startsWith("out")) return `${ply}. ${record.names[Number(entry.slice(3))]} went out.`;
  const mover = record.names[parsePosition(record.positions[ply - 1]).turn];
  const { mark, better } = steps[ply] ?? {};
  const verdict = mark && better ? `, a ${mark}. Better was ${named(better)} (★).` : ".";
  return `${ply}. ${mover} played ${named(entry)}${verdict}`;
}

/**
 * The caption and the chances, for those who cannot see the graph.
 * @param {Study} study
 */
export function spoken(study) {
  const shares = (study.outlook?.chances ?? []).map(
    (share, seat) => `${study.record.names[seat]} ${percent(share)}`,
  );
  return `${caption(study).replace(" (★)", "")} ${shares.join(", ")}`.trim();
}

/** @param {Study} study */
export function progress({ problem, record, slips, steps }) {
  if (problem) return "The review has stopped";
  if (steps.length < record.positions.length) return "Looking at every move…";
  const counts = Object.keys(SIGNS).map((kind) => {
    const count = slips.filter(({ mark }) => mark === kind).length;
    return `${count} ${kind}${count === 1 ? "" : "s"}`;
  });
  return slips.length ? counts.join(", ") : "No mistakes found";
}
