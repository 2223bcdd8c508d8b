/** The lobby: quick play, new rooms, joining by code, and the public rooms as they come and go. */

import "../walls/diagram.js";
import { api } from "../site/api.js";
import { ChoiceForm } from "../site/choice-form.js";
import { byId, html, setAttributes } from "../site/dom.js";
import { leadTo } from "../walls/start.js";
import { follow } from "./follow.js";
import { showWaysBack } from "./ways-back.js";
import { termsText } from "./words.js";

/** @typedef {import("./types.js").Listed} Listed */

const STORAGE_KEY = "wallwise.walls.room.v1";

const dialog = byId("new-room", HTMLDialogElement);
const choices = new ChoiceForm(byId("room-choices", HTMLFormElement), STORAGE_KEY);
const code = byId("code", HTMLInputElement);
/**
 * Rows outlive updates, so that neither a finger nor the focus loses the one it is on.
 * @type {Map<string, HTMLElement>}
 */
const rows = new Map();

for (const button of document.querySelectorAll("button")) {
  const { quick: mode, openRoom: who } = button.dataset;
  if (mode) button.onclick = () => leadTo(button, () => enter("/api/quick-play", { mode }));
  if (who) button.onclick = () => askChoices(who);
}
byId("cancel-room").onclick = () => dialog.close();
choices.onSubmit(createRoom);
byId("by-code").onsubmit = joinByCode;
code.oninput = () => byId("code-error").replaceChildren();
addEventListener("pageshow", () => {
  dialog.close();
  showWaysBack({ localGames: 0 });
});
follow("/api/lobby/ws", "lobby", { message: draw, lost: () => drawOnline(null) });

/**
 * @param {string} path a call that seats the player and answers with the room
 * @param {object} body
 * @returns {Promise<string>} the room's page
 */
async function enter(path, body = {}) {
  try {
    return `/r/${(await api("POST", path, body)).code}`;
  } catch (error) {
    showWaysBack({ localGames: 0 }); // A live game is one reason for a refusal.
    throw error;
  }
}

/** @param {string} who */
function askChoices(who) {
  choices.choose({ who });
  byId("room-error").replaceChildren();
  dialog.showModal();
}

function createRoom() {
  const { who, mode, bank, ...stocks } = choices.chosen;
  const room = {
    mode,
    public: who === "public",
    stock: Number(stocks[`stock-${mode}`]) || undefined,
    bank_seconds: mode === "four" ? undefined : Number(bank) || null,
  };
  const button = byId("create-room", HTMLButtonElement);
  leadTo(button, () => enter("/api/rooms", room), sayIn("room-error"));
}

/** @param {Event} event */
function joinByCode(event) {
  event.preventDefault();
  // People paste the whole link as often as they type the code.
  const text = code.value.match(/\/r\/([^/?#\s]+)/)?.[1] ?? code.value;
  const typed = text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  const say = sayIn("code-error");
  if (typed.length !== 6) return say(`A code has 6 letters and digits. This has ${typed.length}.`);
  const button = byId("join-code", HTMLButtonElement);
  leadTo(button, () => enter(`/api/rooms/${encodeURIComponent(typed)}/join`), say);
}

/** @param {string} id */
function sayIn(id) {
  return (/** @type {string} */ message) => byId(id).replaceChildren(message);
}

/** @param {{online: number, rooms: Listed[]}} lobby */
function draw({ online, rooms }) {
  drawOnline(online);
  for (const [code, row] of rows) {
    if (rooms.some((room) => room.code === code)) continue;
    row.remove();
    rows.delete(code);
  }
  for (const room of rooms) {
    const row = rows.get(room.code) ?? addRow(room);
    row.firstElementChild?.replaceChildren(...describe(room));
  }
  byId("no-rooms").hidden = rooms.length > 0;
}

/** @param {number | null} online */
function drawOnline(online) {
  const label = setAttributes(byId("online"), { "data-live": online !== null });
  label.textContent = online === null ? "Reconnecting…" : `${online} online`;
}

/** @param {Listed} room */
function addRow({ code }) {
  const id = `room-${code}`;
  const join = html("button", { class: "button primary", "aria-describedby": id }, "Join");
  join.onclick = () => leadTo(join, () => enter(`/api/rooms/${code}/join`));
  const row = html("li", {}, html("span", { id }), join);
  rows.set(code, row);
  return byId("rooms").appendChild(row);
}

/** @param {Listed} room */
function describe(room) {
  const people = room.seats.flatMap(({ name, rank }, place) => [
    place ? ", " : "",
    html("bdi", {}, name),
    " ",
    html("i", {}, rank),
  ]);
  const terms = `${termsText(room)} · ${room.seats.length}\u00a0of\u00a0${room.size}`;
  return [...people, " ", html("small", {}, terms)];
}
