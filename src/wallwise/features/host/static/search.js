/** Finding players as the host types. The text is kept in the address, for Back and reloads. */

import { api } from "../../../web/static/api.js";
import { byId } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { playerRow } from "./player-row.js";

const TYPING_PAUSE_MS = 200;

const field = byId("search-text", HTMLInputElement);
let timer = 0;
let searches = 0;

async function search() {
  clearTimeout(timer);
  const own = ++searches;
  const text = field.value.trim();
  const query = text ? `?${new URLSearchParams({ text })}` : "";
  history.replaceState(null, "", location.pathname + query);
  try {
    /** @type {Api.FoundView} */
    const found = await api("GET", `/api/host/players${query}`);
    const alone = found.players.length === 1;
    const rows = found.players.map((player) => playerRow(player, alone));
    if (own === searches) show(summary(text, found), rows);
  } catch (error) {
    if (own === searches) show(/** @type {Error} */ (error).message, []);
  }
}

/** @param {string} status @param {HTMLElement[]} rows */
function show(status, rows) {
  byId("search-status").textContent = status;
  byId("found").replaceChildren(...rows);
}

/** @param {string} text @param {Api.FoundView} found */
function summary(text, { players, more }) {
  if (!text) return tr("Hosts, and the players who were here last.");
  if (more) return tr("There are more than these. Type more of the name.");
  if (players.length === 0) return tr("Nobody has that in their name.");
  return trn("{count} player found.", "{count} players found.", players.length);
}

field.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, TYPING_PAUSE_MS);
});
byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
addEventListener("online", () => byId("found").hasChildNodes() || search());

field.defaultValue = new URLSearchParams(location.search).get("text") ?? "";
search();
