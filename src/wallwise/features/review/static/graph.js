/** The graph of winning chances: a band for each seat, and a sign on each marked move, and the slides. */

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
    const { findings, marks, ply, record } = this.#study;
    const looks = findings.looks.filter((look) => look !== undefined);
    const [x, height] = [this.#x(ply), this.#element.clientHeight];
    const end = this.#x(record.moves.length);
    const bands = looks.length ? [...record.names.keys()] : [];
    const picture = svg(
      "svg",
      { "aria-hidden": "true" },
      ...bands.flatMap((seat) => this.#band(seat, looks)),
      ...marks.filter(({ mark }) => mark === "slide").map((slide) => this.#slide(slide)),
      bands.length === 2
        ? svg("line", { class: "even", x1: LEFT, x2: end, y1: "50%", y2: "50%" })
        : "",
      svg("line", { class: "now", x1: x, x2: x, y2: height }),
      // The reader's own come last, and so lie on top.
      ...marks.reverse().map((mark) => this.#sign(mark)),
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

  /**
   * @param {number} seat
   * @param {Api.LookView[]} steps
   */
  #band(seat, steps) {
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

  /** @param {Api.MarkView} slide */
  #slide({ first, last, seat }) {
    const steps = this.#study.findings.looks.slice(first - 1, last + 1);
    const points = steps.map((step) => step && `${this.#x(step.ply)},${this.#level(step, seat)}`);
    return svg("polyline", { class: `slope ${this.#study.whose(seat)}`, points: points.join(" ") });
  }

  /** @param {Api.MarkView} marked */
  #sign({ ply, mark, seat }) {
    const step = this.#study.findings.looks[ply];
    if (!step) return "";
    const last = this.#element.clientHeight - SIGN_RADIUS;
    const y = Math.min(Math.max(this.#level(step, seat), SIGN_RADIUS), last);
    const shapes = [svg("circle", { r: SIGN_RADIUS }), svg("text", { y: 3.5 }, SIGNS[mark])];
    return at(
      { x: this.#x(ply), y },
      { class: `slip ${mark} ${this.#study.whose(seat)}` },
      ...shapes,
    );
  }

  /**
   * On the line between two bands; among four, within the seat's own.
   * @param {Api.LookView} step
   * @param {number} seat
   */
  #level(step, seat) {
    if (step.chances.length === 2) return this.#y(step, 1);
    return (this.#y(step, seat) + this.#y(step, seat + 1)) / 2;
  }

  /** @param {number} ply */
  #x(ply) {
    const width = this.#element.clientWidth - LEFT - RIGHT;
    return LEFT + (width * ply) / Math.max(this.#study.record.moves.length, 1);
  }

  /**
   * The top of the first so many seats' bands.
   * @param {Api.LookView} step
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
    const [near] = this.#study.marks
      .map(({ ply }) => ply)
      .filter((ply) => Math.abs(this.#x(ply) - x) < snap)
      .sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
    const ply = near ?? Math.round(exact);
    if (ply !== this.#study.ply || this.#study.trying) this.#study.go(ply);
  }
}
