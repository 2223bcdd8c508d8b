/** The list that leads back into a player's live games and waiting rooms. */

import { api, isKnown } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { modeTitle } from "../../games/static/words.js";

const MOST_ROOMS = 2;

/**
 * Fills the page's `#continue`. An online game comes first: its clock is running.
 * @param {{localGames: number, publicRoom?: boolean}} shown
 * @returns {Promise<Api.WaitingIn[]>} every room in which the player waits
 */
export async function showWaysBack({ localGames, publicRoom = true }) {
  /** @type {[{games: Api.LiveGame[]}, {rooms: Api.WaitingIn[]}]} */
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

/** @param {Api.LiveGame} game */
const isOnline = (game) => game.terms.online;

/** @param {Api.LiveGame} game */
function toGame(game) {
  const title = titleOf(game);
  const move = tr("Move {number}", { number: game.ply + 1 });
  const state = game.your_turn ? `${move} · ${tr("your turn")}` : move;
  const href = `/games/${game.id}`;
  return isOnline(game)
    ? way({ href, class: "urgent" }, title, state, tr("Back to the game"))
    : way({ href }, title, state, tr("Continue"));
}

/** @param {Api.LiveGame} game */
function titleOf({ terms, mode }) {
  const values = { mode: modeTitle(mode) };
  if (terms.online) return tr("{mode} online", values);
  return terms.one_device
    ? tr("{mode} on this device", values)
    : tr("{mode} against the AI", values);
}

/** @param {Api.WaitingIn} room */
function toRoom({ code, mode, public: listed }) {
  const title = listed ? tr("Your public room") : tr("Your friend room");
  const state = html("span", {}, `${modeTitle(mode)} · `, html("span", { translate: "no" }, code));
  return way({ href: `/r/${code}` }, title, state, tr("Go back"));
}

/**
 * @param {import("../../../web/static/dom.js").Attributes} link
 * @param {string} title
 * @param {Node | string} state
 * @param {string} action
 */
function way(link, title, state, action) {
  const text = html("span", {}, html("strong", {}, title), " ", html("small", {}, state));
  return html("li", {}, html("a", link, text, html("b", {}, action)));
}
