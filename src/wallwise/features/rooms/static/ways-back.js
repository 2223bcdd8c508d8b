/** The list that leads back into a player's live games and waiting rooms. */

import { api, isKnown } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { modeTitle } from "./words.js";

/** @import { OwnRoom } from "./types.js" */
/** @typedef {{id: string, kind: string, mode: string, ply: number, your_turn: boolean}} LiveGame */

const MOST_ROOMS = 2;
/** @type {Record<string, string>} */
const COMPANY = { ai: "against the AI", device: "on this device" };

/**
 * Fills the page's `#continue`. An online game comes first: its clock is running.
 * @param {{localGames: number, publicRoom?: boolean}} shown
 * @returns {Promise<OwnRoom[]>} every room in which the player waits
 */
export async function showWaysBack({ localGames, publicRoom = true }) {
  /** @type {[{games: LiveGame[]}, {rooms: OwnRoom[]}]} */
  const [{ games }, { rooms }] = await Promise.all([
    api("GET", "/api/me/games/live").catch(() => ({ games: [] })),
    isKnown() ? api("GET", "/api/me").catch(() => ({ rooms: [] })) : { rooms: [] },
  ]);
  const ways = [
    ...games.filter(isOnline).map(toGame),
    ...rooms
      .filter((room) => publicRoom || !room.public)
      .slice(0, MOST_ROOMS)
      .map(toRoom),
    ...games
      .filter((game) => !isOnline(game))
      .slice(0, localGames)
      .map(toGame),
  ];
  const section = byId("continue");
  section.firstElementChild?.replaceChildren(...ways);
  section.hidden = ways.length === 0;
  return rooms;
}

/** @param {LiveGame} game */
const isOnline = (game) => !(game.kind in COMPANY);

/** @param {LiveGame} game */
function toGame(game) {
  const title = `${modeTitle(game.mode)} ${COMPANY[game.kind] ?? "online"}`;
  const state = `Move ${game.ply + 1}${game.your_turn ? " · your turn" : ""}`;
  const href = `/games/${game.id}`;
  return isOnline(game)
    ? way({ href, class: "urgent" }, title, state, "Back to the game")
    : way({ href }, title, state, "Continue");
}

/** @param {OwnRoom} room */
function toRoom({ code, mode, public: listed }) {
  const title = `Your ${listed ? "public" : "friend"} room`;
  return way({ href: `/r/${code}` }, title, `${modeTitle(mode)} · ${code}`, "Go back");
}

/**
 * @param {import("../../../web/static/dom.js").Attributes} link
 * @param {string} title
 * @param {string} state
 * @param {string} action
 */
function way(link, title, state, action) {
  const text = html("span", {}, html("strong", {}, title), " ", html("small", {}, state));
  return html("li", {}, html("a", link, text, html("b", {}, action)));
}
