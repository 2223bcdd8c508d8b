/** The racer's own figures: time left, levels solved and place. */

import { announce } from "../../../../web/static/announce.js";
import { byId } from "../../../../web/static/dom.js";
import { number, tr } from "../../../../web/static/words.js";
import { countdownText } from "../words.js";

const TICK_MS = 250;
const HURRY_MS = 60_000;

/** @param {Api.EventView} event */
export function showStanding({ standings, you }) {
  const own = standings.find(({ entrant }) => entrant === you?.entrant);
  byId("race-solved").textContent = number(own?.score ?? 0);
  // Until a first solution, a place would only say that many are level.
  byId("race-place").textContent = own?.score
    ? tr("{place} of {players}", { place: own.place, players: standings.length })
    : "–";
}

/** In the place's spot, since a notice would resize the board under a finger. @param {boolean} connected */
export function showConnection(connected) {
  if (!connected) announce(tr("No connection. You can go on with this level."));
  byId("race-place").hidden = !connected;
  byId("race-offline").hidden = connected;
}

/** @param {() => number | null} msLeft */
export function runClock(msLeft) {
  const clock = byId("race-time");
  function tick() {
    const ms = msLeft() ?? 0;
    const hurry = ms <= HURRY_MS;
    if (hurry && ms > 0 && !clock.matches(".urgent")) announce(tr("Less than a minute is left."));
    clock.classList.toggle("urgent", hurry);
    clock.textContent = countdownText(ms);
  }
  tick();
  setInterval(tick, TICK_MS);
}
