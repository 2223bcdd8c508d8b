/** The site's health, its events and its live games. */

import { api } from "../../../web/static/api.js";
import { byId, html, write } from "../../../web/static/dom.js";
import { number, tr, trn } from "../../../web/static/words.js";
import { eventTitle, stateText } from "../../events/static/words.js";
import { modeTitle } from "../../games/static/words.js";
import { LiveList } from "../../rooms/static/live-list.js";
import { findLink, moment } from "./words.js";

const events = new LiveList("events");
const games = new LiveList("games");

export async function loadOverview() {
  /** @type {Api.OverviewView} */
  const overview = await api("GET", "/api/host/overview");
  showHealth(overview.health);
  events.draw(overview.events.map(eventRow));
  byId("events-note").textContent = overview.events.length ? "" : tr("None is waiting or running.");
  games.draw(overview.games.map(gameRow));
  byId("games-note").textContent = gamesNote(overview.games.length, overview.health.live_games);
}

/** @param {Api.Health} health */
function showHealth(health) {
  const verdict = byId("verdict");
  const text = health.ready
    ? tr("The site is working.")
    : tr("The site can't write to its database.");
  write(verdict, text);
  verdict.classList.toggle("bad", !health.ready);
  const figures = [
    [tr("Players online"), number(health.online)],
    [tr("All players"), number(health.players)],
    [tr("Live games"), number(health.live_games)],
    [tr("Server processes"), number(health.nodes)],
    [tr("Up since"), health.up_since ? moment(health.up_since) : "–"],
    [tr("Database"), html("bdi", {}, health.database)],
    [tr("Release"), html("bdi", {}, health.release)],
  ];
  const rows = figures.map(([label, value]) =>
    html("tr", {}, html("th", { scope: "row" }, label), html("td", {}, value)),
  );
  const table = byId("figures");
  for (const [index, row] of rows.entries()) {
    const shown = table.children[index];
    if (!shown) table.append(row);
    else if (!shown.isEqualNode(row)) shown.replaceWith(row);
  }
}

/** @param {number} shown @param {number} all */
function gamesNote(shown, all) {
  if (shown === 0) return tr("None is being played.");
  return shown < all ? tr("The newest {shown} of {all}.", { shown, all }) : "";
}

/** @param {string} label @param {string} href */
const linkTo = (label, href) => () => html("a", { class: "button", href }, label);

/** @param {Api.OverviewView["events"][number]} event */
function eventRow(event) {
  const about = `${stateText(event.state)} · ${trn("{count} player", "{count} players", event.players)}`;
  return {
    id: `event-${event.code}`,
    words: [html("bdi", {}, eventTitle(event)), html("small", {}, about)],
    control: linkTo(tr("Manage"), `/e/${event.code}/screen`),
  };
}

/** @param {Api.OverviewView["games"][number]} game */
function gameRow({ id, mode, players }) {
  const names = players.map((player) => html("span", { class: "player" }, findLink(player)));
  return {
    id: `game-${id}`,
    words: [...names, html("small", {}, modeTitle(mode))],
    control: linkTo(tr("Watch"), `/games/${id}`),
  };
}
