/** The profile's card of games: the record, and finished games, newest first, a page at a time. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { LOCALE, number, signed, tr, trc, trn } from "../../../web/static/words.js";
import { watchMe } from "../../players/static/me.js";
import { modeTitle } from "./words.js";

const OUTCOMES = {
  win: trc("outcome", "Won"),
  loss: trc("outcome", "Lost"),
  draw: trc("outcome", "Draw"),
};
const DATE = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" });

const list = byId("history");
const older = byId("older");
/** @type {string | null} */
let cursor = null;
let begun = false;

older.addEventListener("click", addPage);
watchMe(({ record }) => {
  for (const outcome of /** @type {const} */ (["wins", "losses", "draws"])) {
    byId(outcome).textContent = number(record[outcome]);
  }
  if (!begun) addPage();
  begun = true;
});

async function addPage() {
  if (older.hasAttribute("aria-disabled")) return;
  older.setAttribute("aria-disabled", "true");
  try {
    const query = cursor === null ? "" : `?before=${encodeURIComponent(cursor)}`;
    /** @type {{games: Api.PastGame[], next: string | null}} */
    const { games, next } = await api("GET", `/api/me/games${query}`);
    const links = games.map(gameLink);
    list.append(...links.map((link) => html("li", {}, link)));
    if (cursor !== null) links[0]?.focus();
    cursor = next;
    older.hidden = next === null;
    byId("no-games").hidden = list.childElementCount > 0;
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    older.hidden = false;
  }
  older.removeAttribute("aria-disabled");
}

/** @param {Api.PastGame} game */
function gameLink(game) {
  const { id, terms, outcome, opponents, points_change } = game;
  const names = opponents.flatMap((name, index) => [index ? ", " : "", html("bdi", {}, name)]);
  const title = html("strong", {}, ...(terms.one_device ? [tr("On this device")] : names));
  return html(
    "a",
    { href: `/games/${id}` },
    html("b", { class: `outcome ${outcome ?? ""}` }, verdict(game)),
    " ",
    html("span", {}, title, " ", html("small", {}, details(game).join(" · "))),
    " ",
    html("b", {}, points_change === null ? "" : signed(points_change)),
  );
}

/** @param {Api.PastGame} game */
function verdict({ outcome, terms }) {
  if (outcome) return OUTCOMES[outcome];
  // Otherwise the player held every seat, or has gone out of a game that goes on.
  return terms.one_device ? trc("outcome", "Played") : trc("outcome", "Out");
}

/** @param {Api.PastGame} game */
function details({ mode, terms, moves, ended_at }) {
  return [
    modeTitle(mode),
    ...(terms.online ? [terms.scores ? tr("ranked") : tr("unranked")] : []),
    trn("{count} move", "{count} moves", moves),
    DATE.format(ended_at).replaceAll(" ", "\u00a0"),
  ];
}
