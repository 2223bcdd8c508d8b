/** Calls to the site's HTTP API. A visitor becomes a guest on the first call that needs one. */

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
}

/** Calls that a visitor makes without becoming a player. */
const OPEN_CALLS = [
  /^GET (?!\/api\/me(\/|$))/,
  /^GET \/api\/me\/games\/live/,
  /^\w+ \/api\/sessions/,
  /^POST \/api\/lights\/(?!dailies)/,
  /^POST \/api\/walls\//,
];

/**
 * Shared, so that calls made at the same time make one guest between them.
 * @type {Promise<unknown> | null}
 */
let newGuest = null;

/** Whether this browser has a player. */
export function isKnown() {
  return /(^|; )wallwise_known=/.test(document.cookie);
}

export async function ensurePlayer() {
  if (!isKnown()) await becomeGuest();
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, except that a Blob goes as it is
 * @returns {Promise<any>} the answer's JSON
 */
export async function api(method, path, body) {
  if (!OPEN_CALLS.some((call) => call.test(`${method} ${path}`))) await ensurePlayer();
  try {
    return await request(method, path, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
  }
  // The token was signed out from another device, or its guest has expired.
  await becomeGuest();
  return request(method, path, body);
}

function becomeGuest() {
  newGuest ??= request("POST", "/api/guests", {}).finally(() => {
    newGuest = null;
  });
  return newGuest;
}

/** @type {typeof api} */
async function request(method, path, body) {
  const headers = new Headers({ "Time-Zone": Intl.DateTimeFormat().resolvedOptions().timeZone });
  const content = body instanceof Blob ? body : JSON.stringify(body);
  if (typeof content === "string") headers.set("Content-Type", "application/json");
  const response = await fetch(path, { method, headers, body: content }).catch(() => {
    throw new ApiError("offline", "The site can't be reached. Check your connection.", 0);
  });
  // A proxy's error page, or a 204, is not JSON.
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new ApiError(
    answer?.error ?? "server_error",
    answer?.message ?? "Something went wrong. Please try again.",
    response.status,
  );
}
