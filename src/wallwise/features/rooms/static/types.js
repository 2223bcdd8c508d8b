/**
 * The limits that the lobby and the waiting room quote, from their `#page-data`.
 * @typedef {object} Figures
 * @property {number} move_seconds
 * @property {number} code_length
 * @property {number} public_room_seconds
 * @property {number} friend_room_hours
 * @property {number} usual_days
 */

export {};
