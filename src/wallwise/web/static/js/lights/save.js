/**
 * Progress kept in the browser, in the format that docs/formats.md gives.
 * A puzzle's state is its list of moves, replayed on opening.
 */

import { store, stored } from "../site/storage.js";

/**
 * @typedef {{hint: boolean, solution: boolean}} Help
 * @typedef {object} SavedPuzzle
 * @property {string} code
 * @property {string} [key] Keeps it apart from the same level opened by its link.
 * @property {string} moves
 * @property {string} name
 * @property {boolean} solved
 * @property {Help} [help] All the help ever taken.
 * @property {Help} [solvedWith] The help taken before these moves led out.
 * @typedef {{rows: number, columns: number, difficulty: string}} Options
 * @typedef {{version: number, puzzles: SavedPuzzle[], options?: Options, lesson?: number}} Save
 */

const KEY = "wallwise.lights";
const VERSION = 1;
const PUZZLES_KEPT = 100;

/** @param {string} code @param {string} [key] */
export function savedPuzzle(code, key) {
  return read().puzzles.find((puzzle) => puzzle.code === code && puzzle.key === key);
}

/**
 * The help taken on a level, under whichever key it was played.
 * @param {string} code
 * @returns {Help}
 */
export function savedHelp(code) {
  const saved = read().puzzles.filter((puzzle) => puzzle.code === code);
  return {
    hint: saved.some(({ help }) => help?.hint),
    solution: saved.some(({ help }) => help?.solution),
  };
}

/** The last puzzle that was opened by its link. */
export function lastPuzzle() {
  return read().puzzles.find((puzzle) => !puzzle.key);
}

/** @param {SavedPuzzle} puzzle */
export function savePuzzle(puzzle) {
  const save = read();
  const others = save.puzzles.filter(({ code, key }) => code !== puzzle.code || key !== puzzle.key);
  store(KEY, { ...save, puzzles: [puzzle, ...others].slice(0, PUZZLES_KEPT) });
}

export function hasSolvedAny() {
  return read().puzzles.some((puzzle) => puzzle.solved);
}

/** The tutorial's furthest solved lesson, or 0. */
export function savedLesson() {
  return Number(read().lesson) || 0;
}

/** @param {number} lesson */
export function saveLesson(lesson) {
  store(KEY, { ...read(), lesson: Math.max(lesson, savedLesson()) });
}

/** The size and difficulty last asked for. */
export function savedOptions() {
  return read().options;
}

/** @param {Options} options */
export function saveOptions(options) {
  store(KEY, { ...read(), options });
}

/** @returns {Save} */
function read() {
  const save = stored(KEY);
  if (!Array.isArray(save?.puzzles)) return { version: VERSION, puzzles: [] };
  return { ...save, puzzles: save.puzzles.filter(isPuzzle) };
}

/** @param {Partial<SavedPuzzle> | null} entry */
function isPuzzle(entry) {
  return typeof entry?.code === "string" && typeof entry.moves === "string";
}
