/** Drawing the waiting room. */

import { byId, html, pageData } from "../../../web/static/dom.js";
import { tr, trc } from "../../../web/static/words.js";
import { nameLink } from "../../players/static/name-link.js";
import { isAlone } from "./alone.js";
import { describe, lapseText, stateOf } from "./room-state.js";
import { termsText, textOf } from "./words.js";

const { figures } = pageData();

/**
 * @param {Api.RoomView} room
 * @param {boolean} hadSeat
 */
export function drawRoom(room, hadSeat) {
  const focused = document.activeElement;
  const state = stateOf(room, hadSeat);
  const [headline, detail] = describe(room, hadSeat);
  byId("headline").replaceChildren(headline);
  byId("detail").textContent = detail;
  byId("lapse").textContent = lapseText(room);
  const scoring = room.public && !room.days ? tr("Ranked") : tr("Unranked");
  byId("terms").textContent = `${termsText(room, figures)} · ${scoring}`;
  if (state !== "starting")
    document.title = `${textOf(headline)} · ${trc("game", "Walls")} · Wallwise`;

  for (const element of document.querySelectorAll("[data-in]")) {
    const states = (element.getAttribute("data-in") ?? "").split(" ");
    element.toggleAttribute("hidden", !states.includes(state));
  }
  const ownSeat = room.seated ? room.seats.findIndex(({ you }) => you) : room.seats.length;
  for (const mark of document.querySelectorAll("[data-own-seat]")) {
    mark.toggleAttribute("hidden", mark.getAttribute("data-own-seat") !== String(ownSeat));
  }
  const inviting = state === "waiting" && room.seats.length < room.size && !room.to;
  byId("invite").hidden = !inviting;
  byId("ask-fill").hidden = !inviting || room.public || room.days !== null || !room.host;
  byId("alone").hidden = !isAlone(room);
  if (room.to) byId("leave").textContent = room.invited ? tr("Decline") : tr("Withdraw");
  const toGame = byId("to-game", HTMLAnchorElement);
  toGame.href = `/games/${room.game}`;
  toGame.textContent = room.seated ? tr("Go to the game") : tr("Watch the game");

  const rest = Array.from({ length: room.size - room.seats.length }, () => otherSeat(room));
  const seats = html("ul", {}, ...room.seats.map((seat) => takenSeat(seat, room)), ...rest);
  // The seats are kept while they are the same, and with them the keyboard's focus.
  if (seats.innerHTML !== byId("seats").innerHTML) byId("seats").replaceChildren(...seats.children);
  if (focused?.closest("[hidden]")) byId("headline").focus();
}

/**
 * @param {Api.SeatedView} seat
 * @param {Api.RoomView} room
 */
function takenSeat({ id, name, rank, bot, there, you }, room) {
  const here = there || you || room.game !== null;
  const about = you ? tr("You") : bot ? tr("Bot") : (rank ?? "");
  return html(
    "li",
    { class: here ? "here" : "absent" },
    nameLink({ id, name }),
    " ",
    html("small", {}, about),
    " ",
    // Nobody has to be there for a game by the day.
    room.days ? "" : html("span", {}, here ? trc("in a room", "Here") : trc("in a room", "Away")),
  );
}

/** @param {Api.RoomView} room */
function otherSeat(room) {
  if (room.to) {
    const about = html("small", {}, room.invited ? tr("You") : trc("a player", "Challenged"));
    return html("li", { class: "empty" }, nameLink(room.to), " ", about);
  }
  if (!room.game) return html("li", { class: "empty" }, tr("Empty seat"));
  return html("li", {}, html("bdi", {}, room.public ? tr("From another room") : tr("AI")));
}
