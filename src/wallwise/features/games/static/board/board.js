/** `<walls-board>`: shows a position and lets the player choose one of the moves it was handed. */

import { Drawing } from "./drawing.js";
import { Geometry, shifted } from "./geometry.js";
import { listenToKeys } from "./keyboard.js";
import { isWall, turned } from "./notation.js";
import { listenToPointer } from "./pointer.js";

export class WallsBoard extends HTMLElement {
  geometry = new Geometry({ width: 0, height: 0 });

  /** @type {import("./drawing.js").Scene} */
  scene = { position: { pawns: [], stocks: [], walls: [], turn: 0 }, legal: [], recent: [] };

  /**
   * Each seat's goal squares.
   * @type {string[][]}
   */
  goals = [];

  /**
   * The square or wall that the player points at.
   * @type {string | null}
   */
  aim = null;

  /** Whether the aim stays until it is confirmed or dropped, unlike a mouse's hover. */
  held = false;

  /**
   * A move that was chosen, and is not yet part of the position.
   * @type {string | null}
   */
  pending = null;

  /** @type {import("./advice.js").Advice} */
  #advice = {};

  #drawing = new Drawing(this.geometry, [], { labels: false });

  constructor() {
    super();
    listenToPointer(this);
    listenToKeys(this);
  }

  /** The square of the pawn whose turn it is. */
  get mover() {
    return this.scene.position.pawns[this.scene.position.turn];
  }

  /** The wall that waits for the player to confirm it. */
  get heldWall() {
    return this.held && this.aim !== null && isWall(this.aim) ? this.aim : null;
  }

  get playable() {
    return this.scene.legal.length > 0;
  }

  get offersWalls() {
    return this.scene.legal.some(isWall);
  }

  /**
   * @param {"move" | "refuse" | "aim"} type a legal move was chosen; an illegal one was; the player
   *   points at something else
   * @param {(move: string) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {string | null} move */
  allows(move) {
    return move !== null && this.scene.legal.includes(move);
  }

  /**
   * Lays out the board with one seat's start at the bottom.
   * @param {import("../types.js").Layout} layout
   * @param {number} seat
   */
  setUp(layout, seat) {
    this.geometry = Geometry.seenBy(layout, seat);
    this.goals = layout.goals;
    this.#drawing = new Drawing(this.geometry, layout.goals, { labels: true });
    this.#drawing.draw(this.scene);
    this.#drawing.drawAdvice(this.#advice);
    this.#drawing.drawPending(this.pending, this.scene.position.turn);
    this.replaceChildren(this.#drawing.element);
    this.aimAt(null);
  }

  /** @param {import("./drawing.js").Scene} scene */
  show(scene) {
    if (JSON.stringify(scene) === JSON.stringify(this.scene)) return;
    this.scene = scene;
    this.#drawing.draw(scene);
    this.toggleAttribute("data-playable", this.playable);
    this.aimAt(null);
  }

  /** @param {string | null} move */
  showPending(move) {
    if (move === this.pending) return;
    this.pending = move;
    this.#drawing.drawPending(move, this.scene.position.turn);
  }

  /** @param {import("./advice.js").Advice} advice */
  advise(advice) {
    this.#advice = advice;
    this.#drawing.drawAdvice(advice);
  }

  /**
   * @param {string | null} move
   * @param {{held?: boolean}} [options]
   */
  aimAt(move, { held = false } = {}) {
    if (move === this.aim && held === this.held) return;
    this.aim = move;
    this.held = held;
    const { turn } = this.scene.position;
    const seat = move === this.#advice.move ? (this.#advice.seat ?? turn) : turn;
    this.#drawing.drawAim(move, { seat, legal: this.allows(move) });
    this.toggleAttribute("data-holding", this.heldWall !== null);
    this.toggleAttribute("data-ready", !held && this.allows(move));
    this.#emit("aim", move);
  }

  /**
   * Takes a wall in hand: the suggested one, or the legal one nearest to the top of a square.
   * @param {string | null} [square] by default, the middle of the board
   */
  holdWall(square = null) {
    if (!this.playable) return;
    const { move } = this.#advice;
    if (move && isWall(move) && this.allows(move)) return this.aimAt(move, { held: true });
    const centre = square ? this.geometry.centre(square) : { x: 0, y: 0 };
    const wanted = shifted(centre, { x: 1, y: -1 }, 40);
    /** @param {string} wall */
    const distance = (wall) => {
      const { x, y } = this.geometry.middle(wall);
      return Math.hypot(x - wanted.x, y - wanted.y) + (this.geometry.isFlat(wall) ? 0 : 1);
    };
    const [nearest] = this.scene.legal.filter(isWall).sort((a, b) => distance(a) - distance(b));
    if (nearest) this.aimAt(nearest, { held: true });
    else this.choose(this.geometry.wallNear(wanted, true));
  }

  turnWall() {
    if (this.heldWall) this.aimAt(turned(this.heldWall), { held: true });
  }

  /** @param {string | null} [move] by default, the aim */
  choose(move = this.aim) {
    if (move !== null && this.playable) this.#emit(this.allows(move) ? "move" : "refuse", move);
  }

  /**
   * Where a pointer is, in the geometry's units.
   * @param {MouseEvent} event
   */
  pointOf({ clientX, clientY }) {
    const toBoard = this.#drawing.element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return { x, y };
  }

  /**
   * @param {string} type
   * @param {string | null} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

customElements.define("walls-board", WallsBoard);
