/** The host's page. What it shows of the site is asked for again while it is in view. */

import { ApiError } from "../../../web/static/api.js";
import { byId, write } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { loadGallery } from "./gallery.js";
import { loadLog } from "./log.js";
import { loadOverview } from "./overview.js";
import "./search.js";

const PAUSE_MS = 5000;

let timer = 0;

async function refresh() {
  clearTimeout(timer);
  if (document.hidden) return;
  let trouble = "";
  try {
    await Promise.all([loadOverview(), loadGallery(), loadLog()]);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    trouble = tr("This page is out of date. {reason}", { reason: error.message });
    byId("verdict").textContent = "";
  }
  write(byId("trouble"), trouble);
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
}

document.addEventListener("visibilitychange", refresh);
document.addEventListener("wallwise:acted", refresh);
addEventListener("online", refresh);
refresh();
