/**
 * Progress kept in the browser, in the format that docs/formats.md gives.
 * A puzzle's state is its list of moves, replayed on opening.
 */

import { ownKey, store, stored } from "../../../web/static/storage.js";

/**
 * @typedef {{hint: boolean, solution: boolean}} Help
 * @typedef {object} SavedPuzzle
 * @property {string} code
 * @property {string} [key] Keeps it apart from the same level opened by its link.
 * @property {string} moves
 * @property {import("./board/notes.js").Marks} [marks]
 * @property {string} name
 * @property {boolean} solved
 * @property {Help} [help] The help that still counts.
 * @property {Help} [solvedWith] The help taken before these moves led out.
 * @typedef {{rows: number, columns: number, difficulty: string}} Options
 * @typedef {object} Save
 * @property {number} version
 * @property {SavedPuzzle[]} puzzles
 * @property {({board: string, at?: number} & Partial<Help>)[]} boards The help taken on a board,
 *   anywhere, and when it last was.
 * @property {boolean} [handedOver] Puzzles solved before results were stored have been reported.
 * @property {Options} [options]
 * @property {number} [lesson]
 */

const NAME = "lights";
const VERSION = 1;
const PUZZLES_KEPT = 100;
const HELP_COUNTS_MS = 24 * 3600 * 1000;

/** @param {string} code @param {string} [key] */
export function savedPuzzle(code, key) {
  return read().puzzles.find((puzzle) => puzzle.code === code && puzzle.key === key);
}

/**
 * The help taken on a level, under whichever key it was played, and on any copy of its board.
 * @param {string} code
 * @param {string} board
 */
export function savedHelp(code, board) {
  const { puzzles, boards } = read();
  return together(
    ...puzzles.filter((puzzle) => puzzle.code === code).map(({ help }) => help),
    ...boards.filter((helped) => helped.board === board),
  );
}

/** @param {string} board @param {keyof Help} kind */
export function saveHelp(board, kind) {
  dateHelp(board, { [kind]: true });
}

/**
 * Help counts for a day. Says whether that has just passed. Help without a date begins its day now.
 * @param {string} code
 * @param {string} board
 */
export function forgetOldHelp(code, board) {
  const { puzzles, boards } = read();
  const at = boards.find((helped) => helped.board === board)?.at;
  if (at === undefined) {
    const help = savedHelp(code, board);
    if (help.hint || help.solution) dateHelp(board, help);
    return false;
  }
  if (Date.now() - at < HELP_COUNTS_MS) return false;
  write({
    puzzles: puzzles.map((one) => (one.code === code ? { ...one, help: undefined } : one)),
    boards: boards.filter((helped) => helped.board !== board),
  });
  return true;
}

/** @param {string} board @param {Partial<Help>} help */
function dateHelp(board, help) {
  const { boards } = read();
  const before = boards.find((helped) => helped.board === board);
  const others = boards.filter((helped) => helped !== before);
  const dated = { ...before, ...help, board, at: Date.now() };
  write({ boards: [dated, ...others].slice(0, PUZZLES_KEPT) });
}

/** @param {...(Partial<Help> | undefined)} helps @returns {Help} */
export function together(...helps) {
  return {
    hint: helps.some((help) => help?.hint),
    solution: helps.some((help) => help?.solution),
  };
}

/** The last puzzle that was opened by its link. */
export function lastPuzzle() {
  return read().puzzles.find((puzzle) => !puzzle.key);
}

/** @param {SavedPuzzle} puzzle */
export function savePuzzle(puzzle) {
  const others = read().puzzles.filter(
    ({ code, key }) => code !== puzzle.code || key !== puzzle.key,
  );
  write({ puzzles: [puzzle, ...others].slice(0, PUZZLES_KEPT) });
}

export function hasSolvedAny() {
  return read().puzzles.some((puzzle) => puzzle.solved);
}

/** Those that an earlier release saved, which told the site of none. */
export function solvedBeforeHandover() {
  const { puzzles, handedOver } = read();
  return handedOver ? [] : puzzles.filter((puzzle) => puzzle.solved);
}

export function markHandedOver() {
  if (!read().handedOver) write({ handedOver: true });
}

/** The tutorial's furthest solved lesson, or 0. */
export function savedLesson() {
  return Number(read().lesson) || 0;
}

/** @param {number} lesson */
export function saveLesson(lesson) {
  write({ lesson: Math.max(lesson, savedLesson()) });
}

/** The size and difficulty last asked for. */
export function savedOptions() {
  return read().options;
}

/** @param {Options} options */
export function saveOptions(options) {
  write({ options });
}

/** @returns {Save} */
function read() {
  const save = stored(ownKey(NAME));
  if (!Array.isArray(save?.puzzles)) return { version: VERSION, puzzles: [], boards: [] };
  const boards = Array.isArray(save.boards) ? save.boards.filter(Boolean) : [];
  return { ...save, puzzles: save.puzzles.filter(isPuzzle), boards };
}

/** @param {Partial<Save>} change */
function write(change) {
  store(ownKey(NAME), { ...read(), ...change });
}

/** @param {Partial<SavedPuzzle> | null} entry */
function isPuzzle(entry) {
  return typeof entry?.code === "string" && typeof entry.moves === "string";
}
