/** Following an event: its newest state, from the socket or from a call's answer. */

import { api } from "../../../web/static/api.js";
import { playerId } from "../../../web/static/identity.js";
import { LiveSocket } from "../../../web/static/socket.js";

/**
 * `onEvent` gets `first` as soon as the caller's script has run, and every newer state after it.
 * @param {Api.EventView} first
 * @param {(event: Api.EventView) => void} onEvent
 * @param {(connected: boolean) => void} [onConnection]
 */
export function followEvent(first, onEvent, onConnection = () => {}) {
  const path = `/api/events/${first.code}`;
  let receivedAt = Date.now();
  /** @param {number | null} ms */
  const aged = (ms) => (ms === null ? null : Math.max(0, ms - (Date.now() - receivedAt)));

  const followed = {
    event: first,
    /** An answer can be overtaken by the socket, so an older one is dropped. @param {Api.EventView} event */
    accept(event) {
      if (event.version < followed.event.version) return;
      followed.event = event;
      receivedAt = Date.now();
      onEvent(event);
    },
    /**
     * Makes a call that answers with the event, and shows the answer. A refusal is thrown.
     * @param {string} method
     * @param {string} [below] the path below the event's own, such as "/join"
     * @param {object} [body]
     */
    async call(method, below = "", body = undefined) {
      followed.accept(await api(method, path + below, body));
    },
    /** What is left of a timed event now. */
    endsMs: () => aged(followed.event.ends_ms),
    /** How long it is now until the next round starts by itself. */
    nextRoundMs: () => aged(followed.event.next_round_ms),
  };

  const socket = new LiveSocket(`${path}/ws`, {
    message(message) {
      if (message.type !== "event" || reopenForNewPlayer()) return;
      onConnection(true);
      followed.accept(message);
    },
    lost: () => onConnection(false),
  });
  let openedAs = playerId();
  /** A socket keeps the identity that it was opened with, and any tab can make a visitor a guest. */
  function reopenForNewPlayer() {
    if (playerId() === openedAs) return false;
    openedAs = playerId();
    socket.reopen();
    return true;
  }
  document.addEventListener("wallwise:player", reopenForNewPlayer);
  queueMicrotask(() => onEvent(followed.event));
  return followed;
}
