/** Bringing up a player's board or race from the event's page, without trapping the Back button. */

import { store, stored } from "../../../web/static/storage.js";
import { callToGame, replaceWhenCalled, wasCalledTo } from "../../rooms/static/call.js";
import { keepHead } from "./head.js";

/** The last race that a tab of this browser was taken to. */
const ENTERED_KEY = "wallwise.entered-race";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** Whoever scans the code again wants their board. Whoever came from the site chose this page. */
let cameBack = arrival.type === "back_forward" || document.referrer.startsWith(location.origin);
addEventListener("pageshow", ({ persisted }) => {
  cameBack ||= persisted;
});
// Otherwise each round would leave one more copy of this page in the history.
if (document.referrer.startsWith(`${location.origin}/games/`)) replaceWhenCalled();

/** @param {Api.EventView} event */
export function fetchPlayer(event) {
  const { your_game, you, code } = event;
  if (your_game) keepHead(event);
  if (your_game && !(cameBack && wasCalledTo(your_game))) callToGame(your_game);
  const entered = stored(ENTERED_KEY) === code || document.referrer.endsWith(`/e/${code}/race`);
  if (you?.status !== "racing" || (cameBack && entered)) return;
  cameBack = true;
  store(ENTERED_KEY, code);
  location.assign(`/e/${code}/race`);
}
