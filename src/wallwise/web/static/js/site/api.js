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

/**
 * Shared, so that calls refused at the same time make one guest between them.
 * @type {Promise<unknown> | null}
 */
let newGuest = null;

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>} the answer's JSON
 */
export async function api(method, path, body) {
  try {
    return await request(method, path, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
  }
  newGuest ??= request("POST", "/api/guests", {}).catch((error) => {
    newGuest = null;
    throw error;
  });
  await newGuest;
  return request(method, path, body);
}

/** @type {typeof api} */
async function request(method, path, body) {
  const content =
    body === undefined
      ? {}
      : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, ...content }).catch(() => {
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
