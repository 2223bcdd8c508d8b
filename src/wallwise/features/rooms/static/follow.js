/** Following the lobby or a room as this browser's player. */

import { toast } from "../../../web/static/announce.js";
import { ensurePlayer } from "../../../web/static/api.js";
import { LiveSocket } from "../../../web/static/socket.js";

const RETRY_MS = 3000;

/**
 * A socket keeps the identity that it was opened with, so the player has to exist first.
 * @param {string} path
 * @param {string} type the messages to pass on
 * @param {import("../../../web/static/socket.js").Listener} listener
 */
export async function follow(path, type, listener) {
  try {
    await ensurePlayer();
  } catch (error) {
    const { code, message } = /** @type {import("../../../web/static/api.js").ApiError} */ (error);
    if (code !== "offline") toast(message);
    listener.lost();
    setTimeout(follow, RETRY_MS, path, type, listener);
    return;
  }
  new LiveSocket(path, {
    message: (message) => message.type === type && listener.message(message),
    lost: listener.lost,
  });
}
