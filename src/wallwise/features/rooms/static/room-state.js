/** What a room means to the person looking at it. */

import { pageData } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { naming, waitingLine } from "./words.js";

/** @import { Figures } from "./types.js" */
/** @typedef {"waiting" | "invited" | "lost" | "full" | "closed" | "starting" | "started"} State */

/** @type {{figures: Figures}} */
const { figures } = pageData();

/**
 * @param {Api.RoomView} room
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
 * @param {Api.RoomView} room
 * @param {boolean} hadSeat
 * @returns {[headline: import("./words.js").Line, detail: string]}
 */
export function describe(room, hadSeat) {
  const why = room.public
    ? trn(
        "You left, or were away for {count} second.",
        "You left, or were away for {count} seconds.",
        figures.public_room_seconds,
      )
    : tr("You left in another tab.");
  switch (stateOf(room, hadSeat)) {
    case "waiting":
      return [waitingLine(room), waitingDetail(room)];
    case "invited":
      return [
        room.seats.length
          ? naming(tr("{name} invites you"), room.seats[0].name)
          : tr("A seat is free"),
        tr("The game starts when the seats are full and everyone is here."),
      ];
    case "lost":
      return [tr("You lost your place"), `${why} ${tr("A seat is still free.")}`];
    case "full":
      return [tr("This room is full"), tr("Stay here to watch the game when it starts.")];
    case "closed":
      return hadSeat && room.public
        ? [tr("You lost your place"), `${why} ${tr("The room has closed.")}`]
        : [tr("This room has closed"), tr("Its players left, or it waited too long.")];
    case "starting":
      return [tr("Your game has started"), ""];
    case "started":
      return [tr("This game has started"), tr("Its seats are taken, but you can watch.")];
  }
}

/** @param {Api.RoomView} room */
function waitingDetail({ seats, size, public: listed }) {
  if (seats.length >= size) {
    return seats.every((seat) => seat.there || seat.you)
      ? tr("Everyone is here. If someone is in another game, it has to end first.")
      : tr("No clock runs until everyone is here.");
  }
  return listed
    ? tr("Keep this tab open. It calls you when the game starts.")
    : trn(
        "Send the link. This room waits {count} hour.",
        "Send the link. This room waits {count} hours.",
        figures.friend_room_hours,
      );
}
