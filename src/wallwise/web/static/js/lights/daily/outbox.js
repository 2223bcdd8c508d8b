/**
 * Reports about dailies, kept until the server has them, so that a result made offline is sent
 * later. docs/formats.md has their format.
 */

import { api } from "../../site/api.js";
import { store, stored, storedKeys } from "../../site/storage.js";

/**
 * @import { Daily } from "./result.js"
 * @typedef {{moves?: string, hint?: boolean, solution?: boolean}} Report
 */

const PREFIX = "wallwise.daily.";
const TRY_AGAIN = ["offline", "busy", "too_many", "unavailable", "server_error"];

/** @type {Daily[]} */
const answers = [];
/** @type {((daily: Daily) => void)[]} */
const listeners = [];

/**
 * Hear the server's answer to each report of this page, earlier ones too.
 * @param {(daily: Daily) => void} listener
 */
export function onDelivered(listener) {
  listeners.push(listener);
  for (const daily of answers) listener(daily);
}

/**
 * @param {string} day
 * @param {Report} report
 * @returns {Promise<boolean>} whether the server took it
 */
export async function sendReport(day, report) {
  const key = PREFIX + day;
  const waiting = stored(key);
  // A finish that is still waiting came first, so it stands.
  const whole = waiting?.moves ? waiting : { version: 1, ...waiting, ...report };
  store(key, whole);
  const daily = await api("POST", `/api/lights/dailies/${day}/play`, whole).catch((error) =>
    TRY_AGAIN.includes(error.code) ? undefined : null,
  );
  const nothingNewer = JSON.stringify(stored(key)) === JSON.stringify(whole);
  if (daily !== undefined && nothingNewer) store(key, undefined);
  if (!daily) return false;
  answers.push(daily);
  for (const listener of listeners) listener(daily);
  return true;
}

export async function sendWaitingReports() {
  const days = storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
  await Promise.all(days.map((day) => sendReport(day, {})));
}
