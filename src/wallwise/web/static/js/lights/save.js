/**
 * Progress kept in the browser: `{"version": 1, "puzzles": [{code, moves, name, solved}], "options"}`,
 * the latest puzzle first. A puzzle's state is its list of moves, replayed on opening.
 */

/**
 * @typedef {{code: string, moves: string, name: string, solved: boolean}} SavedPuzzle
 * @typedef {{rows: number, columns: number, difficulty: string}} Options
 * @typedef {{version: number, puzzles: SavedPuzzle[], options?: Options}} Save
 */

const KEY = "wallwise.lights";
const VERSION = 1;
const PUZZLES_KEPT = 100;

/** @param {string} code */
export function savedMoves(code) {
  return read().puzzles.find((puzzle) => puzzle.code === code)?.moves ?? "";
}

/** @returns {SavedPuzzle | undefined} */
export function lastPuzzle() {
  return read().puzzles[0];
}

/** @param {SavedPuzzle} puzzle */
export function savePuzzle(puzzle) {
  const save = read();
  const others = save.puzzles.filter(({ code }) => code !== puzzle.code);
  write({ ...save, puzzles: [puzzle, ...others].slice(0, PUZZLES_KEPT) });
}

/** The size and difficulty last asked for. */
export function savedOptions() {
  return read().options;
}

/** @param {Options} options */
export function saveOptions(options) {
  write({ ...read(), options });
}

/** @returns {Save} */
function read() {
  try {
    const save = JSON.parse(localStorage.getItem(KEY) ?? "");
    return { ...save, puzzles: save.puzzles.filter(isPuzzle) };
  } catch {
    // Nothing saved, a damaged save, or storage turned off: start afresh.
    return { version: VERSION, puzzles: [] };
  }
}

/** @param {Partial<SavedPuzzle> | null} entry */
function isPuzzle(entry) {
  return typeof entry?.code === "string" && typeof entry.moves === "string";
}

/** @param {Save} save */
function write(save) {
  try {
    localStorage.setItem(KEY, JSON.stringify(save));
  } catch {
    // Storage is full or turned off. The puzzle still plays.
  }
}
