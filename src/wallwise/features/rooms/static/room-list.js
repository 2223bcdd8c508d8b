/** The lobby's list of public rooms. */

import { byId, html, pageData } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { termsText, unbroken } from "./words.js";

const { figures } = pageData();
/**
 * Rows outlive updates, so that neither a finger nor the focus loses the one it is on.
 * @type {Map<string, HTMLElement>}
 */
const rows = new Map();

/**
 * @param {Api.ListedRoom[]} rooms
 * @param {(code: string, button: HTMLButtonElement) => void} join
 */
export function drawRooms(rooms, join) {
  for (const [code, row] of rows) {
    if (rooms.some((room) => room.code === code)) continue;
    if (row.contains(document.activeElement)) byId("rooms-title").focus();
    row.remove();
    rows.delete(code);
  }
  for (const room of rooms) {
    const row = rows.get(room.code) ?? addRow(room.code, join);
    row.firstElementChild?.replaceChildren(...describe(room));
  }
  byId("no-rooms").hidden = rooms.length > 0;
}

/**
 * @param {string} code
 * @param {Parameters<typeof drawRooms>[1]} join
 */
function addRow(code, join) {
  const id = `room-${code}`;
  const button = html("button", { class: "button primary", "aria-describedby": id }, tr("Join"));
  button.onclick = () => join(code, button);
  const row = html("li", {}, html("span", { id }), button);
  rows.set(code, row);
  return byId("rooms").appendChild(row);
}

/** @param {Api.ListedRoom} room */
function describe(room) {
  const people = room.seats.map(({ name, rank }) =>
    html("span", { class: "player" }, html("bdi", {}, name), " ", html("i", {}, rank)),
  );
  const taken = unbroken(tr("{taken} of {seats}", { taken: room.seats.length, seats: room.size }));
  return [...people, html("small", {}, `${termsText(room, figures)} · ${taken}`)];
}
