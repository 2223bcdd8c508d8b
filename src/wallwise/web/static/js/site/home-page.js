/** The home page: one tap into a duel, and the way back into unfinished games. */

import "../walls/diagram.js";
import { startGame } from "../walls/start.js";
import { api } from "./api.js";
import { byId, html, pageData } from "./dom.js";

/** @typedef {{id: string, kind: string, mode: string, ply: number, your_turn: boolean}} LiveGame */

const MOST_SHOWN = 2;
/** @type {Record<string, string>} */
const COMPANY = { ai: "against the AI", device: "on this device" };

/** @type {Record<string, string>} */
const modeTitles = pageData();
const play = byId("play-walls", HTMLButtonElement);

play.addEventListener("click", () => startGame({ mode: "duel", opponent: "ai" }, play));
// Unlike loading, this also fires when the Back button restores the page.
addEventListener("pageshow", showLiveGames);

async function showLiveGames() {
  /** @type {{games: LiveGame[]}} */
  const { games } = await api("GET", "/api/me/games/live").catch(() => ({ games: [] }));
  byId("live-games").replaceChildren(...games.slice(0, MOST_SHOWN).map(liveGame));
  byId("continue").hidden = games.length === 0;
}

/** @param {LiveGame} game */
function liveGame({ id, kind, mode, ply, your_turn }) {
  const title = `${modeTitles[mode]} ${COMPANY[kind] ?? "online"}`;
  const state = `Move ${ply + 1}${your_turn ? " · your turn" : ""}`;
  const text = html("span", {}, html("strong", {}, title), " ", html("small", {}, state));
  const link = html("a", { href: `/games/${id}` }, text, html("b", {}, "Continue"));
  return html("li", {}, link);
}
