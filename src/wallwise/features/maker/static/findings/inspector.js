/** Asks the site about the level as it changes. An answer is only ever given for its own question. */

import { ApiError, api } from "../../../../web/static/api.js";

/** Long enough for a drag to reach its next tile. */
const PAUSE_MS = 100;
/** A long search cannot be called back, so it waits until the maker has stopped. */
const THOROUGH_PAUSE_MS = 1000;
const RETRY_MS = 5000;
const PATIENCE_MS = 60_000;
/** After this many calls in a minute they are spread out, since a whole network shares one limit. */
const CALLS_PER_MINUTE = 200;
const MINUTE_MS = 60_000;
const ANSWERS_KEPT = 50;

export class Inspector {
  /** Why the question has no answer, or no better one. */
  problem = "";
  #question = "null";
  /** Kept for undo and redo. @type {Map<string, {answer: Api.Inspection, final: boolean}>} */
  #known = new Map();
  /** One quick and one thorough call may be under way. @type {Set<boolean>} */
  #waiting = new Set();
  /** @type {number[]} */
  #sent = [];
  #timer = 0;
  #onNews;

  /** @param {() => void} onNews */
  constructor(onNews) {
    this.#onNews = onNews;
    addEventListener("online", () => this.#plan());
  }

  get answer() {
    return this.#known.get(this.#question)?.answer ?? null;
  }

  /** Whether the answer is as good as it will get. */
  get final() {
    return this.#known.get(this.#question)?.final ?? false;
  }

  /** Says whether it is a new one. @param {object | null} question The call's body. */
  ask(question) {
    const text = JSON.stringify(question);
    if (text === this.#question) return false;
    this.#question = text;
    this.problem = "";
    this.#plan();
    return true;
  }

  #plan(pause = this.answer ? THOROUGH_PAUSE_MS : PAUSE_MS) {
    clearTimeout(this.#timer);
    if (this.#question === "null" || this.final) return;
    const now = performance.now();
    this.#sent = this.#sent.filter((at) => at > now - MINUTE_MS);
    const spent = this.#sent.length >= CALLS_PER_MINUTE;
    const turn = spent ? Math.max(...this.#sent) + MINUTE_MS / CALLS_PER_MINUTE - now : 0;
    this.#timer = setTimeout(() => this.#send(), Math.max(pause, turn));
  }

  async #send() {
    const [question, thorough] = [this.#question, this.answer !== null];
    if (this.#waiting.has(thorough)) return;
    this.#waiting.add(thorough);
    this.#sent.push(performance.now());
    const failure = await this.#fetch(question, thorough);
    this.#waiting.delete(thorough);
    if (question !== this.#question) return this.#plan();
    this.problem = failure?.message ?? "";
    if (!failure) this.#plan();
    else if (failure.mayPass) this.#plan(RETRY_MS);
    this.#onNews();
  }

  /** @param {string} question @param {boolean} thorough @returns {Promise<ApiError | null>} */
  async #fetch(question, thorough) {
    try {
      const body = { ...JSON.parse(question), thorough };
      const options = { quiet: true, patienceMs: PATIENCE_MS };
      const answer = await api("POST", "/api/lights/inspect", body, options);
      this.#known.set(question, { answer, final: thorough || answer.settled });
      if (this.#known.size > ANSWERS_KEPT) this.#known.delete([...this.#known.keys()][0]);
      return null;
    } catch (error) {
      if (error instanceof ApiError) return error;
      throw error;
    }
  }
}
