/** What a room means to the person looking at it. */

import { pageData } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { whenText } from "../../games/static/days/time-left.js";
import { naming, waitingLine } from "./words.js";

/** @import { Figures } from "./types.js" */
/**
 * @typedef {"waiting" | "invited" | "challenged" | "private" | "lost" | "full" | "closed"
 *   | "starting" | "started"} State
 * @typedef {[headline: import("./words.js").Line, detail: string]} Description
 */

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
  if (room.to) return room.invited ? "challenged" : "private";
  if (room.seats.length >= room.size) return "full";
  return hadSeat ? "lost" : "invited";
}

/**
 * @param {Api.RoomView} room
 * @param {boolean} hadSeat
 * @returns {Description}
 */
export function describe(room, hadSeat) {
  const [host] = room.seats;
  const start = room.days
    ? tr("The game starts at once, and you move whenever you have time.")
    : tr("The game starts when the seats are full and everyone is here.");
  switch (stateOf(room, hadSeat)) {
    case "waiting":
      return [waitingLine(room), waitingDetail(room)];
    case "invited":
      if (!host) return [tr("A seat is free"), start];
      if (isOffer(room)) return [naming(tr("{name} offers a game"), host.name), start];
      return [naming(tr("{name} invites you"), host.name), start];
    case "challenged":
      return [
        naming(tr("{name} challenges you"), host.name),
        room.days ? start : tr("If you accept, the game starts when you are both here."),
      ];
    case "private":
      return [
        naming(tr("A challenge for {name}"), room.to?.name ?? ""),
        tr("Nobody else can take this seat. If it is meant for you, sign in first."),
      ];
    case "lost":
      return [tr("You lost your place"), `${whyLost(room)} ${tr("A seat is still free.")}`];
    case "full":
      return [tr("This room is full"), tr("Stay here to watch the game when it starts.")];
    case "closed":
      return room.to ? closedChallenge(room, room.to.name) : closedRoom(room, hadSeat);
    case "starting":
      return [tr("Your game has started"), ""];
    case "started":
      return [tr("This game has started"), tr("Its seats are taken, but you can watch.")];
  }
}

/**
 * How long the room goes on waiting, where that is worth saying.
 * @param {Api.RoomView} room
 */
export const lapseText = ({ days, to, closes_ms, closed, game }) =>
  (days || to) && closes_ms !== null && !closed && !game
    ? tr("If no game starts, it lapses {when}.", { when: whenText(closes_ms) })
    : "";

/** @param {Api.RoomView} room */
const isOffer = (room) => room.public && room.days !== null;

/** @param {Api.RoomView} room */
function waitingDetail({ seats, size, days, to, public: listed }) {
  if (seats.length >= size) {
    return seats.every((seat) => seat.there || seat.you)
      ? tr("Everyone is here. If someone is in another game, it has to end first.")
      : tr("No clock runs until everyone is here.");
  }
  if (days) {
    if (to) return tr("You can close this page. The game starts when they accept.");
    return listed
      ? tr("You can close this page. The game starts when someone takes the offer in the lobby.")
      : tr("Send the link, and close this page. The game starts when your friend sits down.");
  }
  if (to) return tr("The game starts when they have accepted and you are both here.");
  return listed
    ? tr("Keep this tab open. It calls you when the game starts.")
    : trn(
        "Send the link. This room waits {count} hour.",
        "Send the link. This room waits {count} hours.",
        figures.friend_room_hours,
      );
}

/** @param {Api.RoomView} room */
function whyLost(room) {
  if (!room.public) return tr("You left in another tab.");
  return trn(
    "You left, or were away for {count} second.",
    "You left, or were away for {count} seconds.",
    figures.public_room_seconds,
  );
}

/**
 * @param {Api.RoomView} room
 * @param {string} name of the player who was challenged
 * @returns {Description}
 */
function closedChallenge({ declined, lapsed, invited }, name) {
  const noGame = tr("No game was started.");
  if (declined) {
    return [invited ? tr("You declined") : naming(tr("{name} declined"), name), noGame];
  }
  if (!lapsed) return [tr("This challenge was withdrawn"), noGame];
  return [tr("This challenge has lapsed"), tr("It is too late to accept it.")];
}

/**
 * @param {Api.RoomView} room
 * @param {boolean} hadSeat
 * @returns {Description}
 */
function closedRoom(room, hadSeat) {
  if (isOffer(room)) {
    return room.lapsed
      ? [tr("This offer has lapsed"), tr("Nobody took it in time.")]
      : [tr("This offer was withdrawn"), tr("No game was started.")];
  }
  return hadSeat && room.public
    ? [tr("You lost your place"), `${whyLost(room)} ${tr("The room has closed.")}`]
    : [tr("This room has closed"), tr("Its players left, or it waited too long.")];
}
