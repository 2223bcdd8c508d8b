/** The player's marks on borders. While the pencil is in hand, input moves its cursor, not the player. */

import {
  beside,
  borderAt,
  findOnBorder,
  namedBorder,
  SIDES,
  tileAt,
  WHITE,
} from "../board/level.js";

/**
 * @import { Level, Move, Place, Side } from "../board/level.js"
 * @import { Mark, Marks } from "../board/notes.js"
 * @typedef {{type: "take" | "drop" | "cursor" | "undo" | "redo" | "clear" | "load"}
 *   | {type: "mark", at: Place, side: Side, mark: Mark | undefined}
 *   | {type: "refuse", cause: "edge" | "wall"}} PencilEvent
 */

/** What a tap makes of a mark. @type {Record<string, Mark | undefined>} */
const NEXT = { none: "must", must: "never", never: undefined };

export class Pencil {
  #level;
  /** @type {Marks} */
  #marks;
  /** @type {Place | null} Null while the pencil is not in hand. */
  #cursor = null;
  /** @type {Marks[]} */
  #before = [];
  /** @type {Marks[]} */
  #undone = [];
  /** @type {((event: PencilEvent) => void)[]} */
  #listeners = [];

  /** @param {Level} level @param {unknown} [saved] */
  constructor(level, saved) {
    this.#level = level;
    this.#marks = this.#read(saved);
  }

  get marks() {
    return this.#marks;
  }

  get cursor() {
    return this.#cursor;
  }

  get inHand() {
    return this.#cursor !== null;
  }

  get canUndo() {
    return this.#before.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get isBlank() {
    return Object.keys(this.#marks).length === 0;
  }

  /** @param {(event: PencilEvent) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** Calls when the player has changed the marks. @param {() => void} listener */
  onEdit(listener) {
    this.listen(({ type }) => ["mark", "undo", "redo", "clear"].includes(type) && listener());
  }

  /** @param {Place} at Where the cursor begins. */
  take(at) {
    this.#cursor = at;
    this.#tell({ type: "take" });
  }

  drop() {
    if (!this.#cursor) return;
    this.#cursor = null;
    this.#tell({ type: "drop" });
  }

  /** Move the cursor, through any wall. @param {Move} move */
  move(move) {
    const next = this.#cursor && beside(this.#cursor, SIDES[move]);
    if (next && tileAt(this.#level, next)) this.#cursor = next;
    this.#tell({ type: "cursor" });
  }

  /** Why a border takes no mark, if it does not. @param {Place} at @param {Side} side */
  obstacle(at, side) {
    if (!tileAt(this.#level, at) || !tileAt(this.#level, beside(at, side))) return "edge";
    return findOnBorder(this.#level.walls, at, side)?.color === WHITE ? "wall" : null;
  }

  /** From no mark to "must", to "never", and round again. @param {Place} at @param {Side} side */
  cycle(at, side) {
    this.mark(at, side, NEXT[this.#marks[borderAt(at, side)] ?? "none"]);
  }

  /**
   * @param {Place} at @param {Side} side @param {Mark | undefined} mark
   * @param {Marks} [strokeBegan] The marks before the stroke, which is undone as one.
   */
  mark(at, side, mark, strokeBegan) {
    const cause = this.obstacle(at, side);
    if (cause) return this.#tell({ type: "refuse", cause });
    const { [borderAt(at, side)]: old, ...others } = this.#marks;
    if (old === mark) return;
    if (this.#before.at(-1) !== strokeBegan || !strokeBegan) this.#before.push(this.#marks);
    this.#undone = [];
    this.#marks = mark ? { ...others, [borderAt(at, side)]: mark } : others;
    this.#tell({ type: "mark", at, side, mark });
  }

  undo() {
    this.#shift(this.#before, this.#undone, "undo");
  }

  redo() {
    this.#shift(this.#undone, this.#before, "redo");
  }

  /** Erase every mark. That can be undone. */
  reset() {
    if (this.isBlank) return;
    this.#undone = [];
    this.#shift([{}], this.#before, "clear");
  }

  /** Take over marks that were made elsewhere. @param {unknown} saved */
  load(saved) {
    [this.#marks, this.#before, this.#undone] = [this.#read(saved), [], []];
    this.#tell({ type: "load" });
  }

  /** @param {Marks[]} from @param {Marks[]} to @param {"undo" | "redo" | "clear"} type */
  #shift(from, to, type) {
    const marks = from.pop();
    if (!marks) return;
    to.push(this.#marks);
    this.#marks = marks;
    this.#tell({ type });
  }

  /** The marks of a save, without any that make no sense. @param {unknown} saved @returns {Marks} */
  #read(saved) {
    const sound = Object.entries(saved ?? {}).filter(([border, mark]) => {
      const { at, side } = namedBorder(border);
      const isBorder = borderAt(at, side) === border && !this.obstacle(at, side);
      return isBorder && (mark === "must" || mark === "never");
    });
    return Object.fromEntries(sound);
  }

  /** @param {PencilEvent} event */
  #tell(event) {
    for (const listener of this.#listeners) listener(event);
  }
}
