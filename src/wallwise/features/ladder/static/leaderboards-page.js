/** The leaderboards, live. The period is kept in the address, so a link or a reload shows the same. */

import { byId, write } from "../../../web/static/dom.js";
import { LiveSocket } from "../../../web/static/socket.js";
import { tr, trn } from "../../../web/static/words.js";
import { drawLeaders } from "./leaders.js";

const choices = [...byId("periods").querySelectorAll("input")];
const summary = byId("summary");
/** @type {LiveSocket | null} */
let socket = null;
/** @type {string | null} */
let shownPeriod = null;

for (const choice of choices) {
  choice.addEventListener("change", () => {
    history.replaceState(null, "", `?period=${choice.value}`);
    follow(choice);
  });
}

const asked = new URLSearchParams(location.search).get("period");
follow(choices.find((choice) => choice.value === asked) ?? choices[0]);

/** @param {HTMLInputElement} choice */
function follow(choice) {
  choice.checked = true;
  socket?.close();
  socket = new LiveSocket(`/api/leaderboards/${choice.value}/ws`, {
    message: (message) => message.type === "leaderboard" && show(message),
    lost() {
      if (shownPeriod !== choice.value) drawLeaders([]); // they are another period's
      write(summary, tr("Reconnecting…"));
    },
  });
}

/** @param {Api.LeaderboardView} board */
function show({ period, entries, your_points }) {
  shownPeriod = period;
  drawLeaders(entries);
  write(summary, summarise(entries, your_points));
}

/**
 * @param {Api.LeaderView[]} entries
 * @param {number | null | undefined} points
 */
function summarise(entries, points) {
  const yours = entries.find((entry) => entry.you);
  if (yours) {
    return trn(
      "You are number {place}, with {count} point.",
      "You are number {place}, with {count} points.",
      yours.points,
      { place: yours.place },
    );
  }
  if (points) return trn("You have {count} point here.", "You have {count} points here.", points);
  if (entries.length) return tr("Win public games to get on the board.");
  return tr("Nobody has scored yet. Win a public game to be the first.");
}
