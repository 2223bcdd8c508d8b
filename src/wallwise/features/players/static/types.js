/**
 * @typedef {Api.StreakView} Streak
 * @typedef {Api.Me} Me
 * @typedef {Api.PastGame} PastGame
 * @typedef {Api.LeaderView} Entry
 */

export {};
