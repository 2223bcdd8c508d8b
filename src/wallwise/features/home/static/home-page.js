/** The home page: one tap into a duel, who is online, and the way back into unfinished games. */

import "../../games/static/board/diagram.js";
import { api } from "../../../web/static/api.js";
import { byId, setAttributes } from "../../../web/static/dom.js";
import { trn } from "../../../web/static/words.js";
import { startGame } from "../../games/static/start.js";
import { showWaysBack } from "../../rooms/static/ways-back.js";

const play = byId("play-ai", HTMLButtonElement);

play.addEventListener("click", () => startGame({ mode: "duel", opponent: "ai" }, play));
// Unlike loading, this also fires when the Back button restores the page.
addEventListener("pageshow", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
// Only some browsers offer this. The others install from their own menu.
addEventListener("beforeinstallprompt", (offer) => {
  const install = setAttributes(byId("install"), { hidden: false });
  install.onclick = () => {
    install.hidden = true;
    /** @type {Event & {prompt(): void}} */ (offer).prompt();
  };
});

function refresh() {
  showWaysBack({ localGames: 2 });
  showOnline();
}

async function showOnline() {
  const { online } = await api("GET", "/api/lobby").catch(() => ({ online: 0 }));
  const label = setAttributes(byId("online"), { hidden: online === 0, "data-live": true });
  label.textContent = trn("{count} online", "{count} online", online);
}
