/** One of My levels, and its text in storage. docs/formats.md has the format. */

/**
 * @import { Draft } from "../draft.js"
 * @typedef {object} Save
 * @property {Draft | null} draft A deleted level has none, nor a damaged or a later release's save.
 * @property {number} savedAt It rises with each change, whatever the device's clock says.
 * @property {string} revision A new name for each change.
 * @property {string[]} over The revisions that this one builds on, and that the site may have.
 * @property {boolean} [onSite] The site has said that it has this revision.
 * @property {boolean} [fetched] It was made on another device.
 * @property {boolean} [deleted] It stays until the site has been told.
 * @typedef {Save & {id: string, text: string}} Entry `text` is as stored.
 */

const VERSION = 1;
/** Every draft of this version holds a board of this size. */
const SIZE = 12;
const SIDE = /^(up|right|down|left)$/;

/** @param {Save} save */
export function textOf({ savedAt, draft, revision, over, onSite, fetched, deleted }) {
  const fields = { savedAt, draft, revision, over, onSite, fetched, deleted };
  return JSON.stringify({ version: VERSION, ...fields });
}

/** @param {string} id @param {string} text @returns {Entry} */
export function entryOf(id, text) {
  try {
    const { version, savedAt, revision = String(savedAt), over = [], ...rest } = JSON.parse(text);
    const isDated = !Number.isNaN(new Date(savedAt).getTime());
    if (version === VERSION && isDated && (rest.deleted || isWhole(rest.draft)))
      return { ...rest, id, text, savedAt, revision, over: [...over] };
  } catch {
    // Not JSON, or a part is missing.
  }
  return { id, text, savedAt: 0, revision: "", over: [], draft: null };
}

/** @param {Draft} draft */
function isWhole({ title, colors, rows, columns, tiles, start, walls, gates }) {
  const isIndex = (/** @type {number} */ n) => Number.isInteger(n) && n >= 0 && n < SIZE;
  const isPlace = (/** @type {readonly number[]} */ at) => at.length === 2 && at.every(isIndex);
  return (
    typeof title === "string" &&
    colors.match(/^[RYBGO]{1,5}$/) &&
    [rows, columns].every((size) => size > 1 && isIndex(size - 1)) &&
    tiles.length === SIZE &&
    tiles.every((row) => row.length === SIZE && row.match(/^[RYBGOKW.]+$/)) &&
    isPlace(start) &&
    walls.every(
      ({ at, side, color }) => isPlace(at) && side.match(SIDE) && color.match(/^[RYBGOW]$/),
    ) &&
    gates.every(
      ({ side, index, on }) => side.match(SIDE) && isIndex(index) && on.match(/^[RYBGO]*$/),
    )
  );
}
