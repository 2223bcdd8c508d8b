/** How rooms are described. */

/** @import { Figures, Room, Terms } from "./types.js" */

/** @param {string} mode */
export const modeTitle = (mode) => mode[0].toUpperCase() + mode.slice(1);

/**
 * @param {Terms} terms
 * @param {Figures} figures
 */
export function termsText({ mode, stock, bank_seconds }, { move_seconds }) {
  const clock = bank_seconds
    ? `${bank_seconds / 60}\u00a0min\u00a0each`
    : `${move_seconds}\u00a0s\u00a0a\u00a0move`;
  return `${modeTitle(mode)} · ${stock}\u00a0walls · ${clock}`;
}

/** @param {Room} room */
export function waitingText({ size, seats, public: listed }) {
  const empty = size - seats.length;
  if (empty > 0 && size > 2) return `Waiting for ${empty} more`;
  if (empty > 0) return listed ? "Looking for an opponent" : "Waiting for a friend";
  const absent = seats.filter((seat) => !seat.there && !seat.you);
  if (absent.length === 0) return "Getting ready";
  return `Waiting for ${absent.length === 1 ? absent[0].name : `${absent.length} players`}`;
}
