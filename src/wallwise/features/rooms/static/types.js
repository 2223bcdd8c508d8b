/** Rooms as the API gives them. */

/** @typedef {{mode: string, stock: number, bank_seconds: number | null}} Terms */
/** @typedef {{name: string, rank: string | null, bot: boolean, there: boolean, you: boolean}} Seat */

/**
 * @typedef {object} RoomFields
 * @property {string} code
 * @property {boolean} public
 * @property {number} size
 * @property {Seat[]} seats those who have sat down
 * @property {boolean} seated
 * @property {boolean} host
 * @property {string | null} game
 * @property {boolean} closed
 */

/** @typedef {Terms & RoomFields} Room */
/** @typedef {Terms & {code: string, size: number, seats: {name: string, rank: string}[]}} Listed */
/** @typedef {{code: string, mode: string, public: boolean}} OwnRoom */

/**
 * The limits that the lobby and the waiting room quote, from their `#page-data`.
 * @typedef {object} Figures
 * @property {number} move_seconds
 * @property {number} code_length
 * @property {number} public_room_seconds
 * @property {number} friend_room_hours
 */

export {};
