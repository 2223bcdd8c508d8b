/** Playing the AI while waiting: this page holds the player's place in their rooms, and says so. */

import { toast } from "../site/announce.js";
import { api, isKnown } from "../site/api.js";
import { html, pageData } from "../site/dom.js";
import { callToGame } from "./call.js";
import { follow } from "./follow.js";
import { waitingText } from "./words.js";

/** @typedef {import("./types.js").OwnRoom} OwnRoom */

const STYLES = new URL("../../css/online-queue.css", import.meta.url).href;

const text = html("a");
const leave = html("button", { class: "button quiet", type: "button" }, "Stop waiting");
const banner = html("aside", { class: "queue", "aria-label": "Online game" }, text, leave);

if (["ai", "device"].includes(pageData().game.kind) && isKnown()) {
  api("GET", "/api/me").then(begin, (error) => toast(error.message));
}

/** @param {{rooms: OwnRoom[], live_game: string | null}} me */
function begin({ rooms, live_game }) {
  if (live_game) return show("Your online game is on. Go back to it", `/games/${live_game}`);
  // Someone who comes from a waiting room means that one.
  const room =
    rooms.find(({ code }) => document.referrer.endsWith(`/r/${code}`)) ??
    rooms.find((room) => room.public) ??
    rooms[0];
  if (room) hold(room.code);
}

/** @param {string} code */
function hold(code) {
  const page = `/r/${code}`;
  let waiting = true;
  leave.onclick = async () => {
    try {
      const room = await api("POST", `/api/rooms/${code}/leave`, {});
      if (room.game && room.seated) return callToGame(room.game);
      waiting = false;
      banner.remove();
      toast("You left the room.");
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  };
  follow(`/api/rooms/${code}/ws`, "room", {
    /** @param {import("./types.js").Room} room */
    message(room) {
      if (!waiting) return;
      if (room.game && room.seated) {
        show("Your game has started", `/games/${room.game}`);
        callToGame(room.game);
      } else if (room.seated && !room.closed) show(`${waitingText(room)}…`, page, true);
      else show("You lost your place. Find another game", "/walls/online");
    },
    lost: () => waiting && show("Reconnecting to your room…", page),
  });
}

/**
 * @param {string} message
 * @param {string} href
 */
function show(message, href, canLeave = false) {
  text.textContent = message;
  text.href = href;
  leave.hidden = !canLeave;
  if (banner.isConnected) return;
  document.head.append(html("link", { rel: "stylesheet", href: STYLES }));
  document.body.prepend(banner);
}
