/** How the lobby's rooms, offers, bots and games read as rows of a list. */

import { html, pageData } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { modeTitle } from "../../games/static/words.js";
import { nameLink } from "../../players/static/name-link.js";
import { termsText, unbroken } from "./words.js";

/** @import { Row } from "./live-list.js" */
/** @typedef {Row["control"]} Control */

const { figures } = pageData();

/**
 * @param {string} label
 * @param {(button: HTMLButtonElement) => unknown} press
 * @returns {Control}
 */
export const buttonTo =
  (label, press, look = "") =>
  () => {
    const button = html("button", { class: `button ${look}`, type: "button" }, label);
    button.onclick = () => press(button);
    return button;
  };

/**
 * @param {string} label
 * @param {string} href
 * @returns {Control}
 */
export const linkTo = (label, href) => () => html("a", { class: "button", href }, label);

/**
 * @param {Api.ListedRoom} room
 * @param {Control} control
 * @returns {Row}
 */
export function roomRow(room, control) {
  const taken = unbroken(tr("{taken} of {seats}", { taken: room.seats.length, seats: room.size }));
  const terms = termsText(room, figures);
  const about = html("small", {}, room.days ? terms : `${terms} · ${taken}`);
  return { id: `room-${room.code}`, words: [...room.seats.map(player), about], control };
}

/**
 * @param {Api.RoomView | Api.ListedRoom} offer
 * @param {Control} control
 * @returns {Row}
 */
export function ownOfferRow(offer, control) {
  const about = html("small", {}, termsText(offer, figures));
  return { id: `room-${offer.code}`, words: [html("b", {}, tr("Your offer")), about], control };
}

/**
 * @param {Api.LobbyView["bots"][number]} bot
 * @param {Control} control
 * @returns {Row}
 */
export const botRow = (bot, control) => ({
  id: `bot-${bot.id}`,
  words: [player({ ...bot, rank: tr("Bot") })],
  control,
});

/**
 * @param {Api.LobbyView["games"][number]} game
 * @returns {Row}
 */
export const gameRow = ({ id, mode, seats }) => ({
  id: `game-${id}`,
  words: [...seats.map(player), html("small", {}, modeTitle(mode))],
  control: linkTo(tr("Watch"), `/games/${id}`),
});

/** @param {{id: string | null, name: string, rank: string | null}} seat */
const player = (seat) =>
  html("span", { class: "player" }, nameLink(seat), " ", html("i", {}, seat.rank ?? ""));
