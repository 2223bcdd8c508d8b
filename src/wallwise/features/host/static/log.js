/** What hosts and the admin commands have done, newest first. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { tr, withParts } from "../../../web/static/words.js";
import { findLink, moment } from "./words.js";

/** @type {Record<Api.LogEntry["action"], string>} */
const SENTENCES = {
  grant: tr("{player} was made a host."),
  revoke: tr("{player} is no longer a host."),
  rename: tr("{player} was renamed."),
  lock: tr("The name of {player} was locked."),
  unlock: tr("The name of {player} was unlocked."),
  ban: tr("{player} was banned."),
  unban: tr("{player} was unbanned."),
  reset_password: tr("The password of {player} was reset."),
  give_link: tr("A password link was made for {player}."),
  use_link: tr("The password link of {player} was used."),
  hide_level: tr("The level {title} by {player} was hidden."),
  show_level: tr("The level {title} by {player} was put back."),
  keep_level: tr("The reports on the level {title} by {player} were dismissed."),
  gallery_off: tr("The gallery was switched off."),
  gallery_on: tr("The gallery was switched on."),
};

/** The numbers of the entries at both ends of the list. Numbers have no gaps, and begin at 1. */
let [newest, oldest] = [0, 0];

export async function loadLog() {
  /** @type {Api.LogView} */
  const { entries } = await api("GET", "/api/host/log");
  byId("log-note").textContent = entries.length ? "" : tr("Nothing yet.");
  const fresh = entries.filter((entry) => entry.number > newest);
  if (fresh.length === 0) return;
  if (fresh.length === entries.length) {
    byId("log").replaceChildren();
    reach(entries);
  }
  newest = fresh[0].number;
  byId("log").prepend(...fresh.map(row));
}

byId("older").addEventListener("click", async () => {
  const before = oldest;
  try {
    /** @type {Api.LogView} */
    const { entries } = await api("GET", `/api/host/log?before=${before}`);
    if (before !== oldest) return; // a second tap
    const rows = entries.map(row);
    byId("log").append(...rows);
    reach(entries);
    (rows[0].querySelector("a") ?? byId("log-title")).focus();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
});

/** @param {Api.LogEntry[]} entries */
function reach(entries) {
  oldest = entries[entries.length - 1].number;
  byId("older").hidden = oldest === 1;
}

/** @param {Api.LogEntry} entry */
function row({ at, action, by, player, old_name, new_name, title }) {
  const what =
    player && old_name && new_name
      ? withParts(tr("{old} was renamed to {player}."), {
          old: html("bdi", {}, old_name),
          player: findLink({ ...player, name: new_name }),
        })
      : withParts(SENTENCES[action], {
          player: player ? findLink(player) : "",
          title: html("bdi", {}, title ?? "…"),
        });
  const when = moment(at);
  const byHost = action === "use_link" ? tr("{when}, made by {host}") : tr("{when}, by {host}");
  const who = by
    ? withParts(byHost, { when, host: html("bdi", {}, by.name) })
    : [tr("{when}, by an admin command", { when })];
  return html("li", {}, html("span", {}, ...what, html("small", {}, ...who)));
}
