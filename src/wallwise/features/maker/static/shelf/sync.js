/** When My levels are sent to the site and fetched from it, and what stands in the way. */

import { ApiError, api, ensurePlayer, isKnown } from "../../../../web/static/api.js";
import { follow, LEVELS, send } from "./merge.js";
import { allEntries, find, forgetGuestsCopies } from "./shelf.js";

/** @import { News } from "./merge.js" */

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 20_000;

/** Why the last round stopped. @type {ApiError | null} */
let failure = null;
/** What the site will not take, by revision. @type {Map<string, ApiError>} */
const refusals = new Map();
/** @type {((news?: News) => void)[]} */
const listeners = [];
/** One round runs at a time. */
let queue = Promise.resolve();
let pauseMs = FIRST_PAUSE_MS;
let retry = 0;

/** Why this revision, or else the whole shelf, is not up to date. @param {string} [revision] */
export const obstacle = (revision = "") => refusals.get(revision) ?? failure;

/** Hear each step, with its news if it has any. @param {(news?: News) => void} listener */
export function onSync(listener) {
  listeners.push(listener);
}

/** Sends what has changed here. With `fetch`, it first takes what has changed elsewhere. */
export function sync({ fetch = false } = {}) {
  const run = () => round(fetch);
  queue = queue.then(run, run);
  return queue;
}

/** @param {boolean} fetch */
async function round(fetch) {
  clearTimeout(retry);
  try {
    if ((fetch || failure) && isKnown()) await fetchAll();
    await sendAll();
    failure = null;
    pauseMs = FIRST_PAUSE_MS;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    failure = error;
    // A server that comes back fires no event. A level may be deleted just as it is fetched.
    if (error.mayPass || error.code === "not_found") retry = setTimeout(sync, pauseMs);
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
  }
  tell();
}

async function fetchAll() {
  /** @type {Api.OwnLevels} */
  const { levels } = await api("GET", LEVELS, undefined, { quiet: true });
  const listed = new Map(levels.map((level) => [level.id, level]));
  forgetGuestsCopies(listed);
  for (const id of new Set([...listed.keys(), ...allEntries().map(({ id }) => id)])) {
    const news = await follow(id, listed.get(id));
    if (news) tell(news);
  }
  refusals.clear();
}

async function sendAll() {
  const all = allEntries();
  // Deletions go first, since they make room.
  const ids = new Set([...all.filter(({ deleted }) => deleted), ...all].map(({ id }) => id));
  for (const id of ids) {
    if (!isWaiting(id)) continue;
    await ensurePlayer();
    const news = await sendOne(id);
    if (news?.own) ids.add(news.own.id);
    tell(news);
  }
}

/** @param {string} id */
function isWaiting(id) {
  const entry = find(id);
  return entry?.deleted || (entry?.draft && !entry.onSite && !refusals.has(entry.revision));
}

/** One level that the site will not take holds up no other. @param {string} id */
async function sendOne(id) {
  const entry = find(id);
  if (!entry) return undefined;
  if (entry.deleted) refusals.clear();
  try {
    return await send(entry);
  } catch (error) {
    if (!(error instanceof ApiError && ["invalid", "limit_reached"].includes(error.code)))
      throw error;
    refusals.set(entry.revision, error);
    return undefined;
  }
}

/** @param {News} [news] */
function tell(news) {
  for (const listener of listeners) listener(news);
}

addEventListener("online", () => failure && sync());
