/**
 * An event's title and format, which never change. Its page leaves them for the game's page:
 * asking would send the whole standings to every player again just as a round starts.
 */

import { api } from "../../../web/static/api.js";
import { store, stored } from "../../../web/static/storage.js";

/** @typedef {Pick<Api.EventView, "code" | "title" | "format">} Head */

const KEY = "wallwise.event-head";

/** @param {Head} event */
export const keepHead = ({ code, title, format }) => store(KEY, { code, title, format });

/** @param {string | null} code @returns {Promise<Head>} */
export async function headOf(code) {
  const kept = stored(KEY);
  return kept?.code === code ? kept : api("GET", `/api/events/${code}`, undefined, { quiet: true });
}
