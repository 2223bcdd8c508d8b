/** A player's page: their games, and for anyone but themselves the ways to play them. */

import { byId, pageData } from "../../../web/static/dom.js";
import { share } from "../../../web/static/share.js";
import { tr } from "../../../web/static/words.js";
import { pastGameRow } from "../../games/static/past-game.js";
import { watchBetween } from "./between.js";
import { offerChallenge } from "./challenge.js";
import { offerRefusing } from "./refusing.js";

/** @type {{player: Api.PlayerView}} */
const { player } = pageData();

byId("history").replaceChildren(...player.games.map(pastGameRow));
// The Back button can restore this page as it was before a challenge was sent, or a game played.
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (player.you) {
  const url = location.origin + location.pathname;
  byId("share").onclick = () => share({ text: tr("Challenge me to a game of Walls."), url });
} else {
  const openForm = offerChallenge(player);
  offerRefusing(player);
  openIfAsked(openForm, watchBetween(player));
  // Following such a link from this very page loads nothing by itself.
  addEventListener("hashchange", () => location.hash === "#challenge" && location.reload());
}

/**
 * @param {() => void} openForm
 * @param {Promise<boolean>} challengeWaits
 */
async function openIfAsked(openForm, challengeWaits) {
  if (location.hash !== "#challenge") return;
  history.replaceState(null, "", location.pathname); // or going back here would open it again
  if (!(await challengeWaits)) openForm();
}
