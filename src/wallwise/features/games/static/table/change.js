/** A move's news, put together with the game that it follows. */

/**
 * @typedef {Pick<Api.GameView, "version" | "position" | "ply" | "turn" | "legal" | "recent_moves"
 *   | "move_ms" | "clock_starts_ms"> & {added: string[], banks_ms: (number | null)[]}} Change
 */

/**
 * @param {Api.GameView | null} game
 * @param {Change} change
 * @returns {Api.GameView | null} null if the change does not follow this game
 */
export function withChange(game, { added, banks_ms, ...fields }) {
  if (game === null || game.version + 1 !== fields.version) return null;
  return {
    ...game,
    ...fields,
    moves: [...game.moves, ...added],
    last_move: fields.recent_moves.at(-1) ?? null,
    seats: game.seats.map((seat, number) => ({ ...seat, bank_ms: banks_ms[number] })),
  };
}
