/** The lobby: quick play, new rooms, joining by code, and the public rooms as they come and go. */

import "../../games/static/board/diagram.js";
import { api } from "../../../web/static/api.js";
import { ChoiceForm } from "../../../web/static/choice-form.js";
import { byId, pageData, setAttributes } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { leadTo } from "../../games/static/start.js";
import { follow } from "./follow.js";
import { holdPlace } from "./place.js";
import { drawRooms } from "./room-list.js";
import { showWaysBack } from "./ways-back.js";

const STORAGE_KEY = "wallwise.walls.room.v1";
const WAYS_BACK = { localGames: 0, publicRoom: false };

const dialog = byId("new-room", HTMLDialogElement);
const choices = new ChoiceForm(byId("room-choices", HTMLFormElement), STORAGE_KEY);
const code = byId("code", HTMLInputElement);
const { figures } = pageData();

for (const button of document.querySelectorAll("button")) {
  const { quick: mode, openRoom: who } = button.dataset;
  if (mode) button.onclick = () => leadTo(button, () => enter("/api/quick-play", { mode }));
  if (who) button.onclick = () => askChoices(who);
}
byId("cancel-room").onclick = () => dialog.close();
choices.onSubmit(createRoom);
byId("by-code").onsubmit = joinByCode;
code.oninput = () => refuseCode("");
// The Back button can restore this page as it was before its player sat down.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const ownRoom = (await showWaysBack(WAYS_BACK)).find((room) => room.public);
if (ownRoom) holdPlace(ownRoom.code);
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
    showWaysBack(WAYS_BACK); // A live game is one reason for a refusal.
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
    bank_seconds: Number(bank) || null, // The server overrules it where the bank is fixed.
  };
  const button = byId("create-room", HTMLButtonElement);
  const refuse = (/** @type {string} */ message) => byId("room-error").replaceChildren(message);
  leadTo(button, () => enter("/api/rooms", room), refuse);
}

/** @param {Event} event */
async function joinByCode(event) {
  event.preventDefault();
  // People paste the whole link as often as they type the code.
  const text = code.value.match(/\/r\/([^/?#\s]+)/)?.[1] ?? code.value;
  const typed = text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  const wanted = figures.code_length;
  if (typed.length !== wanted) {
    return refuseCode(
      trn(
        "A code has {wanted} letters and digits. This has {count}.",
        "A code has {wanted} letters and digits. This has {count}.",
        typed.length,
        { wanted },
      ),
    );
  }
  const button = byId("join-code", HTMLButtonElement);
  await leadTo(button, () => enter(`/api/rooms/${encodeURIComponent(typed)}/join`), refuseCode);
  if (code.hasAttribute("aria-invalid")) code.focus();
}

/** @param {string} message empty to clear */
function refuseCode(message) {
  byId("code-error").textContent = message;
  setAttributes(code, { "aria-invalid": message !== "" && "true" }).focus();
}

/** @param {{online: number, rooms: Api.ListedRoom[]}} lobby */
function draw({ online, rooms }) {
  drawOnline(online);
  drawRooms(
    rooms.filter((room) => room.code !== ownRoom?.code),
    (code, button) => leadTo(button, () => enter(`/api/rooms/${code}/join`)),
  );
}

/** @param {number | null} online */
function drawOnline(online) {
  const label = setAttributes(byId("online"), { "data-live": online !== null });
  label.textContent =
    online === null ? tr("Reconnecting…") : trn("{count} online", "{count} online", online);
}
