/** Doing a socket's job with plain calls, for as long as no socket gets through. */

import { ApiError, api } from "./api.js";
import { tr } from "./words.js";

/** @import { Listener } from "./socket.js" */

const PAUSE_MS = 1000;
const PAUSE_AFTER_FAILURE_MS = 3000;
const BACKGROUND_PAUSE_MS = 15_000;
const PATIENCE_MS = 5000;
/** A socket would have come back by now, so the host is told. */
const ROUNDS_UNTIL_TOLD = 8;

export class Polling {
  /** Whether the last call was answered. */
  working = false;
  #path;
  #type;
  #listener;
  #background;
  /**
   * Changes with each start and stop, so that a late answer is left unread.
   * @type {object | null}
   */
  #run = null;

  /**
   * @param {string} path the call that gives what the socket sends
   * @param {string} type the `type` of that message
   * @param {Listener & {refused(): void}} listener
   * @param {boolean} background asks seldom, and never disturbs the page
   */
  constructor(path, type, listener, background) {
    this.#background = background;
    this.#path = path;
    this.#type = type;
    this.#listener = listener;
  }

  async start() {
    if (this.#run) return;
    const run = {};
    this.#run = run;
    for (let answered = 0; this.#run === run; ) {
      /** @type {Record<string, string>} */
      const headers = answered >= ROUNDS_UNTIL_TOLD ? { "Wallwise-Polling": "1" } : {};
      const options = this.#background ? { quiet: true } : { headers, patienceMs: PATIENCE_MS };
      const asked = api("GET", this.#path, undefined, options);
      await asked.then(
        (state) => this.#run === run && this.#show(state),
        (error) => this.#run === run && this.#fail(error),
      );
      answered = this.working ? answered + 1 : 0;
      const pause = this.working ? PAUSE_MS : PAUSE_AFTER_FAILURE_MS;
      await new Promise((resolve) =>
        setTimeout(resolve, this.#background ? BACKGROUND_PAUSE_MS : pause),
      );
    }
  }

  stop() {
    this.#run = null;
    this.working = false;
  }

  /** @param {{type: string}} message */
  send({ type, ...body }) {
    if (type !== "move") {
      const message = tr("That needs a live connection, which this network does not let through.");
      return this.#listener.message({ type: "error", message });
    }
    api("POST", `${this.#path}/moves`, body, { patienceMs: PATIENCE_MS }).then(
      (state) => this.#listener.message({ type: this.#type, ...state }),
      (error) =>
        error.code === "offline"
          ? this.#fail(error)
          : this.#listener.message({ type: "error", message: error.message }),
    );
  }

  /** @param {object} state */
  #show(state) {
    this.working = true;
    this.#listener.message({ type: this.#type, ...state });
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!(error instanceof ApiError)) throw error;
    this.working = false;
    this.#listener.lost();
    const final = ["banned", "not_found"].includes(error.code);
    if (error.signedOut || (final && this.#background)) this.#listener.refused();
    // The server's own page says why.
    else if (final) location.reload();
  }
}
