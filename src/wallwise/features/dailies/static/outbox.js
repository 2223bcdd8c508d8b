/**
 * Reports about dailies, kept until the server has them, so that a result made offline is sent
 * later. docs/formats.md has their format.
 */

import { ApiError, api } from "../../../web/static/api.js";
import { playerId } from "../../../web/static/identity.js";
import { ownKey, store, stored, storedKeys } from "../../../web/static/storage.js";
import { whenShownAgain } from "../../lights/static/shown-again.js";

/**
 * @import { Daily, DailyPlay } from "./result.js"
 * @typedef {Api.Report} Report
 * @typedef {{day: string, daily?: Daily, refusal?: string}} Outcome
 */

/** The report itself is wrong, so sending it again cannot help. */
const HOPELESS = ["invalid", "not_a_solution", "not_found"];
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 20_000;

/** What storage had no room for, by key. @type {Map<string, Report>} */
const unstored = new Map();
/** @type {((outcome: Outcome) => void)[]} */
const listeners = [];
/** @type {Outcome[]} */
const outcomes = [];
/** One report goes at a time, so that answers arrive in order. */
let queue = Promise.resolve();
let pauseMs = FIRST_PAUSE_MS;
let retry = 0;

/**
 * Hear each answer and each refusal, earlier ones too.
 * @param {(outcome: Outcome) => void} listener
 */
export function onOutcome(listener) {
  listeners.push(listener);
  for (const outcome of outcomes) listener(outcome);
}

/** @param {string} day @returns {Report | null} */
export function waitingReport(day) {
  const key = ownKey(`daily.${day}`);
  return unstored.get(key) ?? stored(key);
}

/**
 * The finish that the server was last known to hold. A page that opens offline cannot ask.
 * @param {string} day
 * @returns {DailyPlay | null}
 */
export function acceptedFinish(day) {
  return stored(ownKey(`finish.${day}`));
}

/**
 * @param {string} day
 * @param {Report} report An empty one says that the daily is open.
 * @param {{background?: boolean}} [options]
 */
export function sendReport(day, report, { background = false } = {}) {
  const waiting = waitingReport(day);
  // A finish that is still waiting came first, so it stands.
  if (!waiting?.moves) keep(day, { ...waiting, ...report });
  // Opening a daily makes a visitor a guest, even if that had to wait for the connection.
  const send = () => deliver(day, background && playerId() !== null);
  queue = queue.then(send, send);
  return queue;
}

export async function sendWaitingReports() {
  const prefix = ownKey("daily.");
  const keys = new Set([...storedKeys(prefix), ...unstored.keys()]);
  const days = [...keys].map((key) => key.slice(prefix.length));
  await Promise.all(days.map((day) => sendReport(day, {}, { background: true })));
}

/** @param {string} day @param {boolean} quiet */
async function deliver(day, quiet) {
  const report = waitingReport(day) ?? {};
  const dropUnlessAddedTo = () => isSame(waitingReport(day), report) && keep(day, undefined);
  try {
    /** @type {Daily} */
    const daily = await api("POST", `/api/lights/dailies/${day}/play`, report, { quiet });
    pauseMs = FIRST_PAUSE_MS;
    store(ownKey(`finish.${day}`), daily.you?.moves ? daily.you : undefined);
    dropUnlessAddedTo();
    tell({ day, daily });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (HOPELESS.includes(error.code)) dropUnlessAddedTo();
    if (error.mayPass) tryAgainLater();
    else tell({ day, refusal: error.message });
  }
}

/** A server that comes back fires no event. */
function tryAgainLater() {
  if (retry) return;
  retry = setTimeout(() => {
    retry = 0;
    sendWaitingReports();
  }, pauseMs);
  pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
}

/** @param {string} day @param {Report | undefined} report */
function keep(day, report) {
  const key = ownKey(`daily.${day}`);
  const isStored = store(key, report && { version: 1, ...report });
  if (report && !isStored) unstored.set(key, report);
  else unstored.delete(key);
}

/** @param {Outcome} outcome */
function tell(outcome) {
  outcomes.push(outcome);
  for (const listener of listeners) listener(outcome);
}

/** @param {Report | null} one @param {Report} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

whenShownAgain(sendWaitingReports);
