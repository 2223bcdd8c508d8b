/** The lobby: quick play, new rooms, joining by code, and who can be played or watched. */

import "../../games/static/board/diagram.js";
import { toast } from "../../../web/static/announce.js";
import { ApiError, api } from "../../../web/static/api.js";
import { ChoiceForm } from "../../../web/static/choice-form.js";
import { byId, pageData, setAttributes } from "../../../web/static/dom.js";
import { playerId } from "../../../web/static/identity.js";
import { tr, trn } from "../../../web/static/words.js";
import { layoutOf } from "../../games/static/board/sizes.js";
import { chosenBoard, followSize, usualStock } from "../../games/static/board-choice.js";
import { handicapStocks, offerHandicaps } from "../../games/static/handicap.js";
import { leadTo } from "../../games/static/start.js";
import { follow } from "./follow.js";
import { LiveList } from "./live-list.js";
import { botRow, buttonTo, gameRow, linkTo, ownOfferRow, roomRow } from "./rows.js";
import { showWaysBack } from "./ways-back.js";

const STORAGE_KEY = "wallwise.walls.room.v1";

const dialog = byId("new-room", HTMLDialogElement);
const choices = new ChoiceForm(byId("room-choices", HTMLFormElement), STORAGE_KEY);
const code = byId("code", HTMLInputElement);
const { figures, boards, stocks } = pageData();
const lists = {
  rooms: new LiveList("rooms"),
  offers: new LiveList("offers"),
  bots: new LiveList("bots"),
  games: new LiveList("games"),
};

for (const button of document.querySelectorAll("button")) {
  const { quick: mode, openRoom: who, pace } = button.dataset;
  if (mode) button.onclick = () => leadTo(button, () => enter("/api/quick-play", { mode }));
  if (who) button.onclick = () => askChoices(who, pace);
}
byId("cancel-room").onclick = () => dialog.close();
choices.onSubmit(createRoom);
followSize(choices);
byId("room-choices").addEventListener("change", keepChoicesOnOffer);
byId("by-code").onsubmit = joinByCode;
code.oninput = () => refuseCode("");
// The Back button can restore this page as it was before its player sat down.
addEventListener("pageshow", (event) => event.persisted && location.reload());

openLinkedDialog();
showWaysBack();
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
    showWaysBack(); // A live game is one reason for a refusal.
    throw error;
  }
}

/** Other pages link to `#invite` and `#offer`. */
function openLinkedDialog() {
  if (location.hash === "#invite") askChoices("friend");
  else if (location.hash === "#offer") askChoices("public", "days");
  else return;
  history.replaceState(null, "", location.pathname);
}

/** Not every mode is played by the day, or in public, and each has its own handicaps. */
function keepChoicesOnOffer() {
  if (dialog.querySelector("[hidden] > [name=mode]:checked")) choices.choose({ mode: "duel" });
  const { mode, stock } = chosenBoard(choices.chosen);
  offerHandicaps(stock ?? stocks[mode] ?? usualStock(choices.chosen));
}

/**
 * @param {string} who
 * @param {string} [pace] by default, the last one chosen
 */
function askChoices(who, pace) {
  choices.choose({ who, pace });
  keepChoicesOnOffer();
  byId("room-error").replaceChildren();
  dialog.showModal();
}

/** With a handicap, the position says who moves first, so that is drawn here. */
function chosenStart() {
  const { chosen } = choices;
  const { mode, stock } = chosenBoard(chosen);
  const { starts } = layoutOf(mode, boards);
  const unequal = chosen.who === "friend" && handicapStocks(chosen, starts.length);
  const first = Math.floor(Math.random() * starts.length);
  return unequal ? { start: `${mode} ${starts} ${unequal} - ${first}` } : { mode, stock };
}

function createRoom() {
  const { who, pace, bank, days } = choices.chosen;
  // The server overrules the bank where it is fixed.
  const time = pace === "days" ? { days: Number(days) } : { bank_seconds: Number(bank) || null };
  const room = { ...chosenStart(), public: who === "public", ...time };
  const button = byId("create-room", HTMLButtonElement);
  const refuse = (/** @type {string} */ message) => byId("room-error").replaceChildren(message);
  leadTo(button, () => enter("/api/rooms", room), refuse);
}

/** @param {Event} event */
async function joinByCode(event) {
  event.preventDefault();
  // People paste the whole link as often as they type the code.
  const text = code.value.match(/\/[re]\/([^/?#\s]+)/)?.[1] ?? code.value;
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
  await leadTo(button, () => pageOfCode(encodeURIComponent(typed)), refuseCode);
  if (code.hasAttribute("aria-invalid")) code.focus();
}

/**
 * An event is asked for first: a whole class types its code, and must not count as guessing.
 * @param {string} typed
 */
async function pageOfCode(typed) {
  try {
    return `/e/${(await api("GET", `/api/events/${typed}`)).code}`;
  } catch (error) {
    if (!(error instanceof ApiError) || ![404, 429].includes(error.status)) throw error;
  }
  /** @type {Api.RoomView} */
  const room = await api("GET", `/api/rooms/${typed}`).catch((error) => {
    if (error.code !== "not_found") throw error;
    throw new Error(tr("No room or event has this code. A code never has I, O, 0 or 1."));
  });
  // Nobody is seated at a given position, or with a handicap, before they have seen it.
  return room.start ? `/r/${room.code}` : enter(`/api/rooms/${typed}/join`);
}

/** @param {string} message empty to clear */
function refuseCode(message) {
  byId("code-error").textContent = message;
  setAttributes(code, { "aria-invalid": message !== "" && "true" }).focus();
}

/** @param {Api.LobbyView} lobby */
function draw({ online, rooms, offers, bots, games }) {
  drawOnline(online);
  const others = rooms.filter((room) => !isOwn(room));
  lists.rooms.draw(others.map((room) => roomRow(room, joinButton(tr("Join"), room))));
  lists.offers.draw([
    ...offers.filter(isOwn).map((offer) => ownOfferRow(offer, withdrawButton(offer))),
    ...offers.filter((one) => !isOwn(one)).map((one) => roomRow(one, joinButton(tr("Take"), one))),
  ]);
  lists.bots.draw(
    bots.map((bot) => botRow(bot, linkTo(tr("Challenge"), `/players/${bot.id}#challenge`))),
  );
  lists.games.draw(games.map(gameRow));
}

/** @param {Api.ListedRoom} room */
function isOwn({ seats }) {
  return seats.some(({ id }) => id === playerId());
}

/**
 * @param {string} label
 * @param {Api.ListedRoom} room
 */
function joinButton(label, { code, days }) {
  const join = () => enter(`/api/rooms/${code}/join`);
  // Only someone who is waiting now should catch the eye.
  return buttonTo(label, (button) => leadTo(button, join), days ? "" : "primary");
}

/** @param {Api.ListedRoom} offer */
function withdrawButton({ code }) {
  /** @param {Api.RoomView} room Someone may have taken it just now. */
  const left = ({ game }) =>
    game ? location.assign(`/games/${game}`) : toast(tr("Your offer is withdrawn."));
  const withdraw = () =>
    api("POST", `/api/rooms/${code}/leave`, {}).then(left, (error) => toast(error.message));
  return buttonTo(tr("Withdraw"), withdraw, "danger");
}

/** @param {number | null} online */
function drawOnline(online) {
  const label = setAttributes(byId("online"), { "data-live": online !== null });
  label.textContent =
    online === null ? tr("Reconnecting…") : trn("{count} online", "{count} online", online);
}
