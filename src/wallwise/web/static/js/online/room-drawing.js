/** Drawing the waiting room. */

import { byId, html } from "../site/dom.js";
import { describe, stateOf } from "./room-state.js";
import { termsText } from "./words.js";

/**
 * @param {import("./types.js").Room} room
 * @param {boolean} hadSeat
 */
export function drawRoom(room, hadSeat) {
  const state = stateOf(room, hadSeat);
  const [headline, detail] = describe(room, hadSeat);
  byId("headline").textContent = headline;
  byId("detail").textContent = detail;
  byId("terms").textContent = `${termsText(room)} · ${room.public ? "Ranked" : "Unranked"}`;
  if (state !== "starting") document.title = `${headline} · Walls · Wallwise`;

  for (const element of document.querySelectorAll("[data-in]")) {
    const states = (element.getAttribute("data-in") ?? "").split(" ");
    element.toggleAttribute("hidden", !states.includes(state));
  }
  byId("ask-fill").hidden = room.public || !room.host || room.seats.length >= room.size;
  const toGame = byId("to-game", HTMLAnchorElement);
  toGame.href = `/games/${room.game}`;
  toGame.textContent = room.seated ? "Go to the game" : "Watch the game";

  const empty = Array.from(
    { length: room.size - room.seats.length },
    room.game ? aiSeat : emptySeat,
  );
  byId("seats").replaceChildren(...room.seats.map((seat) => takenSeat(seat, room)), ...empty);
}

/**
 * @param {import("./types.js").Seat} seat
 * @param {import("./types.js").Room} room
 */
function takenSeat({ name, rank, bot, there, you }, room) {
  const here = there || you || room.game !== null;
  const about = you ? "You" : bot ? "Bot" : (rank ?? "");
  return html(
    "li",
    { class: here ? "here" : "absent" },
    html("bdi", {}, name),
    " ",
    html("small", {}, about),
    " ",
    html("span", {}, here ? "Here" : "Away"),
  );
}

const aiSeat = () => html("li", {}, html("bdi", {}, "AI"));

const emptySeat = () => html("li", { class: "empty" }, "Empty seat");
