/** One level of the gallery. The page holds nothing of its player, so it asks for their like. */

import { toast } from "../../../web/static/announce.js";
import { ApiError, api, glance, isKnown } from "../../../web/static/api.js";
import { byId, pageData } from "../../../web/static/dom.js";
import { playerId } from "../../../web/static/identity.js";
import { tr } from "../../../web/static/words.js";
import { dialogForm } from "../../players/static/forms.js";
import { openScoredPuzzle } from "../../results/static/scored-puzzle.js";
import { walkOuts } from "../../results/static/walk-outs.js";

const { id, ...puzzle } = pageData();
const CALL = `/api/lights/gallery/${id}`;
const like = byId("like");
let isLiking = false;

/** @param {Api.OpenedLevel} entry */
function show({ liked, maker }) {
  const isOwn = maker.id === playerId();
  like.setAttribute("aria-pressed", String(liked));
  like.hidden = isOwn;
  byId("open-report").hidden = isOwn;
  byId("own-figures").hidden = !isOwn;
}

async function toggleLike() {
  if (isLiking) return;
  isLiking = true;
  const method = like.getAttribute("aria-pressed") === "true" ? "DELETE" : "PUT";
  try {
    await walkOuts.send(puzzle.code); // the site must know of the walk out first
    show(await api(method, `${CALL}/like`));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
  } finally {
    isLiking = false;
  }
}

/** To the very page and choice that the player came from. */
function pointBack() {
  const gallery = `${location.origin}/lights/gallery?`;
  if (!document.referrer.startsWith(gallery)) return;
  for (const link of document.querySelectorAll("[data-to-gallery]")) {
    link.setAttribute("href", document.referrer);
  }
}

dialogForm("report", async () => {
  await api("POST", `${CALL}/report`, { reason: byId("report-reason", HTMLInputElement).value });
  toast(tr("Reported. Thank you."));
});
like.addEventListener("click", toggleLike);
history.replaceState(null, "", `/lights/gallery/${id}`);
pointBack();
openScoredPuzzle({ ...puzzle, countsTries: true });
if (isKnown()) glance(CALL).then((entry) => entry && show(entry));
