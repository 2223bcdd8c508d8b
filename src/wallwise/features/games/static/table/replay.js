/** The record of moves, and stepping through it once the game is over. */

import { announce, toast } from "../../../../web/static/announce.js";
import { api } from "../../../../web/static/api.js";
import { byId } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { madeIn, parsePosition, seatOut } from "../board/notation.js";
import { moveText } from "../words.js";
import { MoveList } from "./move-list.js";
import { turnsOf } from "./turns.js";

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  Home: "to-start",
  ArrowLeft: "step-back",
  ArrowRight: "step-on",
  End: "to-end",
};

export class Replay {
  /**
   * The ply on the board, or null for the game as it stands.
   * @type {number | null}
   */
  #ply = null;

  /** @type {string[] | null} */
  #positions = null;

  #list = new MoveList((ply) => this.#go(() => ply));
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
    // In the capture phase, ahead of the board's own use of the arrows.
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  /** @returns {import("../board/drawing.js").Scene | null} an earlier position, if one is chosen */
  get scene() {
    const [ply, positions] = [this.#ply, this.#positions];
    if (ply === null || positions === null) return null;
    const recent = madeIn(positions[ply - 1], this.#session.game.moves[ply - 1]);
    return { position: parsePosition(positions[ply]), legal: [], recent };
  }

  /** What the earlier position is, in words. */
  get caption() {
    const [ply, game] = [this.#ply, this.#session.game];
    if (ply === null) return null;
    if (ply === 0) return tr("The start of the game.");
    const last = turnsOf(game).find((turn) => turn.ply === ply - 1);
    const out = seatOut(game.moves[ply - 1]);
    const name = out === null ? "" : game.seats[out].name;
    const sentence = last ? moveText(game, last) : tr("{name} out.", { name });
    return tr("Move {ply} of {total}: {sentence}", { ply, total: game.ply, sentence });
  }

  /** Undo can reopen a finished game, which may then end another way. */
  forgetIfReopened() {
    if (!this.#session.game.over) this.#ply = this.#positions = null;
  }

  draw() {
    const { game } = this.#session;
    const ply = this.#ply ?? game.ply;
    byId("replay").toggleAttribute("data-over", game.over);
    // The list is kept while it is the same, and with it the keyboard's focus.
    const listing = `${game.over} ${game.moves}`;
    if (listing !== this.#listed) {
      const names = game.seats.map(({ name }) => name);
      this.#list.fill(game.moves, names, { buttons: game.over });
    }
    this.#listed = listing;
    this.#list.select(ply);
    const ends = { "to-start": 0, "step-back": 0, "step-on": game.ply, "to-end": game.ply };
    for (const [id, end] of Object.entries(ends)) {
      byId(id).setAttribute("aria-disabled", String(ply === end));
    }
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
    announce(this.caption ?? tr("The end of the game."));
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
