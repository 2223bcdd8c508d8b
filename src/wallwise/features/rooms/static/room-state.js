/** What a room means to the person looking at it. */

import { pageData } from "../../../web/static/dom.js";
import { waitingText } from "./words.js";

/** @import { Figures, Room } from "./types.js" */
/** @typedef {"waiting" | "invited" | "lost" | "full" | "closed" | "starting" | "started"} State */

/** @type {{figures: Figures}} */
const { figures } = pageData();

/**
 * @param {Room} room
 * @param {boolean} hadSeat whether this page has seen its player seated
 * @returns {State}
 */
export function stateOf(room, hadSeat) {
  if (room.game) return room.seated ? "starting" : "started";
  if (room.closed) return "closed";
  if (room.seated) return "waiting";
  if (room.seats.length >= room.size) return "full";
  return hadSeat ? "lost" : "invited";
}

/**
 * @param {Room} room
 * @param {boolean} hadSeat
 * @returns {[headline: string, detail: string]}
 */
export function describe(room, hadSeat) {
  const why = room.public
    ? `You left, or were away for ${figures.public_room_seconds} seconds.`
    : "You left in another tab.";
  switch (stateOf(room, hadSeat)) {
    case "waiting":
      return [waitingText(room), waitingDetail(room)];
    case "invited":
      return [
        room.seats.length ? `${room.seats[0].name} invites you` : "A seat is free",
        "The game starts when the seats are full and everyone is here.",
      ];
    case "lost":
      return ["You lost your place", `${why} A seat is still free.`];
    case "full":
      return ["This room is full", "Stay here to watch the game when it starts."];
    case "closed":
      return hadSeat && room.public
        ? ["You lost your place", `${why} The room has closed.`]
        : ["This room has closed", "Its players left, or it waited too long."];
    case "starting":
      return ["Your game has started", ""];
    case "started":
      return ["This game has started", "Its seats are taken, but you can watch."];
  }
}

/** @param {Room} room */
function waitingDetail({ seats, size, public: listed }) {
  if (seats.length >= size) {
    return seats.every((seat) => seat.there || seat.you)
      ? "Everyone is here. If someone is in another game, it has to end first."
      : "No clock runs until everyone is here.";
  }
  return listed
    ? "Keep this tab open. It calls you when the game starts."
    : `Send the link. This room waits ${figures.friend_room_hours} hours.`;
}
