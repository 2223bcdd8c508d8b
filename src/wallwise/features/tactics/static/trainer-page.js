/** A puzzle of the trainer's, and the level that follows the player's first tries. */

import { announce } from "../../../web/static/announce.js";
import { byId, pageData, write } from "../../../web/static/dom.js";
import { share } from "../../../web/static/share.js";
import { tr } from "../../../web/static/words.js";
import { openPuzzle } from "./puzzle.js";

/** @type {Api.PuzzleView} */
const { id, level: before } = pageData().puzzle;
let shown = before;

openPuzzle({
  heard({ level }) {
    const text =
      level === before
        ? tr("Your level: {level}", { level })
        : tr("Your level: {before} → {level}", { before, level });
    write(byId("level"), text);
    if (level !== shown) announce(tr("Your level is now {level}.", { level }));
    shown = level;
  },
});

byId("share").addEventListener("click", () => {
  share({ url: `${location.origin}/walls/puzzles/${id}` });
});
