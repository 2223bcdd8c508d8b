/** What the room is waiting for. */

import { tr, trn } from "../../../../web/static/words.js";

/** @param {Api.EventView} event */
export function detailText({ state, format, final, games, bye, standings, next_round_ms }) {
  if (state === "waiting" || final || format === "lights") return "";
  const running = games.filter(({ over }) => !over).length;
  if (running > 0) {
    const playing = trn("{count} game running", "{count} games running", running);
    const name = standings.find(({ entrant }) => entrant === bye)?.name;
    return name ? `${playing} · ${tr("bye for {name}", { name: `\u2068${name}\u2069` })}` : playing;
  }
  if (standings.filter(({ paused }) => !paused).length < 2) {
    return tr("Waiting for two players who are not paused");
  }
  if (format === "arena") return tr("Waiting for the next pairing");
  return next_round_ms === null ? tr("The round is over") : tr("The next round starts by itself");
}
