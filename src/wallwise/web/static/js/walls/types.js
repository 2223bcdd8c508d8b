/**
 * What the server sends, as types.
 *
 * @typedef {object} Layout a mode's board
 * @property {number} width
 * @property {number} height
 * @property {string[]} starts each seat's first square
 * @property {string[][]} goals each seat's goal squares
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {number | null} ai_level null for a person
 * @property {boolean} out
 *
 * @typedef {object} LastMove
 * @property {number} seat
 * @property {string} move
 * @property {string | null} from the square that the pawn left
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {string} kind
 * @property {string} mode
 * @property {string} start
 * @property {string} position
 * @property {string[]} moves
 * @property {number} ply
 * @property {number} turn
 * @property {string[]} legal
 * @property {number | null} you
 * @property {boolean} can_undo
 * @property {boolean} over
 * @property {number | null} winner
 * @property {string | null} end_reason
 * @property {LastMove | null} last_move
 * @property {Seat[]} seats
 */

export {};
