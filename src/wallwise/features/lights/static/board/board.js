/** <lights-board>: draws the walk it is handed, and takes no input of its own. */

import { svg } from "../../../../web/static/dom.js";
import * as draw from "./draw.js";
import {
  borderCentre,
  centreOf,
  detailScale,
  gateAt,
  layOutGates,
  pointUnder,
  TILE,
  viewOf,
} from "./geometry.js";
import { SIDES, STEPS, WHITE } from "./level.js";
import { prefersStillness } from "./motion.js";
import { drawMarks, drawSpot } from "./notes.js";
import { drawArrowheads, drawTrail, revisited } from "./trail.js";
import { gateIsOpen, isStuck, wallIsOpen } from "./walk.js";

/**
 * @import { GateLayout } from "./geometry.js"
 * @import { Gate, Level, Move, Place, Wall } from "./level.js"
 * @import { Marks, Spot } from "./notes.js"
 * @import { Walk } from "./walk.js"
 */

const NUDGE = 16;
const NUDGE_MS = 180;

export class LightsBoard extends HTMLElement {
  /** @type {Walk | null} */
  #walk = null;
  /** @type {Marks} */
  #marks = {};
  #svg = svg("svg", { "aria-hidden": "true" });
  #trail = svg("g");
  #arrowheads = svg("g");
  #pencilled = svg("g");
  #reason = svg("g", { class: "lights-reason" });
  #aim = svg("g", { class: "lights-aim" });
  #player = draw.drawPlayer();
  #hint = svg("g", { class: "lights-hint" });
  /** @type {Map<Wall, SVGElement>} */
  #walls = new Map();
  /** @type {Map<Gate, SVGElement>} */
  #gates = new Map();
  /** @type {GateLayout[]} */
  #layouts = [];

  /**
   * Show a walk. Within one level, changes are animated.
   * @param {Walk} walk
   */
  show(walk) {
    if (walk.level !== this.#walk?.level) this.#build(walk.level);
    this.#walk = walk;
    for (const [wall, element] of this.#walls) {
      const open = wallIsOpen(wall.color, walk.on);
      element.classList.toggle("open", open);
      element.querySelector(".lights-lamp")?.classList.toggle("lit", open);
    }
    for (const [gate, element] of this.#gates) {
      element.classList.toggle("open", gateIsOpen(gate, walk.on));
    }
    const covered = revisited(walk).add(String(walk.at));
    for (const mark of this.#svg.querySelectorAll(".lights-mark")) {
      mark.classList.toggle("stood-on", covered.has(mark.getAttribute("data-at") ?? ""));
    }
    this.#trail.replaceChildren(...drawTrail(walk));
    this.#arrowheads.replaceChildren(...drawArrowheads(walk));
    this.mark(this.#marks);
    const { x, y } = playerPoint(walk);
    this.#player.style.setProperty("translate", `${x}px ${y}px`);
    this.#player.dataset.facing = walk.moves.slice(-1);
    this.classList.toggle("escaped", walk.escaped);
    this.classList.toggle("stuck", isStuck(walk));
    this.#hint.replaceChildren();
    this.#reason.replaceChildren();
  }

  get showsHint() {
    return this.#hint.hasChildNodes() || this.#reason.hasChildNodes();
  }

  /** Show pencil marks, with this walk and the next ones. @param {Marks} marks */
  mark(marks) {
    this.#marks = marks;
    if (this.#walk) this.#pencilled.replaceChildren(...drawMarks(this.#walk, marks));
  }

  /** Show where the pencil is, if anywhere. @param {Spot | null | undefined} spot */
  aim(spot) {
    this.#aim.replaceChildren(...(spot ? [drawSpot(spot)] : []));
  }

  /** Show a hint's reason, until the next walk or move is shown. @param {SVGElement[]} shapes */
  explain(shapes) {
    this.#hint.replaceChildren();
    this.#reason.replaceChildren(...shapes);
  }

  /**
   * Point out a move from a tile, until the next walk is shown.
   * @param {Place} from
   * @param {Move} move
   */
  point(from, move) {
    this.#reason.replaceChildren();
    this.#hint.replaceChildren(draw.drawHint(from, SIDES[move]));
  }

  /**
   * Nudge the player against whatever stopped a move.
   * @param {Move} move
   */
  bump(move) {
    this.#player.dataset.facing = move;
    if (prefersStillness()) return;
    const [down, across] = STEPS[SIDES[move]];
    const nudged = `${across * NUDGE}px ${down * NUDGE}px`;
    this.#player.lastElementChild?.animate({ translate: ["0 0", nudged, "0 0"] }, NUDGE_MS);
  }

  /**
   * The row and column under a point of the screen. Whole numbers are the tiles' centres.
   * @param {PointerEvent} pointer @returns {Place}
   */
  placeUnder(pointer) {
    const { x, y } = pointUnder(this.#svg, pointer);
    return [y / TILE - 0.5, x / TILE - 0.5];
  }

  /** @param {PointerEvent} pointer */
  gateUnder(pointer) {
    return gateAt(this.#layouts, pointUnder(this.#svg, pointer));
  }

  /** @param {Level} level */
  #build(level) {
    const layouts = layOutGates(level);
    const { x, y, width, height } = viewOf(level, layouts);
    const walls = level.walls ?? [];
    const colored = walls.filter((wall) => wall.color !== WHITE);
    this.#layouts = layouts;
    this.#walls = new Map(colored.map((wall) => [wall, draw.drawColoredWall(level, wall)]));
    this.#gates = new Map(layouts.map((layout) => [layout.gate, draw.drawGate(level, layout)]));
    this.#svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.style.setProperty("--tiles-high", String(height / TILE));
    this.style.setProperty("--player-scale", String(Math.cbrt(detailScale(level))));
    this.#svg.replaceChildren(
      ...draw.drawTiles(level),
      draw.drawStart(level),
      this.#trail,
      ...draw.drawTileSymbols(level),
      ...this.#gates.values(),
      draw.drawWhiteWalls(walls.filter((wall) => wall.color === WHITE)),
      draw.drawEdge(level),
      ...this.#walls.values(),
      this.#arrowheads,
      this.#pencilled,
      this.#reason,
      this.#player,
      this.#hint,
      this.#aim,
    );
    this.replaceChildren(this.#svg);
  }
}

/**
 * The step out ends in the gate's entry, clear of its pips.
 * @param {Walk} walk
 */
function playerPoint({ at, moves, escaped, previous }) {
  if (!escaped || !previous) return centreOf(at);
  return borderCentre(previous.at, SIDES[/** @type {Move} */ (moves.at(-1))]);
}

customElements.define("lights-board", LightsBoard);
