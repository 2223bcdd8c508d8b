/** Times of games by the day, in words. They count down quietly, and never in seconds. */

import { LOCALE, trn } from "../../../../web/static/words.js";

const MINUTE_MS = 60_000;

/**
 * In the largest unit of which there are two, rounded down but for the minute that has just begun.
 * @param {number} ms
 * @returns {[count: number, unit: "day" | "hour" | "minute"]}
 */
function roughly(ms) {
  const minutes = Math.max(1, Math.ceil(ms / MINUTE_MS));
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return [Math.floor(hours / 24), "day"];
  return hours >= 2 ? [hours, "hour"] : [minutes, "minute"];
}

/** @param {number} ms */
export function timeLeftText(ms) {
  const [count, unit] = roughly(ms);
  if (unit === "day") return trn("{count} day left", "{count} days left", count);
  if (unit === "hour") return trn("{count} hour left", "{count} hours left", count);
  return trn("{count} minute left", "{count} minutes left", count);
}

/**
 * Such as "in 6 days".
 * @param {number} ms
 */
export const whenText = (ms) => new Intl.RelativeTimeFormat(LOCALE).format(...roughly(ms));

/** @param {number} days */
export const paceText = (days) => trn("{count} day a move", "{count} days a move", days);
