/**
 * Holding a player's place in a room from another page, under a banner that says so.
 * Any socket keeps a place in a public room, but only the room's own lets its game start.
 */

import { announce, toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { html, setAttributes } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { callToGame } from "./call.js";
import { follow } from "./follow.js";
import { textOf, waitingLine } from "./words.js";

/** @import { Line } from "./words.js" */

const STYLES = new URL("./css/queue.css", import.meta.url).href;

const text = html("a");
const leave = html("button", { class: "button quiet", type: "button" }, tr("Stop waiting"));
const banner = html("aside", { class: "queue", "aria-label": tr("Online game") }, text, leave);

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
      toast(tr("You left the room."));
    } catch (error) {
      waiting = true;
      toast(/** @type {Error} */ (error).message);
    }
  };
  follow(`/api/rooms/${code}/ws`, "room", {
    /** @param {Api.RoomView} room */
    message(room) {
      if (room.game && room.seated) {
        text.textContent = tr("Your game has started");
        callToGame(room.game);
      } else if (!waiting) return;
      else if (room.seated && !room.closed)
        showBanner(html("span", {}, waitingLine(room), "…"), page, true);
      else showBanner(tr("You lost your place. Find another game"), "/walls/online");
    },
    lost: () => waiting && showBanner(tr("Reconnecting to your room…"), page),
  });
}

/**
 * @param {Line} message
 * @param {string} href
 */
export function showBanner(message, href, canLeave = false) {
  if (text.textContent !== textOf(message)) announce(textOf(message));
  text.replaceChildren(message);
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
