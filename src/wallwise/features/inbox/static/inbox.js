/**
 * The page's one socket for what waits for its player. After each change, `document` gets the
 * event `wallwise:inbox`, with the inbox as its `detail`: earlier features cannot import this.
 */

import { isKnown } from "../../../web/static/api.js";
import { LiveSocket } from "../../../web/static/socket.js";

/** A page that is being left is hidden too, and need not reconnect for that. */
const HIDDEN_FOR_MS = 1000;

/** @type {LiveSocket | null} */
let socket = null;
/** @type {Api.InboxView | null} */
let current = null;
let toldHidden = false;

/** @param {(inbox: Api.InboxView) => void} show called with the inbox, and again after each change */
export function watchInbox(show) {
  document.addEventListener("wallwise:inbox", () => current && show(current));
  if (current) show(current);
}

/** Does nothing for a visitor, who is not made a guest for this. */
export function openInbox() {
  if (socket || !isKnown()) return;
  const poll = { path: "/api/me/inbox", type: "inbox" };
  socket = new LiveSocket("/api/me/ws", { message, lost() {} }, { background: true, poll, query });
}

/** The site pushes calls only to a player who has no page in view. */
function query() {
  toldHidden = document.hidden;
  // A game's page hears of its moves on the game's own socket.
  return { in_view: String(!toldHidden), moves: String(!location.pathname.startsWith("/games/")) };
}

/** @param {Api.InboxView & {type: string}} inbox */
function message(inbox) {
  if (inbox.type !== "inbox") return;
  current = inbox;
  document.dispatchEvent(new CustomEvent("wallwise:inbox", { detail: inbox }));
  // A visitor never needs the banner's files. If they do not come, the next page asks again.
  import("./notices.js").then(
    ({ showNotices }) => showNotices(inbox),
    () => {},
  );
}

function tellWhetherInView() {
  openInbox();
  if (toldHidden !== document.hidden) socket?.reopen();
}

// The page's own files and calls go first.
addEventListener("load", () => setTimeout(openInbox));
document.addEventListener("wallwise:player", openInbox);
document.addEventListener("visibilitychange", () => {
  setTimeout(tellWhetherInView, document.hidden ? HIDDEN_FOR_MS : 0);
});
