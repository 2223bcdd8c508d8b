/** Bringing one level into agreement with the site. No version is dropped that its maker has not seen. */

import { ApiError, api } from "../../../../web/static/api.js";
import { add, find, forget, put } from "./shelf.js";

/**
 * @import { Entry } from "./entry.js"
 * @typedef {object} News What another device did to a level.
 * @property {"changed" | "deleted" | "restored" | "forked"} kind
 * @property {string} id
 * @property {Entry} [own] If forked, this browser's version, which is now a level of its own.
 */

export const LEVELS = "/api/me/levels";
/** Besides the one that the site is known to have had. */
const UNANSWERED_KEPT = 10;

/** Sends a change or a deletion. @param {Entry} entry @returns {Promise<News | undefined>} */
export async function send(entry) {
  const { id, revision, savedAt, draft, deleted } = entry;
  // Noted first: if the answer is lost, the next change must not take this one for a stranger's.
  const [first, ...later] = new Set([...entry.over, revision]);
  const over = [first, ...later.slice(-UNANSWERED_KEPT)];
  if (put(id, { ...entry, over }).id !== id) return undefined;
  const [path, options] = [`${LEVELS}/${id}`, { quiet: true, keepalive: true }];
  try {
    if (deleted) await api("DELETE", `${path}?over=${over.join("&over=")}`, undefined, options);
    else await api("PUT", path, { revision, saved_at: savedAt, draft, over }, options);
  } catch (error) {
    if (error instanceof ApiError && error.code === "level_changed") return fetchLevel(id);
    throw error;
  }
  const now = find(id);
  if (deleted && now?.deleted) forget(id);
  else if (!deleted) noteOnSite(id, revision);
  return undefined;
}

/**
 * Follows the site's list. A level that is changed here is left to `send`.
 * @param {string} id @param {Api.ListedLevel | undefined} listed @returns {Promise<News | undefined>}
 */
export async function follow(id, listed) {
  const here = find(id);
  if (listed && !listed.deleted) {
    if (here?.over.includes(listed.revision)) noteOnSite(id, listed.revision);
    else if (!here || here.onSite) return fetchLevel(id);
  } else if (here?.onSite) {
    if (listed) {
      forget(id);
      return { kind: "deleted", id };
    }
    // Nobody deleted it, so the site has lost it, perhaps to an old backup.
    put(id, { ...here, onSite: false });
  }
  return undefined;
}

/** @param {string} id @param {string} revision */
function noteOnSite(id, revision) {
  const here = find(id);
  if (!here?.over.includes(revision) || here.onSite) return;
  const over = here.over.slice(here.over.indexOf(revision));
  put(id, { ...here, over, onSite: here.revision === revision && !here.deleted });
}

/** @param {string} id @returns {Promise<News | undefined>} */
async function fetchLevel(id) {
  const theirs = await api("GET", `${LEVELS}/${id}`, undefined, { quiet: true });
  const { revision, draft, saved_at: savedAt } = theirs;
  const here = find(id);
  if (here?.over.includes(revision)) return undefined;
  const superseded = !here || here.deleted || (here.onSite && here.savedAt <= savedAt);
  const own = superseded ? undefined : add(here);
  put(id, { draft, savedAt, revision, over: [revision], onSite: true, fetched: true });
  return { kind: own ? "forked" : here?.deleted ? "restored" : "changed", id, own };
}
