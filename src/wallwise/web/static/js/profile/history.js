/** The player's finished games, newest first, a page at a time. */

import { toast } from "../site/announce.js";
import { api } from "../site/api.js";
import { byId, html } from "../site/dom.js";
import { count, signed } from "./words.js";

/** @import { PastGame } from "./types.js" */

const OUTCOMES = { win: "Won", loss: "Lost", draw: "Draw" };
/** @type {Record<string, string>} */
const KINDS = { public: "ranked", friend: "friendly", ai: "against the AI", device: "one device" };
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {Record<string, string>} titles of the modes */
export function showHistory(titles) {
  const list = byId("history");
  const older = byId("older", HTMLButtonElement);
  /** @type {string | null} */
  let cursor = null;

  async function addPage() {
    older.disabled = true;
    try {
      const query = cursor === null ? "" : `?before=${encodeURIComponent(cursor)}`;
      /** @type {{games: PastGame[], next: string | null}} */
      const { games, next } = await api("GET", `/api/me/games${query}`);
      const links = games.map((game) => gameLink(game, titles[game.mode]));
      list.append(...links.map((link) => html("li", {}, link)));
      if (cursor !== null) links[0]?.focus();
      cursor = next;
      older.hidden = next === null;
      byId("no-games").hidden = list.childElementCount > 0;
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      older.hidden = false;
    }
    older.disabled = false;
  }

  older.addEventListener("click", addPage);
  addPage();
}

/**
 * @param {PastGame} game
 * @param {string} mode
 */
function gameLink({ id, kind, ended_at, moves, outcome, opponents, points_change }, mode) {
  const names = opponents.flatMap((name, index) => [index ? ", " : "", html("bdi", {}, name)]);
  const details = [mode, KINDS[kind], count(moves, "move"), DATE.format(ended_at)].join(" · ");
  const title = html("strong", {}, ...(kind === "device" ? ["On this device"] : names));
  return html(
    "a",
    { href: `/games/${id}` },
    html("b", { class: `outcome ${outcome ?? ""}` }, outcome ? OUTCOMES[outcome] : "Played"),
    " ",
    html("span", {}, title, " ", html("small", {}, details)),
    " ",
    html("b", {}, points_change === null ? "" : signed(points_change)),
  );
}
