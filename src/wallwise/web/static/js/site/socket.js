/** A WebSocket that answers the server's pings, notices silence and reconnects by itself. */

import { reloadIfStale } from "./release.js";

/** The server pings every 3 seconds. */
const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

export class LiveSocket {
  #url;
  #listener;
  #failures = 0;
  #timer = 0;
  /** @type {WebSocket | null} */
  #socket = null;

  /**
   * @param {string} path
   * @param {{message(message: any): void, lost(): void}} listener
   */
  constructor(path, listener) {
    this.#url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.#listener = listener;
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

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    this.#socket = new WebSocket(this.#url);
    this.#socket.onclose = () => this.#drop();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#after(SILENCE_MS, () => this.#drop());
  }

  /** @param {{type: string}} message */
  #receive(message) {
    if (this.#failures > 0) reloadIfStale(); // the site may have restarted for an upgrade
    this.#failures = 0;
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
    this.#listener.lost();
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
