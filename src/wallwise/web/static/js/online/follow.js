/** Following the lobby or a room as this browser's player. */

import { api } from "../site/api.js";
import { LiveSocket } from "../site/socket.js";

const RETRY_MS = 3000;

/**
 * A socket keeps the identity that it was opened with, so the player has to exist first.
 * @param {string} path
 * @param {string} type the messages to pass on
 * @param {{message(message: any): void, lost(): void}} listener
 */
export async function follow(path, type, listener) {
  try {
    await api("GET", "/api/me"); // Makes a guest, also in place of one that has expired.
  } catch {
    listener.lost();
    setTimeout(follow, RETRY_MS, path, type, listener);
    return;
  }
  new LiveSocket(path, {
    message: (message) => message.type === type && listener.message(message),
    lost: listener.lost,
  });
}
