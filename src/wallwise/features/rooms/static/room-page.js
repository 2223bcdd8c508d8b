/** The waiting room. Its socket is what tells the others that this player is there. */

import "../../games/static/board/diagram.js";
import { announce, toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, pageData, whileResting } from "../../../web/static/dom.js";
import { canShare, copy, share } from "../../../web/static/share.js";
import { isMuted, play, setMuted } from "../../../web/static/sound.js";
import { tr } from "../../../web/static/words.js";
import { askGuestForPassword } from "../../games/static/days/password.js";
import { SkillPicker } from "../../games/static/skill-picker.js";
import { leadTo, startGame } from "../../games/static/start.js";
import { modeTitle } from "../../games/static/words.js";
import { isAlone, offerOtherWaysLater } from "./alone.js";
import { callToGame } from "./call.js";
import { follow } from "./follow.js";
import { drawRoom } from "./room-drawing.js";
import { describe, stateOf } from "./room-state.js";
import { textOf } from "./words.js";

/** @type {Api.RoomView} */
let room = pageData().room;
let hadSeat = room.seated;
let leaving = false;
const path = `/api/rooms/${room.code}`;
const link = byId("link", HTMLInputElement);
const picker = new SkillPicker();
picker.showMode(room.mode);

onPress("join", (button) => ask(button, "join"));
onPress("decline", (button) => ask(button, "decline"));
onPress("refuse", refuseSender);
onPress("leave", (button) => {
  // What was withdrawn or declined stays on the page, which says so.
  if (room.to || room.days) ask(button, "leave");
  else moveTo(button);
});
onPress("play-ai", (button) => {
  const { mode, stock, start } = room;
  startGame(
    { ...(start ? { start } : { mode, stock }), opponent: "ai", skill: picker.skill },
    button,
  );
});
onPress("ask-fill", () => byId("fill", HTMLDialogElement).showModal());
onPress("fill-seats", () => {
  ask(byId("ask-fill", HTMLButtonElement), "ai", { skill: picker.skill });
});
onPress("copy", () => copy(link.value));
onPress("share", () =>
  share({
    url: link.value,
    text: tr("Play Walls with me: {mode}", { mode: modeTitle(room.mode) }),
  }),
);
onPress("sound", () => {
  setMuted(!isMuted());
  drawSound();
  play("start");
});
link.onfocus = () => link.select();
offerSharing();
drawSound();
drawRoom(room, hadSeat);
byId("own-link").hidden = !(stateOf(room, hadSeat) === "waiting" && isForFriends() && cameByLink());
if (isAlone(room)) offerOtherWaysLater(room, moveTo);
if (room.days && stateOf(room, hadSeat) === "waiting") askGuestForPassword();

follow(`${path}/ws`, "room", { message: changed, lost: () => drawConnection(false) });

/**
 * @param {string} id
 * @param {(button: HTMLButtonElement) => void} action
 */
function onPress(id, action) {
  const button = byId(id, HTMLButtonElement);
  button.onclick = () => action(button);
}

/** @param {Api.RoomView} next */
function changed(next) {
  if (leaving && !next.game) return;
  const before = textOf(describe(room, hadSeat)[0]);
  room = next;
  hadSeat ||= room.seated;
  drawConnection(true);
  drawRoom(room, hadSeat);
  if (stateOf(room, hadSeat) !== "waiting") byId("own-link").hidden = true;
  const headline = textOf(describe(room, hadSeat)[0]);
  if (room.game && room.seated) callToGame(room.game);
  else if (headline !== before) announce(headline);
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} action
 * @param {object} body
 */
function ask(button, action, body = {}) {
  return send(button, "POST", `${path}/${action}`, body);
}

/** @param {HTMLButtonElement} button */
async function refuseSender(button) {
  const [{ id, name }] = room.seats;
  if (await send(button, "PUT", `/api/me/refusals/${id}`)) {
    toast(tr("{name} can't challenge you any more. Their page can undo that.", { name }));
  }
}

/**
 * The answer is left unread: the socket brings the same change, and in the right order.
 * @param {HTMLButtonElement} button
 * @param {[method: string, path: string, body?: object]} call
 * @returns {Promise<boolean>} whether it was done
 */
async function send(button, ...call) {
  const answer = await whileResting(button, () =>
    api(...call).catch((error) => toast(error.message)),
  );
  return answer !== undefined;
}

/**
 * Leaves for the lobby or another room. That seat is taken first, so a refusal costs no place.
 * @param {HTMLButtonElement} button
 * @param {() => Promise<Api.RoomView>} [sitDown]
 */
async function moveTo(button, sitDown) {
  leaving = true;
  const left = async () => {
    const next = await sitDown?.();
    const { game, seated } = await api("POST", `${path}/leave`, {});
    if (game && seated) return `/games/${game}`;
    return next ? `/r/${next.code}` : "/walls/online";
  };
  await leadTo(button, left, (message) => {
    leaving = false;
    toast(message);
  });
  addEventListener("pageshow", () => location.reload());
}

/** Others come back to their own offer or challenge by its link, and mean to. */
function isForFriends() {
  return room.to === null && room.days === null;
}

/** The site's own buttons leave a referrer. A pasted or tapped link does not. */
function cameByLink() {
  return !document.referrer.startsWith(location.origin);
}

function offerSharing() {
  const offered = canShare() && link.dataset.reach !== "this_computer";
  byId("share").hidden = !offered;
  if (offered) byId("copy").classList.remove("primary");
}

function drawSound() {
  byId("sound").textContent = isMuted() ? tr("Sound is off") : tr("Sound is on");
}

/** @param {boolean} connected */
function drawConnection(connected) {
  const notice = byId("connection");
  if (notice.hidden !== connected)
    announce(connected ? tr("Connected again.") : tr("Connection lost."));
  notice.hidden = connected;
}
