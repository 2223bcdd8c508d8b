/** One level of the journey. The page holds nothing of its player, so it asks what is open. */

import { toast } from "../../../web/static/announce.js";
import { ApiError, api, isKnown } from "../../../web/static/api.js";
import { pageData } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { openScoredPuzzle } from "../../results/static/scored-puzzle.js";

const { place, ...puzzle } = pageData();
const goOn = document.getElementById("go-on");

/** Whether the next chapter was open when last asked. @type {boolean | undefined} */
let wasOpen = isKnown() ? undefined : false;

async function lookAhead() {
  const next = await nextChapter();
  if (!next) return;
  if (next.open && wasOpen === false) {
    toast(tr("A new chapter is open: {chapter}.", { chapter: next.title }));
  }
  wasOpen ||= next.open;
  if (next.open && goOn) {
    goOn.setAttribute("href", `/lights/journey/${place.chapter + 1}/1`);
    goOn.textContent = tr("Next chapter");
  }
}

async function nextChapter() {
  try {
    /** @type {Api.Journey} */
    const { chapters } = await api("GET", "/api/lights/journey", undefined, { quiet: true });
    return chapters.at(place.chapter);
  } catch (error) {
    // The page still leads to the next level, or to the map.
    if (!(error instanceof ApiError)) throw error;
    return undefined;
  }
}

openScoredPuzzle({ ...puzzle, saveKey: "journey", onRecorded: () => wasOpen || lookAhead() });
if (isKnown()) lookAhead();
