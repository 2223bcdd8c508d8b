/** Small live boards of an event's top games. */

import { byId, html, setAttributes } from "../../../../web/static/dom.js";
import { LiveSocket } from "../../../../web/static/socket.js";
import { tr } from "../../../../web/static/words.js";
import { Drawing } from "../../../games/static/board/drawing.js";
import { Geometry } from "../../../games/static/board/geometry.js";
import { parsePosition } from "../../../games/static/board/notation.js";

/** @import { Layout } from "../../../games/static/types.js" */
/** @typedef {Api.EventView["games"][number]} Pairing */

const MOST_BOARDS = 4;
/** A room that has followed a game gets to see how it ended. */
const RESULT_MS = 4000;

export class TopBoards {
  /** @type {LiveBoard[]} A board keeps its place for as long as it is shown. */
  #shown = [];
  #list = byId("boards");
  #layout;
  #timer = 0;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /** @param {Pairing[]} games best first */
  draw(games) {
    const running = games.filter(({ over }) => !over);
    const wanted = [...running, ...games.filter(({ over }) => over)].slice(0, MOST_BOARDS);
    const now = performance.now();
    for (const board of this.#shown) {
      const pairing = games.find(({ id }) => id === board.id);
      if (pairing) board.name(pairing.names);
      if (!pairing || pairing.over) board.endedAt ??= now;
    }
    const leaving = this.#shown.filter((board) => !wanted.some(({ id }) => id === board.id));
    const due = leaving.filter(({ endedAt }) => endedAt === null || now - endedAt >= RESULT_MS);
    const coming = wanted.filter(({ id }) => !this.#shown.some((board) => board.id === id));
    for (const board of due) this.#replace(board, coming.shift());
    // Those that linger keep their places for the last of the games to come.
    const lingering = leaving.length - due.length;
    for (const pairing of coming.slice(0, Math.max(0, coming.length - lingering))) {
      this.#shown.push(new LiveBoard(pairing, this.#layout));
      this.#list.append(this.#shown[this.#shown.length - 1].element);
    }
    this.#list.dataset.count = String(this.#shown.length);
    clearTimeout(this.#timer);
    if (lingering > 0) this.#timer = setTimeout(() => this.draw(games), RESULT_MS / 4);
  }

  /**
   * @param {LiveBoard} board
   * @param {Pairing | undefined} pairing
   */
  #replace(board, pairing) {
    const next = pairing ? [new LiveBoard(pairing, this.#layout)] : [];
    this.#shown.splice(this.#shown.indexOf(board), 1, ...next);
    board.close();
    if (board.element.contains(document.activeElement)) byId("headline").focus();
    board.element.replaceWith(...next.map(({ element }) => element));
  }
}

class LiveBoard {
  /** @type {number | null} when the page learnt that the game was over */
  endedAt = null;
  #seats = [0, 1].map((seat) =>
    html("span", { class: "side", "data-seat": seat }, html("bdi"), html("b")),
  );
  #version = -1;
  #drawing;
  #socket;

  /**
   * @param {Pairing} pairing
   * @param {Layout} layout
   */
  constructor({ id, names }, layout) {
    this.id = id;
    this.#drawing = new Drawing(Geometry.seenBy(layout, 0), layout.goals, { labels: false });
    const picture = html("span", { class: "picture" }, this.#drawing.element);
    const link = html("a", { href: `/games/${id}` }, this.#seats[1], picture, this.#seats[0]);
    this.element = html("li", { "data-game": id }, link);
    this.name(names);
    this.#socket = new LiveSocket(`/api/games/${id}/ws`, {
      message: (message) => message.type === "game" && this.#show(message),
      lost: () => this.element.toggleAttribute("data-stale", true),
    });
  }

  /**
   * From the event and not from the game, so that a replaced name leaves the screen at once.
   * @param {string[]} names
   */
  name(names) {
    for (const [seat, side] of this.#seats.entries()) side.children[0].textContent = names[seat];
  }

  close() {
    this.#socket.close();
  }

  /** @param {Api.GameView} game */
  #show({ version, position, recent_moves, ply, turn, over, winner }) {
    if (version < this.#version) return;
    this.#version = version;
    const recent = recent_moves.slice(-1);
    this.#drawing.draw({ position: parsePosition(position), legal: [], recent });
    setAttributes(this.element, { "data-ply": ply, "data-stale": false });
    for (const [seat, side] of this.#seats.entries()) {
      side.toggleAttribute("data-to-move", !over && seat === turn);
      const result = winner === null ? tr("No winner") : winner === seat ? tr("Won") : "";
      side.children[1].textContent = over ? result : "";
    }
    if (over) this.close();
  }
}
