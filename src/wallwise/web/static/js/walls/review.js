/** The record of moves, and stepping through it once the game is over. */

import { announce, toast } from "../site/announce.js";
import { api } from "../site/api.js";
import { byId, html, setAttributes } from "../site/dom.js";
import { isSquare, isWall, parsePosition } from "./notation.js";
import { pawnIcon } from "./pieces.js";
import { entryText, moveText } from "./words.js";

/** @typedef {import("./types.js").Game} Game */

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  Home: "to-start",
  ArrowLeft: "step-back",
  ArrowRight: "step-on",
  End: "to-end",
};

export class Review {
  /**
   * The ply on the board, or null for the game as it stands.
   * @type {number | null}
   */
  #ply = null;

  /** @type {string[] | null} */
  #positions = null;

  #listed = "";
  #session;
  #changed;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    /** @type {Record<string, (ply: number) => number>} */
    const steps = {
      "to-start": () => 0,
      "step-back": (ply) => ply - 1,
      "step-on": (ply) => ply + 1,
      "to-end": () => session.game.ply,
    };
    for (const [id, step] of Object.entries(steps)) {
      byId(id).addEventListener("click", () => this.#go(step));
    }
    byId("record").addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#go(() => Number(target.value));
    });
    // In the capture phase, ahead of the board's own use of the arrows.
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  /** @returns {import("./drawing.js").Scene | null} an earlier position, if one is chosen */
  get scene() {
    const [ply, positions] = [this.#ply, this.#positions];
    if (ply === null || positions === null) return null;
    const position = parsePosition(positions[ply]);
    const move = this.#session.game.moves[ply - 1] ?? "";
    if (!isWall(move) && !isSquare(move)) return { position, legal: [], lastMove: null };
    const { turn, pawns } = parsePosition(positions[ply - 1]);
    const lastMove = { seat: turn, move, from: isWall(move) ? null : pawns[turn] };
    return { position, legal: [], lastMove };
  }

  /** What the earlier position is, in words. */
  get caption() {
    const [ply, game] = [this.#ply, this.#session.game];
    if (ply === null) return null;
    if (ply === 0) return "The start of the game.";
    const last = this.scene?.lastMove;
    const what = last ? moveText(game, last) : `${entryText(game, game.moves[ply - 1])}.`;
    return `Move ${ply} of ${game.ply}: ${what}`;
  }

  /** Undo can reopen a finished game, which may then end another way. */
  forgetIfReopened() {
    if (!this.#session.game.over) this.#ply = this.#positions = null;
  }

  draw() {
    const { game } = this.#session;
    const [record, ply] = [byId("record"), this.#ply ?? game.ply];
    byId("review").toggleAttribute("data-over", game.over);
    // The list is kept while it is the same, and with it the keyboard's focus.
    const listing = `${game.over} ${game.moves}`;
    if (listing !== this.#listed) record.replaceChildren(...items(game));
    this.#listed = listing;
    for (const button of record.querySelectorAll("button")) {
      const current = Number(button.value) === ply;
      setAttributes(button, { "aria-current": current && "step" });
    }
    record.children[Math.max(ply - 1, 0)]?.scrollIntoView({ block: "nearest", inline: "center" });
    for (const id of ["to-start", "step-back"]) byId(id).ariaDisabled = String(ply === 0);
    for (const id of ["step-on", "to-end"]) byId(id).ariaDisabled = String(ply === game.ply);
  }

  /** @param {(ply: number) => number} step */
  async #go(step) {
    try {
      const path = `/api/games/${this.#session.game.id}/positions`;
      this.#positions ??= (await api("GET", path)).positions;
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      return;
    }
    const last = this.#session.game.ply;
    const ply = Math.max(0, step(this.#ply ?? last));
    this.#ply = ply < last ? ply : null;
    this.#changed();
    announce(this.caption ?? "The end of the game.");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const id = BUTTON_OF_KEY[event.key];
    if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!this.#session.game.over || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    byId(id).click();
  }
}

/** @param {Game} game */
function items(game) {
  return game.moves.map((entry, index) => {
    const parts = [html("small", {}, `${index + 1}. `), ...entryParts(game, entry)];
    // The arrow keys and the step buttons reach every move, so Tab passes the list in one stop.
    const step = { type: "button", value: index + 1, tabindex: -1 };
    return html("li", {}, game.over ? html("button", step, ...parts) : html("span", {}, ...parts));
  });
}

/**
 * A seat that goes out is shown by its pawn, since a name would not fit.
 * @param {Game} game
 * @param {string} entry
 */
function entryParts(game, entry) {
  if (!entry.startsWith("out")) return [entry];
  const seat = Number(entry.slice(3));
  return [pawnIcon(seat), html("span", { class: "sr-only" }, game.seats[seat].name), " out"];
}
