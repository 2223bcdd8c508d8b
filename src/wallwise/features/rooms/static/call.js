/** Calling a player to the game that has just started, wherever they are looking. */

import { announce } from "../../../web/static/announce.js";
import { play } from "../../../web/static/sound.js";
import { tr } from "../../../web/static/words.js";

const TITLE = `▶ ${tr("Your game has started!")}`;
const SHORTEST_MS = 500;
/** Time for the title to catch an eye on another tab. The clock already runs, so not long. */
const BACKGROUND_MS = 3000;

let called = false;

/**
 * Chimes, says so in the tab's title, and goes to the game.
 * @param {string} id
 */
export function callToGame(id) {
  if (called) return;
  called = true;
  holdTitle();
  announce(tr("Your game has started."));
  const chime = play("start");
  // Replacing keeps the Back button from leading into a room that is over.
  const go = () => location.replace(`/games/${id}`);
  const timer = setTimeout(go, document.hidden ? BACKGROUND_MS : Math.max(chime, SHORTEST_MS));
  document.addEventListener(
    "visibilitychange",
    () => {
      if (document.hidden) return;
      clearTimeout(timer);
      go();
    },
    { once: true },
  );
}

/** A game against the AI on this page goes on writing its own title. */
function holdTitle() {
  const restore = () => {
    if (document.title !== TITLE) document.title = TITLE;
  };
  restore();
  new MutationObserver(restore).observe(document.head, { childList: true, subtree: true });
}
