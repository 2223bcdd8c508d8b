/**
 * Reports for the site, kept in the browser until it has them, so that what was done offline is
 * sent later. Any page of that player sends them. docs/formats.md has their format.
 */

import { ApiError, api, isKnown } from "../../../web/static/api.js";
import { ownKey, store, stored, storedKeys } from "../../../web/static/storage.js";
import { whenShownAgain } from "../../lights/static/shown-again.js";

/**
 * @template Report, Answer
 * @typedef {{name: string, report: Report, answer?: Answer, error?: ApiError}} Outcome
 */

/** The report itself is wrong, so sending it again cannot help. */
const HOPELESS = ["invalid", "invalid_level", "not_a_solution", "not_found"];
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 20_000;

/**
 * One kind of report. Each has a name, such as its day, and one waits under each name.
 * @template {object} Report
 * @template Answer
 */
export class Outbox {
  #prefix;
  #call;
  /** What storage had no room for, by name. @type {Map<string, Report>} */
  #unstored = new Map();
  /** @type {((outcome: Outcome<Report, Answer>) => void)[]} */
  #listeners = [];
  /** @type {Outcome<Report, Answer>[]} */
  #outcomes = [];
  /** One report goes at a time, so that answers arrive in order. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #pauseMs = FIRST_PAUSE_MS;
  #retry = 0;

  /**
   * @param {string} prefix How its keys in storage begin.
   * @param {(name: string, report: Report) => [path: string, body: object]} call
   */
  constructor(prefix, call) {
    this.#prefix = prefix;
    this.#call = call;
    whenShownAgain(() => this.sendWaiting());
    addEventListener("online", () => this.sendWaiting());
    this.sendWaiting();
  }

  /**
   * Hear each answer and each failure, earlier ones too.
   * @param {(outcome: Outcome<Report, Answer>) => void} listener
   */
  listen(listener) {
    this.#listeners.push(listener);
    for (const outcome of this.#outcomes) listener(outcome);
  }

  /** @param {string} name @returns {Report | null} */
  waiting(name) {
    return this.#unstored.get(name) ?? stored(ownKey(this.#prefix + name));
  }

  /** @param {string} name @param {Report | undefined} report It replaces one that waits. */
  keep(name, report) {
    const isStored = store(ownKey(this.#prefix + name), report && { version: 1, ...report });
    if (report && !isStored) this.#unstored.set(name, report);
    else this.#unstored.delete(name);
  }

  /**
   * Sends what waits under this name. That makes a visitor a guest.
   * @param {string} name
   * @param {{background?: boolean}} [options] In the background, a failure opens no dialog.
   */
  send(name, { background = false } = {}) {
    const deliver = () => this.#deliver(name, background && isKnown());
    const sent = this.#queue.then(deliver, deliver);
    this.#queue = sent;
    return sent;
  }

  async sendWaiting() {
    const prefix = ownKey(this.#prefix);
    const names = storedKeys(prefix).map((key) => key.slice(prefix.length));
    for (const name of new Set([...names, ...this.#unstored.keys()])) {
      const error = await this.send(name, { background: true });
      // The rest would fare no better, and each would hold up a fresh one.
      if (error?.code === "offline" || error?.status === 429) return;
    }
  }

  /** @param {string} name @param {boolean} quiet @returns {Promise<ApiError | undefined>} */
  async #deliver(name, quiet) {
    const report = this.waiting(name);
    if (!report) return undefined;
    const dropUnlessReplaced = () =>
      JSON.stringify(this.waiting(name)) === JSON.stringify(report) && this.keep(name, undefined);
    try {
      const [path, body] = this.#call(name, report);
      const answer = await api("POST", path, body, { quiet });
      this.#pauseMs = FIRST_PAUSE_MS;
      dropUnlessReplaced();
      this.#tell({ name, report, answer });
      return undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (HOPELESS.includes(error.code)) dropUnlessReplaced();
      if (error.mayPass) this.#tryAgainLater();
      this.#tell({ name, report, error });
      return error;
    }
  }

  /** A server that comes back fires no event. */
  #tryAgainLater() {
    if (this.#retry) return;
    this.#retry = setTimeout(() => {
      this.#retry = 0;
      this.sendWaiting();
    }, this.#pauseMs);
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
  }

  /** @param {Outcome<Report, Answer>} outcome */
  #tell(outcome) {
    this.#outcomes.push(outcome);
    for (const listener of this.#listeners) listener(outcome);
  }
}
