/** How rooms are described. */

import { html } from "../../../web/static/dom.js";
import { list, number, tr, trn, withParts } from "../../../web/static/words.js";
import { parsePosition } from "../../games/static/board/notation.js";
import { paceText } from "../../games/static/days/time-left.js";
import { modeTitle } from "../../games/static/words.js";

/** @import { Figures } from "./types.js" */
/** @typedef {string | HTMLElement} Line An element, where it holds a player's name. */

/**
 * @param {string} sentence with `{name}`
 * @param {string} name
 */
export const naming = (sentence, name) =>
  html("span", {}, ...withParts(sentence, { name: html("bdi", {}, name) }));

/** @param {Line} line */
export const textOf = (line) => (typeof line === "string" ? line : (line.textContent ?? ""));

/** @param {string} text */
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/**
 * @param {Api.ListedRoom & {start?: string | null}} terms
 * @param {Figures} figures
 */
export function termsText({ mode, stock, start, bank_seconds, days }, { move_seconds }) {
  const stocks = start ? parsePosition(start).stocks : [stock];
  const walls =
    new Set(stocks).size > 1
      ? tr("{stocks} walls", { stocks: list(stocks.map(number)) })
      : trn("{count} wall", "{count} walls", stock);
  const clock = bank_seconds
    ? tr("{minutes} min each", { minutes: bank_seconds / 60 })
    : tr("{seconds} s a move", { seconds: move_seconds });
  return [modeTitle(mode), walls, days ? paceText(days) : clock].map(unbroken).join(" · ");
}

/**
 * @param {Api.RoomView} room
 * @returns {Line}
 */
export function waitingLine({ size, seats, days, to, public: listed }) {
  const empty = size - seats.length;
  if (empty > 0 && to) return naming(tr("You challenged {name}"), to.name);
  if (empty > 0 && listed && days) return tr("Your offer is waiting");
  if (empty > 0 && size > 2)
    return trn("Waiting for {count} more", "Waiting for {count} more", empty);
  if (empty > 0) return listed ? tr("Looking for an opponent") : tr("Waiting for a friend");
  const absent = seats.filter((seat) => !seat.there && !seat.you);
  if (absent.length === 0) return tr("Getting ready");
  if (absent.length === 1) return naming(tr("Waiting for {name}"), absent[0].name);
  return trn("Waiting for {count} player", "Waiting for {count} players", absent.length);
}
