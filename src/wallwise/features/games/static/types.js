/**
 * What the server sends, as types.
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
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {number | null} ai_level null for a person
 * @property {string | null} rank
 * @property {boolean} bot
 * @property {boolean} out
 * @property {"resigned" | "time" | "away" | null} out_reason
 * @property {boolean} away
 * @property {number | null} away_ms what is left of the countdown in `four`
 * @property {number | null} bank_ms
 * @property {number | null} points_change null unless the game is ranked and over
 * @property {string | null} points_reason
 * @property {number | null} rematch_worth what a win in a rematch would score
 * @property {boolean} wants_rematch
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
 * @property {number | null} move_ms
 * @property {number} clock_starts_ms how long the first move's clock may yet wait for its board
 * @property {number | null} bank_seconds
 * @property {number | null} resign_cost
 * @property {string | null} next_game the rematch, once it has begun
 * @property {string | null} next_room the code of the room that was opened in place of a rematch
 * @property {boolean} over
 * @property {number | null} winner
 * @property {string | null} end_reason
 * @property {LastMove[]} recent_moves the latest round, oldest first
 * @property {Seat[]} seats
 */

export {};
