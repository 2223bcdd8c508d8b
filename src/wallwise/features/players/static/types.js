/**
 * What the API says about players.
 *
 * @typedef {object} Streak
 * @property {number} days
 * @property {boolean} lit today is played
 * @property {boolean} restorable
 * @property {number} restores_to the days that getting it back would give
 * @property {number} look 0 to 6
 *
 * @typedef {object} Me
 * @property {string} name
 * @property {boolean} guest
 * @property {string | null} live_game
 * @property {number} points
 * @property {string} rank
 * @property {{name: string, points: number} | null} next_rank
 * @property {Streak} streak
 * @property {{wins: number, losses: number, draws: number}} record
 *
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string} kind
 * @property {string} mode
 * @property {number} ended_at
 * @property {number} moves
 * @property {"win" | "loss" | "draw" | null} outcome
 * @property {string[]} opponents
 * @property {number | null} points_change
 *
 * @typedef {{place: number, name: string, rank: string, points: number, you: boolean}} Entry
 */

export {};
