/**
 * What a game's page is told besides the API's own types.
 *
 * @typedef {object} Layout a mode's board
 * @property {number} width
 * @property {number} height
 * @property {string[]} starts each seat's first square
 * @property {string[][]} goals each seat's goal squares
 *
 * @typedef {object} Limits of online play in a mode
 * @property {number} move_ms
 * @property {number} fewest_moves in a game that scores
 */

export {};
