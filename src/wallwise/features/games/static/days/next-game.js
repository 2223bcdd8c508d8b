/** The way from a game by the day to the next one that waits for its player's move. */

import { glance } from "../../../../web/static/api.js";
import { byId, html } from "../../../../web/static/dom.js";
import { tr, trn } from "../../../../web/static/words.js";
import { timeLeftText } from "./time-left.js";

export class NextGame {
  /** @type {Api.LiveGame[] | null} the most urgent first; null until the server has said */
  #waiting = null;
  #askedAt = "";
  #session;
  #changed;

  /**
   * @param {import("../table/session.js").Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    document.addEventListener("wallwise:inbox", (event) => {
      this.#hear(/** @type {CustomEvent} */ (event).detail);
    });
  }

  /** Staying is as good as going on: the opponent's move arrives here, and brings back the tools. */
  draw() {
    const { over, you, turn, ply } = this.#session.game;
    const done = over || you !== turn;
    if (done && this.#askedAt !== `${ply} ${over}`) {
      this.#askedAt = `${ply} ${over}`;
      // Without the answer the page promises nothing, and leads home.
      glance("/api/me/games/live").then((answer) => answer && this.#hear(answer));
    }
    const next = this.#waiting?.[0];
    byId("onward").hidden = !done || over;
    byId("result-onward").hidden = !next;
    for (const id of ["next-game", "result-onward"]) {
      const link = byId(id, HTMLAnchorElement);
      link.href = next ? `/games/${next.id}` : "/";
      link.classList.toggle("primary", next !== undefined && !over);
      const label = this.#label();
      // Replacing the words under a finger would lose its tap.
      if (link.textContent !== label.textContent) link.replaceChildren(label);
    }
  }

  #label() {
    if (this.#waiting === null) return html("span", {}, tr("Home"));
    const [next] = this.#waiting;
    if (!next) return lines(tr("No other game waits for you"), tr("Home"));
    const { length } = this.#waiting;
    const title = length > 1 ? trn("Next of {count} game", "Next of {count} games", length) : null;
    const opponent = html("bdi", {}, next.opponents[0].name);
    return lines(title ?? tr("Next game"), opponent, " · ", timeLeftText(next.move_ms ?? 0));
  }

  /** @param {{games: Api.LiveGame[]}} answer */
  #hear({ games }) {
    this.#waiting = games
      .filter(
        ({ id, terms, your_turn }) => terms.online && your_turn && id !== this.#session.game.id,
      )
      .sort((a, b) => (a.move_ms ?? 0) - (b.move_ms ?? 0));
    this.#changed();
  }
}

/**
 * @param {string} title
 * @param {(Node | string)[]} detail
 */
const lines = (title, ...detail) => html("span", {}, title, " ", html("small", {}, ...detail));
