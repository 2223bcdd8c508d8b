/**
 * Reports about dailies, kept until the server has them, so that a result made offline is sent
 * later. One storage key a day, `wallwise.daily.DAY`, holds `{"version": 1, moves?, hint, solution}`.
 */

import { api } from "../../site/api.js";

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
  const waiting = withStorage(() => JSON.parse(localStorage[key]));
  // A finish that is still waiting came first, so it stands.
  const text = JSON.stringify(waiting?.moves ? waiting : { version: 1, ...waiting, ...report });
  withStorage(() => localStorage.setItem(key, text));
  const daily = await api("POST", `/api/lights/dailies/${day}/play`, JSON.parse(text)).catch(
    (error) => (TRY_AGAIN.includes(error.code) ? undefined : null),
  );
  if (daily !== undefined)
    withStorage(() => localStorage[key] === text && delete localStorage[key]);
  if (!daily) return false;
  answers.push(daily);
  for (const listener of listeners) listener(daily);
  return true;
}

export async function sendWaitingReports() {
  const keys = withStorage(() => Object.keys(localStorage)) ?? [];
  const days = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  await Promise.all(days.map((day) => sendReport(day, {})));
}

/**
 * @template T
 * @param {() => T} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null; // Nothing is stored, or storage is full or turned off.
  }
}
