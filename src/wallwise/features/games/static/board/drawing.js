/** Draws a board. Pawns and walls keep their elements between draws, so that CSS animates them. */

import { setAttributes, svg } from "../../../../web/static/dom.js";
import { adviceShapes } from "./advice.js";
import { GROOVE, PITCH, SQUARE } from "./geometry.js";
import { isSquare } from "./notation.js";
import { at, badge, box, pawn, plank, seatMark, star, tile } from "./pieces.js";

/**
 * @typedef {object} Scene
 * @property {import("./notation.js").Position} position
 * @property {string[]} legal the moves on offer; none while it is someone else's turn
 * @property {Api.LastMoveView[]} recent the moves to mark
 */

export class Drawing {
  #geometry;
  #hints = svg("g");
  #walls = svg("g");
  #advice = svg("g");
  #pawns = svg("g");
  #pending = svg("g");
  #aim = svg("g");

  /**
   * @param {import("./geometry.js").Geometry} geometry
   * @param {string[][]} goals
   * @param {{labels: boolean}} options
   */
  constructor(geometry, goals, { labels }) {
    this.#geometry = geometry;
    const [width, height] = [geometry.width + GROOVE, geometry.height + GROOVE];
    this.element = svg(
      "svg",
      {
        class: "board",
        viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
        "aria-hidden": "true",
      },
      box("frame", width, height, 28),
      ...geometry.squares().map((square) => this.#square(square, goals)),
      this.#hints,
      ...(labels ? geometry.squares().flatMap((square) => this.#labels(square)) : []),
      this.#walls,
      this.#advice,
      this.#pawns,
      this.#pending,
      this.#aim,
    );
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#drawHints(scene);
    this.#drawWalls(scene);
    this.#drawPawns(scene);
  }

  /** @param {import("./advice.js").Advice} advice */
  drawAdvice(advice) {
    this.#advice.replaceChildren(...adviceShapes(this.#geometry, advice));
  }

  /**
   * Draws a move as an outline, which no move that was made looks like.
   * @param {string | null} move
   * @param {number} seat
   */
  drawPending(move, seat) {
    if (move === null) return this.#pending.replaceChildren();
    const geometry = this.#geometry;
    const attributes = { class: "pending", "data-pending": move, "data-seat": seat };
    this.#pending.replaceChildren(
      isSquare(move)
        ? at(geometry.centre(move), attributes, svg("circle", { r: 33 }), seatMark(seat))
        : at(geometry.middle(move), attributes, plank(geometry.isFlat(move))),
    );
  }

  /**
   * Draws what the player is pointing at: a square, a wall, or nothing.
   * @param {string | null} move
   * @param {{seat: number, legal: boolean}} options
   */
  drawAim(move, { seat, legal }) {
    const geometry = this.#geometry;
    setAttributes(this.#aim, { class: legal ? "aim" : "aim refused", "data-seat": seat });
    if (move === null) {
      this.#aim.replaceChildren();
    } else if (isSquare(move)) {
      this.#aim.replaceChildren(at(geometry.centre(move), { class: "cursor" }, tile()));
    } else {
      const middle = geometry.middle(move);
      const flat = geometry.isFlat(move);
      // The guide runs the whole groove, so it shows even where a finger covers the wall.
      const guide = flat
        ? at({ x: 0, y: middle.y }, {}, box("guide", geometry.width - GROOVE, 6, 3))
        : at({ x: middle.x, y: 0 }, {}, box("guide", 6, geometry.height - GROOVE, 3));
      const cross = svg("path", { class: "cross", d: "M-17-17 17 17M17-17-17 17" });
      const ghost = at(middle, { class: "ghost", "data-ghost": move }, plank(flat), cross);
      this.#aim.replaceChildren(guide, ghost);
    }
  }

  /**
   * @param {string} square
   * @param {string[][]} goals
   */
  #square(square, goals) {
    const seats = [...goals.keys()].filter((seat) => goals[seat].includes(square));
    const element = at(this.#geometry.centre(square), { "data-square": square }, tile());
    if (seats.length === 1) {
      setAttributes(element, { class: "goal", "data-seat": seats[0] }).append(seatMark(seats[0]));
    } else if (seats.length > 1) {
      setAttributes(element, { class: "goal shared" }).append(star());
    }
    return element;
  }

  /**
   * Files and ranks are written in the corners of the bottom and left squares.
   * @param {string} square
   */
  #labels(square) {
    const { width, height, sideways } = this.#geometry;
    const { x, y } = this.#geometry.centre(square);
    const [file, rank] = [square[0], square.slice(1)];
    const corner = SQUARE / 2 - 6;
    const labels = [];
    if (y + PITCH > height / 2) {
      const place = { x: x + corner, y: y + corner, "text-anchor": "end" };
      labels.push(svg("text", place, sideways ? rank : file));
    }
    if (x - PITCH < -width / 2) {
      labels.push(svg("text", { x: x - corner, y: y - corner + 16 }, sideways ? file : rank));
    }
    return labels;
  }

  /** @param {Scene} scene */
  #drawHints({ position, legal, recent }) {
    const hints = legal.filter(isSquare).map((square) => {
      const attributes = { class: "target", "data-seat": position.turn, "data-target": square };
      return at(this.#geometry.centre(square), attributes, tile(), svg("circle", { r: 13 }));
    });
    for (const { seat, from } of recent) {
      if (from === null) continue;
      const shapes = [svg("circle", { r: 27 }), seatMark(seat)];
      hints.push(at(this.#geometry.centre(from), { class: "trail", "data-seat": seat }, ...shapes));
    }
    this.#hints.replaceChildren(...hints);
  }

  /** @param {Scene} scene */
  #drawWalls({ position, recent }) {
    const missing = new Set(position.walls);
    for (const element of [...this.#walls.children]) {
      if (!missing.delete(element.getAttribute("data-wall") ?? "")) element.remove();
    }
    for (const wall of missing) {
      const shape = plank(this.#geometry.isFlat(wall));
      this.#walls.append(at(this.#geometry.middle(wall), { "data-wall": wall }, shape));
    }
    for (const element of this.#walls.children) {
      const last = recent.find(({ move }) => move === element.getAttribute("data-wall"));
      setAttributes(element, { class: last ? "wall last" : "wall", "data-seat": last?.seat });
      element.querySelector(".badge")?.remove();
      if (last) element.append(badge(last.seat));
    }
  }

  /** @param {Scene} scene */
  #drawPawns({ position, legal }) {
    for (const [seat, square] of position.pawns.entries()) {
      const element = /** @type {SVGElement} */ (
        this.#pawns.children[seat] ?? this.#pawns.appendChild(pawn(seat))
      );
      setAttributes(element, { "data-on": square });
      element.classList.toggle("out", square === null);
      element.classList.toggle("to-move", seat === position.turn && legal.length > 0);
      if (square === null) continue;
      const { x, y } = this.#geometry.centre(square);
      element.style.setProperty("transform", `translate(${x}px, ${y}px)`);
    }
  }
}
