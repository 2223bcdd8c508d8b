/** What the room is waiting for. */

import { tr, trn } from "../../../../web/static/words.js";

/** @param {Api.EventView} event */
export function detailText(event) {
  const { state, format, final, rounds, games, bye, standings, next_round_ms } = event;
  const present = standings.filter(({ paused }) => !paused).length;
  if (state === "waiting") return rounds === null ? "" : fewerRoundsText(present, rounds);
  if (final || format === "lights") return "";
  const running = games.filter(({ over }) => !over).length;
  if (running > 0) {
    const playing = trn("{count} game running", "{count} games running", running);
    const name = standings.find(({ entrant }) => entrant === bye)?.name;
    return name ? `${playing} · ${tr("bye for {name}", { name: `\u2068${name}\u2069` })}` : playing;
  }
  if (present < 2) return tr("Waiting for two players who are not paused");
  if (format === "arena") return tr("Waiting for the next pairing");
  return next_round_ms === null ? tr("The round is over") : tr("The next round starts by itself");
}

/**
 * The start cuts a Swiss short, which should not surprise whoever starts before all have joined.
 * @param {number} players
 * @param {number} rounds
 */
function fewerRoundsText(players, rounds) {
  const toMeet = players % 2 ? players : players - 1;
  if (players < 2 || toMeet >= rounds) return "";
  return trn("Starting now makes it {count} round", "Starting now makes it {count} rounds", toMeet);
}
