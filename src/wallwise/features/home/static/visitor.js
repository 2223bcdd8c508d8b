/** A first visit: if somebody is looking for a game, that takes the place of the tagline. */

import { isKnown } from "../../../web/static/api.js";
import { byId } from "../../../web/static/dom.js";
import { loadMe } from "../../players/static/me.js";
import { watchLobby } from "./lobby.js";
import { drawSteps } from "./step-drawing.js";
import { listedStep } from "./steps.js";

watchLobby(({ rooms, offers }) => {
  const steps = [...rooms, ...offers].slice(0, 1).map(listedStep);
  drawSteps(byId("invitation"), steps);
  byId("invitation").hidden = steps.length === 0;
  byId("tagline").hidden = steps.length > 0;
});

// The site did not know the browser's player. Asking brings up the way to sign in again.
if (isKnown()) loadMe().catch(() => {});

// The Back button can restore this page for somebody who has since become a player.
addEventListener("pageshow", (event) => event.persisted && isKnown() && location.reload());
