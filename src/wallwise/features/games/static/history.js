/** The profile's card of games: the record, and finished games, newest first, a page at a time. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html, whileResting } from "../../../web/static/dom.js";
import { number } from "../../../web/static/words.js";
import { watchMe } from "../../players/static/me.js";
import { pastGameRow } from "./past-game.js";
import { modeTitle } from "./words.js";

const list = byId("history");
const older = byId("older");
/** @type {string | null} */
let cursor = null;
let begun = false;

older.addEventListener("click", addPage);
watchMe(({ record, skills }) => {
  for (const outcome of /** @type {const} */ (["wins", "losses", "draws"])) {
    byId(outcome).textContent = number(record[outcome]);
  }
  const beaten = Object.entries(skills).map(([mode, { beaten }]) =>
    html("div", {}, html("dt", {}, modeTitle(mode)), html("dd", {}, number(beaten))),
  );
  byId("beaten-modes").replaceChildren(...beaten);
  byId("beaten").hidden = beaten.length === 0;
  if (!begun) addPage();
  begun = true;
});

function addPage() {
  whileResting(older, fetchPage);
}

async function fetchPage() {
  try {
    const query = cursor === null ? "" : `?before=${encodeURIComponent(cursor)}`;
    /** @type {{games: Api.PastGame[], next: string | null}} */
    const { games, next } = await api("GET", `/api/me/games${query}`);
    const rows = games.map(pastGameRow);
    list.append(...rows);
    if (cursor !== null) rows[0]?.querySelector("a")?.focus();
    cursor = next;
    older.hidden = next === null;
    byId("no-games").hidden = list.childElementCount > 0;
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    older.hidden = false;
  }
}
