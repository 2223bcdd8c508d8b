/** Calls to the site's HTTP API. A visitor who has no player becomes a guest when a call needs one. */

import { keepsCookies, playerId } from "./identity.js";
import { showSignedOut } from "./signed-out.js";
import { LOCALE, tr } from "./words.js";

export class ApiError extends Error {
  /**
   * @param {string} code the API's error code, or "offline" when no answer came
   * @param {string} message a sentence for the player
   * @param {number} status the HTTP status, or 0 when no answer came
   */
  constructor(code, message, status) {
    super(message);
    this.code = code;
    this.status = status;
  }

  /** The page's player is not the browser's any more, so asking again will not help. */
  get signedOut() {
    return ["no_token", "other_player"].includes(this.code);
  }

  /** The site was not reached, or could not answer just now, so asking again may help. */
  get mayPass() {
    const unanswered = ["offline", "server_error"].includes(this.code);
    return unanswered || this.status === 429 || this.status >= 500;
  }
}

/**
 * @typedef {object} Options
 * @property {boolean} [quiet] for a call in the background: it makes no guest, and opens no dialog
 * @property {Record<string, string>} [headers]
 * @property {number} [patienceMs]
 * @property {boolean} [keepalive] it is sent even if the page is left
 */

/** Calls that a visitor makes without becoming a player. */
const OPEN_CALLS = [
  /^GET (?!\/api\/me(\/|$))/,
  /^GET \/api\/me\/games\/live/,
  /^\w+ \/api\/sessions/,
  /^POST \/api\/lights\/(?!dailies|results|attempts|gallery)/,
  /^POST \/api\/walls\//,
];
/** These may wait for their turn to search, and after an install for the compiler. */
const SLOW_CALLS =
  /\/(levels|read|check|solve|hint|import|review|explanation|retry|analysis|export|results)(\?|$)|\/lights\/gallery$/;
const PATIENCE_MS = 10_000;
const SLOW_PATIENCE_MS = 90_000;

/**
 * Shared, so that calls made at the same time make one guest between them.
 * @type {Promise<void> | null}
 */
let newGuest = null;

/** Whether this page has a player. */
export function isKnown() {
  return playerId() !== null;
}

export async function ensurePlayer() {
  if (isKnown()) return;
  // The lock does the same for tabs that are opened together. Plain HTTP has none.
  newGuest ??= navigator.locks?.request("guest", becomeGuest) ?? becomeGuest();
  await newGuest.finally(() => {
    newGuest = null;
  });
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, except that a Blob goes as it is
 * @param {Options} [options]
 * @returns {Promise<any>} the answer's JSON
 */
export async function api(method, path, body, options = {}) {
  const open = OPEN_CALLS.some((call) => call.test(`${method} ${path}`));
  if (!open && !options.quiet) await ensurePlayer();
  try {
    return await request(method, path, body, options);
  } catch (error) {
    if (error instanceof ApiError && error.signedOut && !options.quiet) showSignedOut();
    throw error;
  }
}

/**
 * Asks for something that the page can do without.
 * @param {string} path
 * @returns {Promise<any>} null if the call fails
 */
export function glance(path) {
  return api("GET", path, undefined, { quiet: true }).catch(() => null);
}

async function becomeGuest() {
  if (!isKnown() && keepsCookies()) await request("POST", "/api/guests", {});
  if (isKnown()) return void document.dispatchEvent(new Event("wallwise:player"));
  const message = tr("This browser blocks the site's cookie. Allow it, and try again.");
  throw new ApiError("no_cookies", message, 0);
}

/** @type {typeof api} */
async function request(method, path, body, options = {}) {
  const headers = new Headers(options.headers);
  headers.set("Time-Zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  headers.set("Wallwise-Language", LOCALE);
  headers.set("Wallwise-Player", playerId() ?? "");
  const content = body instanceof Blob ? body : JSON.stringify(body);
  if (typeof content === "string") headers.set("Content-Type", "application/json");

  const giveUp = new AbortController();
  const patience = options.patienceMs ?? (SLOW_CALLS.test(path) ? SLOW_PATIENCE_MS : PATIENCE_MS);
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const sent = { method, headers, body: content, keepalive: options.keepalive };
    const response = await fetch(path, { ...sent, signal: giveUp.signal });
    return read(response, await response.text());
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const message = giveUp.signal.aborted
      ? tr("The site did not answer in time. Check your connection.")
      : tr("The site can't be reached. Check your connection.");
    throw new ApiError("offline", message, 0);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A proxy, or a Wi-Fi's sign-in page, can answer in the site's place, but not in JSON.
 * @param {Response} response
 * @param {string} text
 */
function read({ ok, status, headers }, text) {
  if (status === 204) return null;
  const answer = headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  if (ok && answer) return answer;
  throw new ApiError(
    answer?.error ?? "server_error",
    answer?.message ?? tr("The site is not answering properly. Try again shortly."),
    status,
  );
}
