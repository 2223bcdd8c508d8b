/** The player whom the page shows. Its parts watch one copy, so they always agree. */

import { api } from "../site/api.js";

/** @import { Me } from "./types.js" */

/** @type {((me: Me) => void)[]} */
const watchers = [];
/** @type {Me | null} */
let current = null;
/** @type {Promise<void> | null} */
let loading = null;

/** @param {(me: Me) => void} show called with the player, and again after each change */
export function watchMe(show) {
  watchers.push(show);
  if (current) show(current);
}

/** @param {Me} me */
export function setMe(me) {
  current = me;
  for (const show of watchers) show(me);
}

/** Parts that ask at the same time share one request. */
export function loadMe() {
  loading ??= api("GET", "/api/me")
    .then(setMe)
    .finally(() => {
      loading = null;
    });
  return loading;
}
