/** A game's page holds the place of a player who waits in a room, or leads to their own game. */

import { api, isKnown } from "../../../web/static/api.js";
import { pageData } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { holdPlace, showBanner } from "./place.js";

const { game } = pageData();
const local = !game.terms.online;
const playingOnline = !local && game.you !== null && !game.over;

// The game's own page says so if the site cannot be reached.
if (isKnown() && !playingOnline) api("GET", "/api/me").then(begin, () => {});

/** @param {{rooms: Api.WaitingIn[], live_game: string | null}} me */
function begin({ rooms, live_game }) {
  if (live_game)
    return showBanner(tr("Your online game is on. Go back to it"), `/games/${live_game}`);
  // Someone who comes from a waiting room means that one.
  const room =
    rooms.find(({ code }) => document.referrer.endsWith(`/r/${code}`)) ??
    rooms.find((room) => room.public) ??
    (local ? rooms[0] : undefined);
  if (room) holdPlace(room.code);
}
