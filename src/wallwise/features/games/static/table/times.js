/** What the clocks read now. They are for show: only the server's clock counts. */

export const LOW_MOVE_MS = 10_000;
export const LOW_BANK_MS = 30_000;
export const LOW_DAYS_MS = 2 * 3600_000;

/**
 * @param {Api.GameView} game
 * @param {number} age how long ago the server sent it
 */
export function timesLeft(game, age) {
  /** @param {number | null} ms */
  const run = (ms) => (ms === null ? null : Math.max(0, ms - age));
  const banks = game.seats.map(({ bank_ms }, seat) =>
    seat === game.turn && !game.over ? run(bank_ms) : bank_ms,
  );
  const move = run(game.move_ms);
  return {
    // A move can never last longer than the bank.
    move: move === null ? null : Math.min(move, banks[game.turn] ?? move),
    banks,
    countdowns: game.seats.map(({ away_ms }) => run(away_ms)),
  };
}

/**
 * Rounded up, so that a clock shows 0 only when it has run out.
 * @param {number} ms
 */
export const seconds = (ms) => Math.ceil(ms / 1000);

/** @param {number} ms */
export function clockText(ms) {
  const total = seconds(ms);
  return `${Math.floor(total / 60)}:${String(total % 60).padStart(2, "0")}`;
}
