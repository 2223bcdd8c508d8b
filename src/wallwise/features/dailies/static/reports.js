/** Reports about dailies, by day. Every page loads this, and so sends those that still wait. */

import { ownKey, store, stored } from "../../../web/static/storage.js";
import { Outbox } from "../../results/static/outbox.js";

/**
 * @import { Daily, DailyPlay } from "./result.js"
 * @typedef {Api.Report} Report
 */

/** @type {Outbox<Report, Daily>} */
export const reports = new Outbox("daily.", (day, report) => [
  `/api/lights/dailies/${day}/play`,
  report,
]);

reports.listen(({ name: day, answer }) => {
  if (answer) store(ownKey(`finish.${day}`), answer.you?.moves ? answer.you : undefined);
});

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
export function sendReport(day, report, options) {
  const waiting = reports.waiting(day);
  // A finish that is still waiting came first, so it stands.
  if (!waiting?.moves) reports.keep(day, { ...waiting, ...report });
  return reports.send(day, options);
}
