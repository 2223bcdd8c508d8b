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
  #round = 0;
  #timer = 0;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /** @param {Api.EventView} event */
  draw(event) {
    const { games, round } = event;
    const running = games.filter(({ over }) => !over);
    const wanted = [...running, ...games.filter(({ over }) => over)].slice(0, MOST_BOARDS);
    const now = performance.now();
    for (const board of this.#shown) {
      const pairing = games.find(({ id }) => id === board.id);
      if (pairing) board.name(pairing.names);
      if (!pairing || pairing.over) board.endedAt ??= now;
    }
    /** @param {LiveBoard} board */
    const lingers = ({ endedAt }) =>
      round === this.#round && endedAt !== null && now - endedAt < RESULT_MS;
    const leaving = this.#shown.filter((board) => !wanted.some(({ id }) => id === board.id));
    const coming = wanted.filter(({ id }) => !this.#shown.some((board) => board.id === id));
    const lingering = leaving.filter(lingers);
    for (const board of leaving) if (!lingers(board)) this.#replace(board, coming.shift());
    // Those that linger hold the places of as many games to come.
    for (const pairing of coming.slice(lingering.length)) {
      const board = new LiveBoard(pairing, this.#layout);
      this.#shown.push(board);
      this.#list.append(board.element);
    }
    this.#round = round;
    this.#list.dataset.count = String(this.#shown.length);
    clearTimeout(this.#timer);
    if (lingering.length > 0) this.#timer = setTimeout(() => this.draw(event), RESULT_MS / 4);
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
    this.element = html("li", { "data-game": id, "data-stale": true }, link);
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
