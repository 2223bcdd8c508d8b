/** <lights-board>: draws the walk it is handed, and takes no input of its own. */

import { svg } from "../../../../web/static/dom.js";
import * as draw from "./draw.js";
import {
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
import { gateIsOpen, isStuck, trailOf, wallIsOpen } from "./walk.js";

/**
 * @import { GateLayout } from "./geometry.js"
 * @import { Gate, Level, Move, Place, Wall } from "./level.js"
 * @import { Walk } from "./walk.js"
 */

const NUDGE = 16;
const NUDGE_MS = 180;

export class LightsBoard extends HTMLElement {
  /** @type {Level | null} */
  #level = null;
  #svg = svg("svg", { "aria-hidden": "true" });
  #trail = ["lights-trail-casing", "lights-trail"].map((name) => svg("polyline", { class: name }));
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
    if (walk.level !== this.#level) this.#build(walk.level);
    for (const [wall, element] of this.#walls) {
      const open = wallIsOpen(wall.color, walk.on);
      element.classList.toggle("open", open);
      element.querySelector(".lights-lamp")?.classList.toggle("lit", open);
    }
    for (const [gate, element] of this.#gates) {
      element.classList.toggle("open", gateIsOpen(gate, walk.on));
    }
    for (const mark of this.#svg.querySelectorAll(".lights-mark")) {
      mark.classList.toggle("stood-on", mark.getAttribute("data-at") === String(walk.at));
    }
    const points = trailPoints(walk);
    const trail = points.map(({ x, y }) => `${x},${y}`).join(" ");
    for (const line of this.#trail) line.setAttribute("points", trail);
    const { x, y } = points[points.length - 1];
    this.#player.style.setProperty("translate", `${x}px ${y}px`);
    this.#player.dataset.facing = walk.moves.slice(-1);
    this.classList.toggle("escaped", walk.escaped);
    this.classList.toggle("stuck", isStuck(walk));
    this.#hint.replaceChildren();
  }

  /**
   * Point out a move from a tile, until the next walk is shown.
   * @param {Place} from
   * @param {Move} move
   */
  point(from, move) {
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
    this.#level = level;
    this.#layouts = layouts;
    this.#walls = new Map(colored.map((wall) => [wall, draw.drawColoredWall(level, wall)]));
    this.#gates = new Map(layouts.map((layout) => [layout.gate, draw.drawGate(level, layout)]));
    this.#svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.style.setProperty("--tiles-high", String(height / TILE));
    this.style.setProperty("--player-scale", String(Math.cbrt(detailScale(level))));
    this.#svg.replaceChildren(
      ...draw.drawTiles(level),
      draw.drawStart(level),
      ...this.#trail,
      ...draw.drawTileSymbols(level),
      ...this.#gates.values(),
      draw.drawWhiteWalls(walls.filter((wall) => wall.color === WHITE)),
      draw.drawEdge(level),
      ...this.#walls.values(),
      this.#player,
      this.#hint,
    );
    this.replaceChildren(this.#svg);
  }
}

/**
 * The step out ends in the gate's entry, clear of its pips.
 * @param {Walk} walk
 */
function trailPoints(walk) {
  const points = trailOf(walk).map(centreOf);
  if (!walk.escaped) return points;
  const [last, outside] = points.splice(-2);
  return [...points, last, { x: (last.x + outside.x) / 2, y: (last.y + outside.y) / 2 }];
}

customElements.define("lights-board", LightsBoard);
