/** The player whom the page shows. Its parts watch one copy, so they always agree. */

import { api } from "../../../web/static/api.js";

/** @type {((me: Api.Me) => void)[]} */
const watchers = [];
/** @type {Api.Me | null} */
let current = null;
/** @type {Promise<Api.Me> | null} */
let loading = null;

/** @param {(me: Api.Me) => void} show called with the player, and again after each change */
export function watchMe(show) {
  watchers.push(show);
  if (current) show(current);
}

/** @param {Api.Me} me */
export function setMe(me) {
  current = me;
  for (const show of watchers) show(me);
  return me;
}

/**
 * Parts that ask at the same time share one request.
 * @param {import("../../../web/static/api.js").Options} [options]
 */
export function loadMe(options) {
  loading ??= api("GET", "/api/me", undefined, options)
    .then(setMe)
    .finally(() => {
      loading = null;
    });
  return loading;
}
