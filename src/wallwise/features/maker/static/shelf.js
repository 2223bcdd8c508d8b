/**
 * My levels. Each has a key of its own, `maker.ID` in the player's drawer, holding
 * `{"version": 1, "savedAt", "draft"}`, so that writing one can never harm another.
 */

import { otherPlayersKeys, ownKey, storedKeys } from "../../../web/static/storage.js";
import { RIM } from "./draft.js";
import { MAX_SIZE, MIN_SIZE } from "./limits.js";

/**
 * @import { Draft } from "./draft.js"
 * @typedef {{id: string, text: string, savedAt: number, draft: Draft | null}} Entry
 *   `text` is as stored. A damaged save, or a later release's, has no draft.
 */

const PREFIX = "maker.";
const VERSION = 1;

/**
 * What storage refused, kept until it has room, and the stored text that each would replace.
 * @type {Map<string, {text: string, over: string | undefined}>}
 */
const refused = new Map();

export const hasUnsaved = () => refused.size > 0;

/** The latest first. @returns {Entry[]} */
export function entries() {
  const texts = stored();
  for (const [id, { text }] of refused) texts.set(id, text);
  return [...texts].map(([id, text]) => entryOf(id, text)).sort(latestFirst);
}

/**
 * Levels made in this browser as another player. A guest who signs in, or expires, is gone for
 * good, and their levels would be too.
 */
export function otherPlayersEntries() {
  const all = otherPlayersKeys(PREFIX).map((key) => entryOf(key, localStorage[key]));
  return all.filter(({ draft }) => draft).sort(latestFirst);
}

/** @param {Entry} one @param {Entry} other */
function latestFirst(one, other) {
  return other.savedAt - one.savedAt;
}

/**
 * Write over `previous` only if no other tab has; otherwise add a level.
 * @param {Draft} draft @param {Entry | null} previous @returns {Entry}
 */
export function save(draft, previous) {
  const savedAt = Date.now();
  const text = JSON.stringify({ version: VERSION, savedAt, draft });
  const id = previous?.id ?? newId();
  const over = refused.has(id) ? refused.get(id)?.over : previous?.text;
  return { id: write(id, text, over), text, savedAt, draft };
}

/** @param {string} id */
export function remove(id) {
  refused.delete(id);
  if (stored().has(id)) localStorage.removeItem(ownKey(PREFIX + id));
  for (const [waiting, { text, over }] of [...refused]) write(waiting, text, over);
}

/** @param {string} wanted @param {string} text @param {string | undefined} over */
function write(wanted, text, over) {
  const found = stored().get(wanted);
  const id = found === undefined || found === over ? wanted : newId();
  refused.delete(wanted);
  try {
    localStorage.setItem(ownKey(PREFIX + id), text);
  } catch {
    refused.set(id, { text, over });
  }
  return id;
}

/** @returns {Map<string, string>} Texts by id. */
function stored() {
  const prefix = ownKey(PREFIX);
  return new Map(storedKeys(prefix).map((key) => [key.slice(prefix.length), localStorage[key]]));
}

function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}

/** @param {string} id @param {string} text @returns {Entry} */
function entryOf(id, text) {
  try {
    const { version, savedAt, draft } = JSON.parse(text);
    if (version === VERSION && isWhole(draft)) return { id, text, savedAt, draft };
  } catch {
    // Not JSON, or a part is missing.
  }
  return { id, text, savedAt: 0, draft: null };
}

/** @param {Draft} draft */
function isWhole({ title, colors, rows, columns, tiles, start, walls, gates }) {
  const isIndex = (/** @type {number} */ n) => Number.isInteger(n) && n >= 0 && n < MAX_SIZE;
  const isPlace = (/** @type {readonly number[]} */ at) => at.length === 2 && at.every(isIndex);
  return (
    typeof title === "string" &&
    colors.match(/^[RYBGO]{1,5}$/) &&
    [rows, columns].every((size) => size >= MIN_SIZE && isIndex(size - 1)) &&
    tiles.length === MAX_SIZE &&
    tiles.every((row) => row.length === MAX_SIZE && row.match(/^[RYBGOKW.]+$/)) &&
    isPlace(start) &&
    walls.every(
      ({ at, side, color }) => isPlace(at) && RIM.includes(side) && color.match(/^[RYBGOW]$/),
    ) &&
    gates.every(
      ({ side, index, on }) => RIM.includes(side) && isIndex(index) && on.match(/^[RYBGO]*$/),
    )
  );
}
