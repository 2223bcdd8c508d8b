/** The card of recent opponents, each with a way to challenge them. */

import { glance, isKnown } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { tr, trc } from "../../../web/static/words.js";
import { nameLink } from "../../players/static/name-link.js";

// Unlike loading, this also fires when the Back button restores the page after a game.
addEventListener("pageshow", (event) => event.persisted && load());
load();

async function load() {
  if (!isKnown()) return;
  /** @type {Api.OpponentsView | null} The page around the card says why a call fails. */
  const answer = await glance("/api/me/opponents");
  if (!answer) return;
  byId("opponent-list").replaceChildren(...answer.opponents.map(row));
  byId("opponents").hidden = answer.opponents.length === 0;
}

/** @param {Api.PersonView} opponent */
function row(opponent) {
  const { id, name, bot, rank } = opponent;
  const about = html("small", {}, bot ? trc("player", "Bot") : rank);
  const href = `/players/${id}#challenge`;
  const label = tr("Challenge {name}", { name });
  const challenge = html(
    "a",
    { class: "button", href, "aria-label": label },
    trc("verb", "Challenge"),
  );
  return html("li", {}, html("span", {}, nameLink(opponent), " ", about), challenge);
}
