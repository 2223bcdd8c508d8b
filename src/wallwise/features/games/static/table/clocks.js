/** The running clocks and countdowns, and the warnings before they run out. */

import { announce } from "../../../../web/static/announce.js";
import { byId, write } from "../../../../web/static/dom.js";
import { play } from "../../../../web/static/sound.js";
import { number, tr, trc } from "../../../../web/static/words.js";
import { timeLeftText } from "../days/time-left.js";
import { seatPart } from "./seats.js";
import { clockText, LOW_BANK_MS, LOW_DAYS_MS, LOW_MOVE_MS, seconds, timesLeft } from "./times.js";

/** @typedef {import("./session.js").Session} Session */

/** What the player was already warned of, so that each warning sounds once. */
const warned = new Set();

/**
 * The first move's clock and its mover's bank stand still until that board is there.
 * @param {Api.GameView} game
 * @param {number} age
 */
const clocksLeft = (game, age) => timesLeft(game, Math.max(0, age - game.clock_starts_ms));

/**
 * @param {Session} session
 * @param {import("../types.js").Limits} limits
 */
export function drawClocks({ game, age }, limits) {
  const { move, banks } = clocksLeft(game, age);
  if (game.terms.pace === "days") return drawTimeLeft(move);
  const { countdowns } = timesLeft(game, age);
  const clock = byId("move-clock");
  clock.hidden = move === null;
  if (move !== null) {
    write(byId("move-seconds"), number(seconds(move)));
    clock.dataset.seat = String(game.turn);
    clock.style.setProperty("--left", String(move / limits.move_ms));
    clock.classList.toggle("low", move <= LOW_MOVE_MS);
  }
  for (const [seat, bank] of banks.entries()) {
    const { out, away } = game.seats[seat];
    const countdown = countdowns[seat];
    const shown = bank !== null && !out && !game.over;
    write(seatPart(seat, "bank"), shown ? clockText(bank) : "");
    seatPart(seat, "bank").classList.toggle("low", shown && bank <= LOW_BANK_MS);
    const mark =
      countdown === null
        ? trc("seat", "Away")
        : tr("Away {seconds} s", { seconds: seconds(countdown) });
    write(seatPart(seat, "away"), away && !game.over ? mark : "");
  }
}

/** @param {number | null} ms of a move by the day */
function drawTimeLeft(ms) {
  byId("deadline").hidden = ms === null;
  if (ms === null) return;
  write(byId("time-left"), timeLeftText(ms));
  byId("time-left").classList.toggle("low", ms <= LOW_DAYS_MS);
}

/**
 * The warning that holds now for the player at this page, if any.
 * @param {Session} session
 */
export function timeWarning({ game, age, unconfirmed }) {
  if (game.over || game.you !== game.turn || unconfirmed !== null) return null;
  const { move, banks } = clocksLeft(game, age);
  const bank = banks[game.turn];
  if (move === null || game.terms.pace !== "live") return null;
  const brief = tr("Hurry: {seconds} s left.", { seconds: seconds(move) });
  if (move <= LOW_MOVE_MS) {
    const text = tr("Hurry: {seconds} s left to move.", { seconds: seconds(move) });
    return { about: `move ${game.ply}`, brief, text };
  }
  if (bank !== null && bank <= LOW_BANK_MS) {
    const text = tr("Only {seconds} s left for the whole game.", { seconds: seconds(bank) });
    return { about: "bank", brief, text };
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
