/** The draft that is open: its undo and redo, and its place in My levels. */

import { toast } from "../../../web/static/announce.js";
import { tr } from "../../../web/static/words.js";
import { blankDraft, levelOf } from "./draft.js";
import { save } from "./shelf/shelf.js";

/**
 * @import { Draft } from "./draft.js"
 * @import { Entry } from "./shelf/entry.js"
 */

export class Editor {
  draft = blankDraft();
  /** Null until the first change, so that a look at the page leaves no empty level. @type {Entry | null} */
  entry = null;
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** @type {unknown} */
  #gesture = null;
  /** @type {(() => void)[]} */
  #listeners = [];

  get level() {
    return levelOf(this.draft);
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Entry | null} entry Null begins a blank level. */
  open(entry) {
    this.entry = entry;
    this.draft = entry?.draft ?? blankDraft();
    this.past = [];
    this.future = [];
    this.#gesture = null;
    this.refresh();
  }

  /** Open a draft as a new level of My levels. @param {Draft} draft */
  add(draft) {
    this.open(save(draft, null));
  }

  /**
   * Says whether anything changed.
   * @param {Draft} draft
   * @param {unknown} [gesture] Changes in a row by the same one are undone together.
   */
  change(draft, gesture = {}) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return false;
    if (gesture !== this.#gesture) this.past.push(this.draft);
    this.future = [];
    this.#keep(draft, gesture);
    return true;
  }

  undo() {
    return this.#travel(this.past, this.future);
  }

  redo() {
    return this.#travel(this.future, this.past);
  }

  refresh() {
    for (const listener of this.#listeners) listener();
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  #travel(from, to) {
    const draft = from.pop();
    if (!draft) return false;
    to.push(this.draft);
    this.#keep(draft, null);
    return true;
  }

  /** @param {Draft} draft @param {unknown} gesture */
  #keep(draft, gesture) {
    const before = this.entry;
    this.draft = draft;
    this.#gesture = gesture;
    this.entry = save(draft, before);
    if (before && before.id !== this.entry.id) {
      toast(tr("Another tab changed this level. Both versions are in My levels."));
    }
    this.refresh();
  }
}
