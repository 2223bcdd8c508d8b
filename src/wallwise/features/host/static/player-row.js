/** A player who was found. Their row unfolds to what a host can do. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { copy } from "../../../web/static/share.js";
import { tr, trc, trn, withParts } from "../../../web/static/words.js";
import { dialogForm } from "../../players/static/forms.js";
import { moment } from "./words.js";

const HOUR_MS = 3_600_000;

/** @type {Api.ManagedPlayer} Whom the open dialog is about. */
let chosen;

/**
 * @param {Api.ManagedPlayer} player
 * @param {boolean} open
 */
export function playerRow(player, open) {
  const tags = [
    player.banned && tr("Banned"),
    player.host && trc("of the site", "Host"),
    player.bot ? tr("Bot") : player.guest ? tr("Guest") : tr("Account"),
    player.name_locked && tr("Name locked"),
    trn("{count} point", "{count} points", player.points),
  ];
  const aliases = player.event_names.map((alias) =>
    html("small", {}, ...withParts(tr("In an event as {name}"), { name: html("bdi", {}, alias) })),
  );
  const name = html("bdi", {}, player.name);
  const summary = html("summary", {}, name, html("small", {}, tags.filter(Boolean).join(" · ")));
  summary.append(...aliases);
  const facts = withParts(
    tr("First here {first}, last seen {last}. Id: {id}", {
      first: moment(player.created_at),
      last: moment(Math.min(player.seen_at, Date.now())),
    }),
    { id: html("code", {}, player.id) },
  );
  const controls = player.host
    ? html("p", { class: "hint" }, tr("Only the admin commands can change a host."))
    : html("div", { class: "actions" }, ...buttons(player));
  const unfolded = [html("p", { class: "hint" }, ...facts), controls];
  const look = { id: `player-${player.id}`, class: player.banned && "banned" };
  return html("li", look, html("details", { open }, summary, ...unfolded));
}

/** @param {Api.ManagedPlayer} player */
function buttons(player) {
  /** @param {string} label @param {() => unknown} press */
  const button = (label, press, look = "") => {
    const made = html("button", { class: `button ${look}`, type: "button" }, label);
    made.onclick = () => {
      chosen = player;
      byId("rename-name", HTMLInputElement).defaultValue = player.name;
      for (const id of ["ban-name", "give-link-name"]) byId(id).textContent = player.name;
      press();
    };
    return made;
  };
  const unlock = () => change(player, "PATCH", "", { name_locked: false }).catch(complain);
  const unban = () => change(player, "DELETE", "/ban").catch(complain);
  return [
    button(tr("Rename"), askName),
    ...(player.name_locked ? [button(tr("Unlock name"), unlock)] : []),
    ...(player.banned
      ? [button(tr("Unban"), unban)]
      : [button(tr("Password link"), askLink), button(tr("Ban"), askBan, "danger")]),
  ];
}

const askName = dialogForm("rename", ({ name }) => {
  const name_locked = byId("rename-lock", HTMLInputElement).checked;
  return change(chosen, "PATCH", "", { name, name_locked });
});

const askBan = dialogForm("ban", () => change(chosen, "PUT", "/ban"));

const askLink = dialogForm("give-link", async () => {
  const player = chosen;
  /** @type {Api.LinkView} */
  const { path, expires_ms } = await act(player, "POST", "/password-link");
  byId("give-link", HTMLDialogElement).close();
  byId("link-name").textContent = player.name;
  byId("link-about").textContent = trn(
    "It works once, within {count} hour, and is shown only now.",
    "It works once, within {count} hours, and is shown only now.",
    expires_ms / HOUR_MS,
  );
  address.value = location.origin + path;
  byId("link", HTMLDialogElement).showModal();
});

const address = byId("link-address", HTMLInputElement);
address.addEventListener("focus", () => address.select());
byId("link-copy").addEventListener("click", () => copy(address.value));
byId("link").addEventListener("close", () => {
  address.value = "";
});

/**
 * @param {Api.ManagedPlayer} player
 * @param {string} method
 * @param {string} part what follows the player in the call's path
 * @param {object} [body]
 */
async function act(player, method, part, body) {
  const answer = await api(method, `/api/host/players/${player.id}${part}`, body);
  document.dispatchEvent(new Event("wallwise:acted"));
  return answer;
}

/** @type {(...call: Parameters<typeof act>) => Promise<void>} */
async function change(player, ...call) {
  /** @type {Api.ManagedPlayer} */
  const changed = await act(player, ...call);
  const row = playerRow(changed, true);
  // First, since closing gives the focus back to a button of the old row.
  for (const id of ["rename", "ban"]) byId(id, HTMLDialogElement).close();
  document.getElementById(row.id)?.replaceWith(row);
  row.querySelector("summary")?.focus();
  toast(tr("Saved."));
}

/** @param {Error} error */
function complain(error) {
  toast(error.message);
}
