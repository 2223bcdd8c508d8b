/**
 * A WebSocket that answers the server's pings, notices silence and reconnects by itself.
 * While none opens, it polls. That also brings the cause of a refusal, which a socket never tells.
 */

import { playerId } from "./identity.js";
import { Polling } from "./polling.js";
import { reloadIfStale } from "./release.js";
import { LOCALE } from "./words.js";

/** @typedef {{message(message: any): void, lost(): void}} Listener */

/** The server pings every 3 seconds. */
const SILENCE_MS = 8000;
/** A proxy may leave a handshake hanging. */
const SLOW_OPENING_MS = 3000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

export class LiveSocket {
  #path;
  #listener;
  #polling;
  #failures = 0;
  #timer = 0;
  #live = false;
  #refused = false;
  /** @type {WebSocket | null} */
  #socket = null;

  /**
   * @param {string} path such as /api/rooms/CODE/ws
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    const type = path.split("/")[2].replace(/s$/, "");
    this.#polling = new Polling(path.replace(/\/ws$/, ""), type, {
      ...listener,
      refused: () => {
        this.#refused = true;
        this.#polling.stop();
      },
    });
    this.#connect();
    // A phone that wakes up or finds its network should not sit out the backoff.
    const hurry = () => this.#socket === null && !document.hidden && this.#connect();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
    // A socket rarely outlives its network, and waiting for its silence would cost clock time.
    addEventListener("offline", () => this.#drop());
    // Left open, it is cut with an error when the page is kept for the Back button.
    addEventListener("pagehide", () => this.#drop());
  }

  /** @param {{type: string} & Record<string, unknown>} message */
  send(message) {
    if (this.#live) this.#socket?.send(JSON.stringify(message));
    else if (this.#polling.working) this.#polling.send(message);
  }

  #connect() {
    if (this.#refused) return;
    const site = location.origin.replace(/^http/, "ws");
    const query = new URLSearchParams({ player: playerId() ?? "", language: LOCALE });
    const socket = new WebSocket(`${site}${this.#path}?${query}`);
    this.#socket = socket;
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#after(SLOW_OPENING_MS, () => {
      this.#polling.start();
      this.#after(SILENCE_MS - SLOW_OPENING_MS, () => this.#drop());
    });
  }

  /** @param {{type: string}} message */
  #receive(message) {
    if (this.#failures > 0) reloadIfStale(); // the site may have restarted for an upgrade
    this.#failures = 0;
    this.#live = true;
    this.#polling.stop();
    this.#after(SILENCE_MS, () => this.#drop());
    if (message.type === "ping") this.send({ type: "pong" });
    else this.#listener.message(message);
  }

  #drop() {
    if (this.#socket === null) return;
    // A dead socket can take minutes to close, so it is abandoned, not waited for.
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // The jitter spreads out the pages that a restart dropped together.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    if (this.#live) this.#listener.lost();
    else if (!this.#refused) this.#polling.start();
    this.#live = false;
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
