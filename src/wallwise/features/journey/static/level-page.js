/** One level of the journey. The page holds nothing of its player, so it asks what is open. */

import { toast } from "../../../web/static/announce.js";
import { glance, isKnown } from "../../../web/static/api.js";
import { pageData } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { openScoredPuzzle } from "../../results/static/scored-puzzle.js";

const { place, ...puzzle } = pageData();
const goOn = document.getElementById("go-on");

/** Whether the next chapter was open when last asked. @type {boolean | undefined} */
let wasOpen = isKnown() ? undefined : false;

async function lookAhead() {
  /** @type {Api.Journey | null} Without it, the page still leads to the next level, or to the map. */
  const journey = await glance("/api/lights/journey");
  const next = journey?.chapters.at(place.chapter);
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

openScoredPuzzle({ ...puzzle, saveKey: "journey", onRecorded: () => wasOpen || lookAhead() });
if (isKnown()) lookAhead();
