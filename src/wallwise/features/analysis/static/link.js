/** All that is on the analysis board, in the address's fragment: so a link, a reload and Back keep it. */

/**
 * @typedef {object} Tried
 * @property {string} position where the lines begin
 * @property {string[]} [moves] the line on show
 * @property {number} [ply] how far along it; by default, at its end
 * @property {string[][]} [others] lines that were tried before, the latest first
 *
 * @typedef {Tried & {side: number, draft: string | null}} Place `draft` is being set up
 */

/** Safari refuses over 100 rewrites of the address in 30 s, which a held arrow key would reach. */
const WRITES_AT_ONCE = 20;
const REFILL_MS = 400;

let spareWrites = WRITES_AT_ONCE;
/** @type {string | null} */
let unwritten = null;

/** @param {Place} place */
export function fragmentOf({ position, moves = [], ply = moves.length, others = [], side, draft }) {
  const fields = new URLSearchParams({ position });
  if (moves.length > 0) fields.set("moves", moves.join(" "));
  if (ply < moves.length) fields.set("ply", String(ply));
  for (const other of others) fields.append("also", other.join(" "));
  if (side > 0) fields.set("side", String(side));
  if (draft !== null) fields.set("draft", draft);
  return `#${String(fields).replaceAll("%2C", ",")}`;
}

/**
 * @param {string} usual the position of an address that has none
 * @returns {Place}
 */
export function linkedPlace(usual) {
  unwritten = null;
  const fields = new URLSearchParams(location.hash.slice(1));
  const words = (/** @type {string | null} */ text) => text?.match(/[^\s,]{1,20}/g) ?? [];
  const count = (/** @type {string} */ name) =>
    /^\d+$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : undefined;
  return {
    position: fields.get("position") || usual,
    moves: words(fields.get("moves")),
    ply: count("ply"),
    others: fields.getAll("also").map(words),
    side: count("side") ?? 0,
    draft: fields.get("draft"),
  };
}

/** @param {Place} place */
export function keep(place) {
  unwritten = fragmentOf(place);
  if (spareWrites > 0) write();
}

/**
 * Goes to a new entry of the browser's history, so that Back returns to the one before.
 * @param {Place} place
 */
export function advance(place) {
  write();
  history.pushState({ advanced: true }, "", fragmentOf(place));
}

/** Goes back on `advance`, and says whether there was one to go back on. */
export function retreat() {
  write();
  if (history.state?.advanced) history.back();
  return Boolean(history.state?.advanced);
}

function write() {
  if (unwritten === null) return;
  history.replaceState(history.state, "", unwritten);
  unwritten = null;
  if (spareWrites-- === WRITES_AT_ONCE) setTimeout(refill, REFILL_MS);
}

function refill() {
  if (++spareWrites < WRITES_AT_ONCE) setTimeout(refill, REFILL_MS);
  write();
}
