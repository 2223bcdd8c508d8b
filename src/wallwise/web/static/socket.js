/**
 * A WebSocket that answers the server's pings, notices silence and reconnects by itself.
 * While none opens, it polls. That also brings the cause of a refusal, which a socket never tells.
 */

import { playerId } from "./identity.js";
import { Polling } from "./polling.js";
import { reloadIfStale } from "./release.js";
import { LOCALE } from "./words.js";

/** @typedef {{message(message: any): void, lost(): void}} Listener */
/**
 * @typedef {object} Options
 * @property {boolean} [background] for news that the page can do without: it tries less often,
 *   not at all while offline, and never disturbs the page
 * @property {{path: string, type: string}} [poll] where the socket's own path does not tell
 * @property {() => Record<string, string>} [query] asked for at each connection
 */

/** The server pings every 3 seconds. */
const SILENCE_MS = 8000;
/** A proxy may leave a handshake hanging. */
const SLOW_OPENING_MS = 3000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
const LONGEST_BACKGROUND_RETRY_MS = 30_000;

export class LiveSocket {
  #path;
  #listener;
  #polling;
  #options;
  #closing = new AbortController();
  #failures = 0;
  #timer = 0;
  #live = false;
  /** @type {WebSocket | null} */
  #socket = null;

  /**
   * @param {string} path such as /api/rooms/CODE/ws
   * @param {Listener} listener
   * @param {Options} [options]
   */
  constructor(path, listener, options = {}) {
    this.#path = path;
    this.#listener = listener;
    this.#options = options;
    const poll = options.poll ?? {
      path: path.replace(/\/ws$/, ""),
      type: path.split("/")[2].replace(/s$/, ""),
    };
    const polled = { ...listener, refused: () => this.close() };
    this.#polling = new Polling(poll.path, poll.type, polled, options.background ?? false);
    this.#connect();
    // A phone that wakes up or finds its network should not sit out the backoff.
    const hurry = () => this.#socket === null && !document.hidden && this.#connect();
    const { signal } = this.#closing;
    addEventListener("online", hurry, { signal });
    document.addEventListener("visibilitychange", hurry, { signal });
    // A socket rarely outlives its network, and waiting for its silence would cost clock time.
    addEventListener("offline", () => this.#drop(), { signal });
    // Left open, it is cut with an error when the page is kept for the Back button.
    addEventListener("pagehide", () => this.#drop(), { signal });
  }

  /** @param {{type: string} & Record<string, unknown>} message */
  send(message) {
    if (this.#live) this.#socket?.send(JSON.stringify(message));
    else if (this.#polling.working) this.#polling.send(message);
  }

  /** Connects afresh, since the query has changed. */
  reopen() {
    this.#abandon();
    this.#connect();
  }

  /** For good. */
  close() {
    this.#closing.abort();
    this.#abandon();
    this.#polling.stop();
    clearTimeout(this.#timer);
  }

  #connect() {
    if (this.#closing.signal.aborted) return;
    if (this.#options.background && !navigator.onLine) {
      this.#polling.stop();
      return this.#after(LONGEST_BACKGROUND_RETRY_MS, () => this.#connect());
    }
    const site = location.origin.replace(/^http/, "ws");
    const query = new URLSearchParams({
      player: playerId() ?? "",
      language: LOCALE,
      ...this.#options.query?.(),
    });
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
    const wasLive = this.#live;
    this.#abandon();
    const longest = this.#options.background ? LONGEST_BACKGROUND_RETRY_MS : LONGEST_RETRY_MS;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, longest);
    // The jitter spreads out the pages that a restart dropped together.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    if (wasLive) this.#listener.lost();
    else this.#polling.start();
  }

  /** A dead socket can take minutes to close, so it is not waited for. */
  #abandon() {
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = null;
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
