/** Hands the site what this browser knows of Lights and it does not, an earlier release's too. */

import { isKnown } from "../../../web/static/api.js";
import { markHandedOver, solvedBeforeHandover, together } from "../../lights/static/save.js";
import "../../lights/static/tutorial.js";
import { keepWalkOut, walkOuts } from "./walk-outs.js";

const LONG_AGO = 0;

function handOver() {
  // It makes a visitor a guest, which a page about something else should not.
  if (!isKnown() && !location.pathname.startsWith("/lights")) return;
  const solved = solvedBeforeHandover();
  for (const { code, moves, help, solvedWith } of solved) {
    keepWalkOut(code, { moves, ...together(solvedWith ?? help) }, LONG_AGO);
  }
  markHandedOver();
  if (solved.length) walkOuts.sendWaiting();
}

handOver();
document.addEventListener("wallwise:player", handOver);
