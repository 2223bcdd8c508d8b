/**
 * My levels as this browser has them. Each has a key of its own, `maker.ID` in the player's drawer,
 * so that writing one can never harm another.
 */

import { otherPlayersKeys, ownKey, store, storedKeys } from "../../../../web/static/storage.js";
import { entryOf, textOf } from "./entry.js";

/**
 * @import { Draft } from "../draft.js"
 * @import { Entry, Save } from "./entry.js"
 */

const PREFIX = "maker.";

/**
 * What storage refused, kept until it has room, and the stored revision that each would replace.
 * @type {Map<string, {entry: Entry, replaces: string | undefined}>}
 */
const refused = new Map();

/** Whether some work is neither in storage nor on the site. */
export const hasUnsaved = () => [...refused.values()].some(({ entry }) => !entry.onSite);

/** @param {string} id */
export const find = (id) => refused.get(id)?.entry ?? inStorage(id);

/** The latest first, with those that were deleted and wait to be sent. @returns {Entry[]} */
export function allEntries() {
  const prefix = ownKey(PREFIX);
  const ids = new Set([...storedKeys(prefix).map(idIn), ...refused.keys()]);
  return [...ids].flatMap((id) => find(id) ?? []).sort(latestFirst);
}

export const entries = () => allEntries().filter(({ deleted }) => !deleted);

/**
 * Levels made in this browser as another player. A guest whose cookie is lost is gone for good,
 * and their levels would be too.
 */
export function otherPlayersEntries() {
  return otherPlayersKeys(PREFIX)
    .map((key) => entryOf(idIn(key), localStorage[key]))
    .filter(({ draft, fetched }) => draft && !fetched)
    .sort(latestFirst);
}

/**
 * A guest's copy of a level that came along at sign-in would outlive that level's deletion.
 * @param {Map<string, unknown>} own The player's levels on the site, by id.
 */
export function forgetGuestsCopies(own) {
  for (const key of otherPlayersKeys(PREFIX)) {
    const { id, onSite } = entryOf(idIn(key), localStorage[key]);
    if (onSite && own.has(id)) store(key, undefined);
  }
}

/**
 * Write over `previous` only if nothing else has; otherwise add a level.
 * @param {Draft} draft @param {Entry | null} previous
 */
export function save(draft, previous) {
  const found = previous && find(previous.id);
  const savedAt = Math.max(Date.now(), (previous?.savedAt ?? 0) + 1);
  const change = { draft, savedAt, revision: newName() };
  if (!previous || (found && found.revision !== previous.revision)) return add(change);
  return put(previous.id, { ...change, over: found?.over ?? [] });
}

/** As a new level, of which the site knows nothing. @param {Omit<Save, "over">} save */
export function add({ draft, savedAt, revision }) {
  return put(newName(), { draft, savedAt, revision, over: [] });
}

/** Deletes a level here, and leaves word for the site if that may have it. @param {string} id */
export function remove(id) {
  const found = find(id);
  if (found?.over.length) put(id, { ...found, draft: null, deleted: true, onSite: false });
  else forget(id);
  for (const [waiting, { entry }] of [...refused]) put(waiting, entry);
}

/** @param {string} id */
export function forget(id) {
  refused.delete(id);
  store(ownKey(PREFIX + id), undefined);
}

/** @param {string} id @param {Save} save @returns {Entry} */
export function put(id, save) {
  const [waiting, replaces] = [refused.get(id), inStorage(id)?.revision];
  refused.delete(id);
  // Another tab wrote while this one had no room.
  if (waiting && replaces !== undefined && replaces !== waiting.replaces) return add(save);
  const entry = entryOf(id, textOf(save));
  try {
    localStorage.setItem(ownKey(PREFIX + id), entry.text);
  } catch {
    refused.set(id, { entry, replaces });
  }
  return entry;
}

/** @param {string} id */
function inStorage(id) {
  try {
    const text = localStorage.getItem(ownKey(PREFIX + id));
    return text === null ? null : entryOf(id, text);
  } catch {
    return null;
  }
}

/** @param {string} key */
function idIn(key) {
  return key.slice(key.indexOf(PREFIX) + PREFIX.length);
}

/** @param {Entry} one @param {Entry} other */
function latestFirst(one, other) {
  return other.savedAt - one.savedAt;
}

function newName() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}
