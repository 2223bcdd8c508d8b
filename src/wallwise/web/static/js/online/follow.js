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
  if (!(await isAdmitted())) {
    listener.lost();
    setTimeout(follow, RETRY_MS, path, type, listener);
    return;
  }
  let lossesInARow = 0;
  new LiveSocket(path, {
    message(message) {
      lossesInARow = 0;
      if (message.type === type) listener.message(message);
    },
    lost() {
      listener.lost();
      if (++lossesInARow === 2) isAdmitted(); // A browser is never told why a socket was refused.
    },
  });
}

/** Makes a guest, also in place of one that has expired. */
async function isAdmitted() {
  const refusal = await api("GET", "/api/me").then(
    () => null,
    (error) => error.code,
  );
  if (refusal === "banned") location.reload(); // The server's page says so.
  return refusal === null;
}
