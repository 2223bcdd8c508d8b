/** The player's finished games, newest first, a page at a time. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { count, signed } from "../../players/static/words.js";
import { modeTitle } from "../../rooms/static/words.js";

/** @import { PastGame } from "../../players/static/types.js" */

const OUTCOMES = { win: "Won", loss: "Lost", draw: "Draw" };
/** @type {Record<string, string[] | undefined>} The other kinds show in a game's title. */
const KINDS = { public: ["ranked"], friend: ["unranked"] };
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function showHistory() {
  const list = byId("history");
  const older = byId("older");
  /** @type {string | null} */
  let cursor = null;

  async function addPage() {
    if (older.hasAttribute("aria-disabled")) return;
    older.setAttribute("aria-disabled", "true");
    try {
      const query = cursor === null ? "" : `?before=${encodeURIComponent(cursor)}`;
      /** @type {{games: PastGame[], next: string | null}} */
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

  older.addEventListener("click", addPage);
  addPage();
}

/** @param {PastGame} game */
function gameLink({ id, kind, mode, ended_at, moves, outcome, opponents, points_change }) {
  const names = opponents.flatMap((name, index) => [index ? ", " : "", html("bdi", {}, name)]);
  const date = DATE.format(ended_at).replaceAll(" ", "\u00a0");
  const details = [modeTitle(mode), ...(KINDS[kind] ?? []), count(moves, "move"), date];
  // Without an outcome, the player has gone out of a game that goes on.
  const verdict = outcome ? OUTCOMES[outcome] : kind === "device" ? "Played" : "Out";
  const title = html("strong", {}, ...(kind === "device" ? ["On this device"] : names));
  return html(
    "a",
    { href: `/games/${id}` },
    html("b", { class: `outcome ${outcome ?? ""}` }, verdict),
    " ",
    html("span", {}, title, " ", html("small", {}, details.join(" · "))),
    " ",
    html("b", {}, points_change === null ? "" : signed(points_change)),
  );
}
