/** The graph of winning chances: a band for each seat, and a sign on each marked move. */

import { setAttributes, svg } from "../../../web/static/dom.js";
import { at, pawn } from "../../games/static/board/pieces.js";
import { SIGNS, spoken } from "./words.js";

/** @typedef {import("./study.js").Study} Study */

/** In pixels. The bands' pawns stand left of the start. */
const LEFT = 22;
const RIGHT = 10;
const SIGN_RADIUS = 8;
const PAWN_SIZE = 14;
/** A tap this near to a sign means that move. */
const SNAP = 12;

export class Graph {
  #element;
  #study;

  /**
   * @param {HTMLElement} element
   * @param {Study} study
   */
  constructor(element, study) {
    this.#element = element;
    this.#study = study;
    let lastX = 0; // Phones do not give a finger's `movementX`.
    element.addEventListener("pointerdown", (event) => {
      lastX = event.clientX;
      element.setPointerCapture(event.pointerId);
      this.#point(event, SNAP);
    });
    element.addEventListener("pointermove", (event) => {
      if (!element.hasPointerCapture(event.pointerId) || event.clientX === lastX) return;
      lastX = event.clientX;
      this.#point(event, 0);
    });
    new ResizeObserver(() => this.draw()).observe(element);
  }

  draw() {
    const { ply, record, slips } = this.#study;
    const [x, height] = [this.#x(ply), this.#element.clientHeight];
    const end = this.#x(record.moves.length);
    const bands = this.#study.steps.length ? [...record.names.keys()] : [];
    const picture = svg(
      "svg",
      { "aria-hidden": "true" },
      ...bands.flatMap((seat) => this.#band(seat)),
      bands.length === 2
        ? svg("line", { class: "even", x1: LEFT, x2: end, y1: "50%", y2: "50%" })
        : "",
      svg("line", { class: "now", x1: x, x2: x, y2: height }),
      ...slips.map((slip) => this.#sign(slip)),
    );
    // The picture takes no touches, since one that began on it would be lost when it is replaced.
    picture.style.setProperty("pointer-events", "none");
    this.#element.replaceChildren(picture);
    setAttributes(this.#element, {
      "aria-valuemax": record.moves.length,
      "aria-valuenow": ply,
      "aria-valuetext": spoken(this.#study),
    });
  }

  /** @param {number} seat */
  #band(seat) {
    const { steps } = this.#study;
    /** @param {number} seats */
    const edge = (seats) => [
      `0,${this.#y(steps[0], seats)}`,
      ...steps.map((step) => `${this.#x(step.ply)},${this.#y(step, seats)}`),
    ];
    const points = [...edge(seat), ...edge(seat + 1).reverse()].join(" ");
    const band = svg("polygon", { class: "band", "data-seat": seat, points });
    const [low, high] = [this.#y(steps[0], seat), this.#y(steps[0], seat + 1)];
    const size = Math.min(PAWN_SIZE, low - high);
    const transform = `translate(${LEFT / 2} ${(low + high) / 2}) scale(${size / 66})`;
    return [band, svg("g", { transform }, pawn(seat))];
  }

  /** @param {import("./study.js").Step} step */
  #sign(step) {
    const { ply, mark } = step;
    const last = this.#element.clientHeight - SIGN_RADIUS;
    // On the line between two bands; among four, within the mover's own.
    const seat = this.#study.movers[ply - 1];
    const own = (this.#y(step, seat) + this.#y(step, seat + 1)) / 2;
    const middle = step.chances.length === 2 ? this.#y(step, 1) : own;
    const point = { x: this.#x(ply), y: Math.min(Math.max(middle, SIGN_RADIUS), last) };
    const sign = svg("text", { y: 3.5 }, mark ? SIGNS[mark] : "");
    return at(point, { class: `slip ${mark}` }, svg("circle", { r: SIGN_RADIUS }), sign);
  }

  /** @param {number} ply */
  #x(ply) {
    const width = this.#element.clientWidth - LEFT - RIGHT;
    return LEFT + (width * ply) / Math.max(this.#study.record.moves.length, 1);
  }

  /**
   * The top of the first so many seats' bands.
   * @param {import("./study.js").Step} step
   * @param {number} seats
   */
  #y({ chances }, seats) {
    const below = chances.slice(0, seats).reduce((sum, share) => sum + share, 0);
    return this.#element.clientHeight * (1 - below);
  }

  /**
   * @param {PointerEvent} event
   * @param {number} snap
   */
  #point({ clientX }, snap) {
    const x = clientX - this.#element.getBoundingClientRect().left;
    const exact = (x - LEFT) / (this.#x(1) - LEFT);
    const [near] = this.#study.slips
      .map(({ ply }) => ply)
      .filter((ply) => Math.abs(this.#x(ply) - x) < snap)
      .sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
    const ply = near ?? Math.round(exact);
    if (ply !== this.#study.ply || this.#study.trying) this.#study.go(ply);
  }
}
