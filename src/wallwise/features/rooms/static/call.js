/** Calling a player to the game that has just started, wherever they are looking. */

import { announce } from "../../../web/static/announce.js";
import { play } from "../../../web/static/sound.js";
import { store, stored } from "../../../web/static/storage.js";
import { markTitle } from "../../../web/static/title.js";
import { tr } from "../../../web/static/words.js";

const SHORTEST_MS = 500;
/** Time for the title to catch an eye on another tab. The clock already runs, so not long. */
const BACKGROUND_MS = 3000;
/** The last game that a tab of this browser was called to. */
const ENTERED_KEY = "wallwise.entered-game";

/** @type {string | null} */
let called = null;
const inRoom = location.pathname.startsWith("/r/");
/** Replacing keeps the Back button from leading into a room that is over. */
let replacing = inRoom;

/** For a page that is of no use to come back to. */
export function replaceWhenCalled() {
  replacing = true;
}

/** @param {string} id */
export const wasCalledTo = (id) => stored(ENTERED_KEY) === id;

/**
 * Chimes, says so in the tab's title, and goes to the game.
 * @param {string} id
 */
export function callToGame(id) {
  if (called === id) return;
  called = id;
  markTitle("started", `▶ ${tr("Your game has started!")}`);
  announce(tr("Your game has started."));
  const chime = play("start");
  const timer = setTimeout(go, document.hidden ? BACKGROUND_MS : Math.max(chime, SHORTEST_MS));
  const hurry = () => document.hidden || go();
  document.addEventListener("visibilitychange", hurry);
  // The Back button can restore this page as it was left.
  addEventListener("pageshow", () => markTitle("started", null), { once: true });

  function go() {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", hurry);
    // One tab is enough. The others keep what the player left in them.
    if (!inRoom && document.hidden && wasCalledTo(id)) return markTitle("started", null);
    store(ENTERED_KEY, id);
    location[replacing ? "replace" : "assign"](`/games/${id}`);
  }
}
