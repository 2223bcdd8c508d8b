/**
 * @typedef {Api.ListedRoom | Api.RoomView} Terms
 * @typedef {Api.SeatedView} Seat
 * @typedef {Api.RoomView} Room
 * @typedef {Api.ListedRoom} Listed
 * @typedef {Api.WaitingIn} OwnRoom
 */

/**
 * The limits that the lobby and the waiting room quote, from their `#page-data`.
 * @typedef {object} Figures
 * @property {number} move_seconds
 * @property {number} code_length
 * @property {number} public_room_seconds
 * @property {number} friend_room_hours
 */

export {};
