/** Following the lobby, for visitors too: looking makes nobody a guest. */

import { byId, setAttributes } from "../../../web/static/dom.js";
import { LiveSocket } from "../../../web/static/socket.js";
import { trn } from "../../../web/static/words.js";

/** @param {(lobby: {rooms: Api.ListedRoom[], offers: Api.ListedRoom[]}) => void} show */
export function watchLobby(show) {
  /** @type {LiveSocket | null} */
  let socket = null;
  /** @param {Api.LobbyView & {type: string}} lobby */
  const message = (lobby) => {
    if (lobby.type !== "lobby") return;
    drawOnline(lobby.online);
    show(lobby);
  };
  const listener = { message, lost: () => drawOnline(0) };
  const followWhileInView = () => {
    socket?.close();
    if (!document.hidden) socket = new LiveSocket("/api/lobby/ws", listener, { background: true });
  };
  followWhileInView();
  document.addEventListener("visibilitychange", followWhileInView);
}

/** @param {number} online */
function drawOnline(online) {
  const label = setAttributes(byId("online"), { hidden: online === 0, "data-live": true });
  label.textContent = trn("{count} online", "{count} online", online);
}
