/** What the home page has for everybody: one tap into a duel, and installing the app. */

import "../../games/static/board/diagram.js";
import { byId, pageData, setAttributes } from "../../../web/static/dom.js";
import { startGame } from "../../games/static/start.js";

const play = byId("play-ai", HTMLButtonElement);
const { skill } = pageData();

play.addEventListener("click", () => startGame({ mode: "duel", opponent: "ai", skill }, play));
// Only some browsers offer this. The others install from their own menu.
addEventListener("beforeinstallprompt", (offer) => {
  const install = setAttributes(byId("install"), { hidden: false });
  install.onclick = () => {
    install.hidden = true;
    /** @type {Event & {prompt(): void}} */ (offer).prompt();
  };
});
