/** The list that leads from the lobby back into a player's live game and live friend rooms. */

import { api, isKnown } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { modeTitle } from "../../games/static/words.js";

const MOST_ROOMS = 2;

/**
 * Fills the page's `#continue`. A game comes first: its clock is running.
 * @returns {Promise<Api.WaitingIn[]>} every room in which the player waits
 */
export async function showWaysBack() {
  /** @type {[{games: Api.LiveGame[]}, {rooms: Api.WaitingIn[]}]} */
  const [{ games }, { rooms }] = await Promise.all([
    api("GET", "/api/me/games/live").catch(() => ({ games: [] })),
    isKnown() ? api("GET", "/api/me").catch(() => ({ rooms: [] })) : { rooms: [] },
  ]);
  const ways = [
    ...games.filter(({ terms }) => terms.pace === "live").map(toGame),
    ...rooms
      .filter((room) => !room.public && !room.days)
      .slice(0, MOST_ROOMS)
      .map(toRoom),
  ];
  const section = byId("continue");
  section.firstElementChild?.replaceChildren(...ways);
  section.hidden = ways.length === 0;
  return rooms;
}

/** @param {Api.LiveGame} game */
function toGame(game) {
  const mode = modeTitle(game.mode);
  const title = game.event ? tr("{mode} in an event", { mode }) : tr("{mode} online", { mode });
  const move = tr("Move {number}", { number: game.ply + 1 });
  const state = game.your_turn ? `${move} · ${tr("your turn")}` : move;
  return way({ href: `/games/${game.id}`, class: "urgent" }, title, state, tr("Back to the game"));
}

/** @param {Api.WaitingIn} room */
function toRoom({ code, mode, to }) {
  const title = to ? tr("Your challenge") : tr("Your friend room");
  const which = to ? html("bdi", {}, to.name) : html("span", { translate: "no" }, code);
  const state = html("span", {}, `${modeTitle(mode)} · `, which);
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
