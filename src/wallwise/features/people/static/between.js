/** What is going on between the viewer and a player: challenges that wait, and unfinished games. */

import { announce, toast } from "../../../web/static/announce.js";
import { api, glance, isKnown } from "../../../web/static/api.js";
import { byId, html, pageData } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { leadTo } from "../../games/static/start.js";
import { modeTitle } from "../../games/static/words.js";
import { termsText } from "../../rooms/static/words.js";

const { figures } = pageData();
const list = byId("between-list");
/** @type {Map<string, HTMLElement>} A row stays while it says the same, and so keeps the focus. */
let rows = new Map();

/**
 * @param {Api.PlayerView} player
 * @returns {Promise<boolean>} whether a challenge waits, in either direction, as the page opens
 */
export async function watchBetween(player) {
  /** @type {boolean | null} */
  let waits = null;
  document.addEventListener("wallwise:inbox", (event) => {
    waits = draw(player, /** @type {CustomEvent<Api.InboxView>} */ (event).detail);
  });
  if (!isKnown()) return false;
  // Should this fail, the inbox's socket brings the same a little later.
  const inbox = await glance("/api/me/inbox");
  return waits ?? (inbox !== null && draw(player, inbox));
}

/**
 * @param {Api.PlayerView} player
 * @param {Api.InboxView} inbox
 */
function draw({ id }, { challenges, rooms, games }) {
  const received = challenges.filter((room) => !room.seated && isWith(room, id));
  const awaited = rooms.filter((room) => isWith(room, id));
  const running = games.filter((game) => game.opponents.some((other) => other.id === id));
  const drawn = [...received.map(receivedRow), ...awaited.map(awaitedRow), ...running.map(gameRow)];
  const before = [...rows.keys()].join();
  rows = new Map(drawn.map((row) => [row.outerHTML, rows.get(row.outerHTML) ?? row]));
  if ([...rows.keys()].join() !== before) {
    const focused = list.contains(document.activeElement) ? document.activeElement : null;
    list.replaceChildren(...rows.values());
    if (focused instanceof HTMLElement) (focused.isConnected ? focused : byId("title")).focus();
  }
  byId("between").hidden = rows.size === 0;
  const challenge = byId("open-challenge", HTMLButtonElement);
  challenge.disabled = awaited.length > 0;
  challenge.classList.toggle("primary", received.length === 0);
  return received.length + awaited.length > 0;
}

/**
 * Whether the room is a challenge to or from that player.
 * @param {Api.RoomView} room
 * @param {string} id
 */
function isWith({ to, seats }, id) {
  return to !== null && (to.id === id || seats[0]?.id === id);
}

/** @param {Api.RoomView} room */
function receivedRow(room) {
  const accept = html("button", { class: "button primary", type: "button" }, tr("Accept"));
  accept.onclick = () =>
    leadTo(accept, async () => {
      const { game } = await api("POST", `/api/rooms/${room.code}/join`);
      return game ? `/games/${game}` : `/r/${room.code}`;
    });
  const decline = ending(room, "decline", tr("Decline"), tr("You declined the challenge."));
  return row(room.code, tr("They challenge you"), termsText(room, figures), accept, decline);
}

/** @param {Api.RoomView} room */
function awaitedRow(room) {
  const open = html("a", { class: "button", href: `/r/${room.code}` }, tr("Go to the room"));
  if (room.seats.length === room.size) {
    const title = tr("The game starts when you are both in the room");
    return row(room.code, title, termsText(room, figures), open);
  }
  const withdraw = ending(room, "leave", tr("Withdraw"), tr("You withdrew the challenge."));
  return row(room.code, tr("Your challenge is waiting"), termsText(room, figures), open, withdraw);
}

/** @param {Api.InboxView["games"][number]} game */
function gameRow({ id, mode, ply, your_turn }) {
  const look = your_turn ? "button primary" : "button";
  const open = html("a", { class: look, href: `/games/${id}` }, tr("Go to the game"));
  const about = `${modeTitle(mode)} · ${trn("{count} move", "{count} moves", ply)}`;
  return row(id, your_turn ? tr("Your turn") : tr("Their turn"), about, open);
}

/**
 * @param {string} key
 * @param {string} title
 * @param {string} about
 * @param {...HTMLElement} controls
 */
function row(key, title, about, ...controls) {
  const text = html("span", {}, html("strong", {}, title), " ", html("small", {}, about));
  return html("li", { "data-key": key }, text, html("div", { class: "actions" }, ...controls));
}

/**
 * A button that ends a challenge. Its row goes when the inbox says so.
 * @param {Api.RoomView} room
 * @param {"decline" | "leave"} call
 * @param {string} label
 * @param {string} done
 */
function ending({ code }, call, label, done) {
  const button = html("button", { class: "button", type: "button" }, label);
  button.onclick = async () => {
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    try {
      const { game } = await api("POST", `/api/rooms/${code}/${call}`);
      if (!game) announce(done);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      button.removeAttribute("aria-disabled");
    }
  };
  return button;
}
