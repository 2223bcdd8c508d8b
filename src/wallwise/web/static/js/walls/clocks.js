/** The running clocks and countdowns, and the warnings before they run out. */

import { announce } from "../site/announce.js";
import { byId } from "../site/dom.js";
import { play } from "../site/sound.js";
import { seatPart } from "./seats.js";
import { clockText, LOW_BANK_MS, LOW_MOVE_MS, MOVE_MS, seconds, timesLeft } from "./times.js";

/** @typedef {import("./session.js").Session} Session */

/** What the player was already warned of, so that each warning sounds once. */
const warned = new Set();

/** @param {Session} session */
export function drawClocks({ game, age }) {
  const { move, banks, countdowns } = timesLeft(game, age);
  const clock = byId("move-clock");
  clock.hidden = move === null;
  if (move !== null) {
    write(byId("move-seconds"), String(seconds(move)));
    clock.dataset.seat = String(game.turn);
    clock.style.setProperty("--left", String(move / MOVE_MS));
    clock.classList.toggle("low", move <= LOW_MOVE_MS);
  }
  for (const [seat, bank] of banks.entries()) {
    const { out, away } = game.seats[seat];
    const countdown = countdowns[seat];
    const shown = bank !== null && !out && !game.over;
    write(seatPart(seat, "bank"), shown ? clockText(bank) : "");
    seatPart(seat, "bank").classList.toggle("low", shown && bank <= LOW_BANK_MS);
    const mark = countdown === null ? "Away" : `Away ${seconds(countdown)} s`;
    write(seatPart(seat, "away"), away ? mark : "");
  }
}

/**
 * The warning that holds now for the player at this page, if any.
 * @param {Session} session
 */
export function timeWarning({ game, age, unconfirmed }) {
  if (game.over || game.you !== game.turn || unconfirmed !== null) return null;
  const { move, banks } = timesLeft(game, age);
  const bank = banks[game.turn];
  if (move !== null && move <= LOW_MOVE_MS) {
    return { about: `move ${game.ply}`, text: `Hurry: ${seconds(move)} s left to move.` };
  }
  if (bank !== null && bank <= LOW_BANK_MS) {
    return { about: "bank", text: `Only ${seconds(bank)} s left for the whole game.` };
  }
  return null;
}

/** @param {Session} session */
export function soundWarning(session) {
  const warning = timeWarning(session);
  if (warning === null || warned.has(warning.about)) return;
  warned.add(warning.about);
  play("warning");
  announce(warning.text);
}

/**
 * @param {Element} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
