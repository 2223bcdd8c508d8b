/**
 * Holding a player's place in a room from another page, under a banner that says so.
 * Any socket keeps a place in a public room, but only the room's own lets its game start.
 */

import { announce, toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { html, setAttributes } from "../../../web/static/dom.js";
import { callToGame } from "./call.js";
import { follow } from "./follow.js";
import { waitingText } from "./words.js";

/** @import { Room } from "./types.js" */

const STYLES = new URL("./css/queue.css", import.meta.url).href;

const text = html("a");
const leave = html("button", { class: "button quiet", type: "button" }, "Stop waiting");
const banner = html("aside", { class: "queue", "aria-label": "Online game" }, text, leave);

/** @param {string} code */
export function holdPlace(code) {
  const page = `/r/${code}`;
  let waiting = true;
  leave.onclick = async () => {
    waiting = false;
    try {
      const room = await api("POST", `/api/rooms/${code}/leave`, {});
      if (room.game && room.seated) return callToGame(room.game);
      removeBanner();
      toast("You left the room.");
    } catch (error) {
      waiting = true;
      toast(/** @type {Error} */ (error).message);
    }
  };
  follow(`/api/rooms/${code}/ws`, "room", {
    /** @param {Room} room */
    message(room) {
      if (room.game && room.seated) {
        text.textContent = "Your game has started";
        callToGame(room.game);
      } else if (!waiting) return;
      else if (room.seated && !room.closed) showBanner(`${waitingText(room)}…`, page, true);
      else showBanner("You lost your place. Find another game", "/walls/online");
    },
    lost: () => waiting && showBanner("Reconnecting to your room…", page),
  });
}

/**
 * @param {string} message
 * @param {string} href
 */
export function showBanner(message, href, canLeave = false) {
  if (text.textContent !== message) announce(message);
  text.textContent = message;
  text.href = href;
  if (!canLeave && document.activeElement === leave) text.focus();
  leave.hidden = !canLeave;
  if (banner.isConnected) return;
  document.head.append(html("link", { rel: "stylesheet", href: STYLES }));
  document.body.prepend(banner);
}

function removeBanner() {
  const heading = document.querySelector("h1");
  if (heading) setAttributes(heading, { tabindex: -1 }).focus();
  banner.remove();
}
