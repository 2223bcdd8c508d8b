/** Draws a draft: the board as it will be played, the rim's slots, and the keyboard's cursor. */

import { byId, svg } from "../../../web/static/dom.js";
import * as draw from "../../lights/static/board/draw.js";
import {
  borderCentre,
  centreOf,
  gateAt,
  layOutGates,
  pointUnder,
  TILE,
  viewOf,
} from "../../lights/static/board/geometry.js";
import {
  beside,
  findOnBorder,
  placesOf,
  STEPS,
  sizeOf,
  tileAt,
  WHITE,
} from "../../lights/static/board/level.js";
import { drawArrowheads, drawTrail } from "../../lights/static/board/trail.js";
import { isStray, RIM } from "./draft.js";
import { MAX_GATES } from "./limits.js";

/**
 * @import { GateLayout, Point } from "../../lights/static/board/geometry.js"
 * @import { Level, Place } from "../../lights/static/board/level.js"
 * @import { Walk } from "../../lights/static/board/walk.js"
 */

const RIM_WIDTH = 72;
const SLOT_REACH = 40;
const BOX_SHIFT = 46;

export class Canvas {
  element = byId("canvas");
  #svg = svg("svg", { "aria-hidden": "true" });
  #cursor = svg("rect", { class: "maker-cursor", x: -44, y: -44, width: 88, height: 88, rx: 14 });
  #trail = svg("g");
  #veils = svg("g");
  #arrowheads = svg("g");
  #badges = svg("g");
  /** @type {GateLayout[]} */
  #layouts = [];

  constructor() {
    this.element.append(this.#svg);
  }

  /** @param {Level} level */
  show(level) {
    const walls = level.walls ?? [];
    const player = draw.drawPlayer();
    player.setAttribute("transform", at(centreOf(level.start)));
    this.#layouts = layOutGates(level).map(pastTheSlots);
    this.#svg.setAttribute("viewBox", viewWithRim(level, this.#layouts));
    this.#svg.replaceChildren(
      ...drawSlots(level),
      ...draw.drawTiles(level),
      this.#trail,
      ...draw.drawTileSymbols(level),
      this.#veils,
      ...this.#layouts.map((layout) => draw.drawGate(level, layout)),
      draw.drawWhiteWalls(walls.filter((wall) => wall.color === WHITE)),
      draw.drawEdge(level),
      ...walls
        .filter((wall) => wall.color !== WHITE)
        .map((wall) => draw.drawColoredWall(level, wall)),
      this.#arrowheads,
      player,
      ...drawStrays(level),
      this.#badges,
      this.#cursor,
    );
    this.#svg.querySelector(`.lights-mark[data-at="${level.start}"]`)?.classList.add("stood-on");
  }

  /** @param {Walk | null} walk @param {SVGElement[]} veils On tiles. @param {SVGElement[]} badges */
  showFindings(walk, veils, badges) {
    this.#trail.replaceChildren(...(walk ? drawTrail(walk) : []));
    this.#arrowheads.replaceChildren(...(walk ? drawArrowheads(walk) : []));
    this.#veils.replaceChildren(...veils);
    this.#badges.replaceChildren(...badges);
  }

  /** @param {Place} place */
  showCursor(place) {
    this.#cursor.setAttribute("transform", at(centreOf(place)));
  }

  /** In tiles, down and across from the board's top left corner. @param {PointerEvent} event @returns {Place} */
  pointUnder(event) {
    const { x, y } = pointUnder(this.#svg, event);
    return [y / TILE, x / TILE];
  }

  /** A gate's box is wider than its slot. @param {Place} point */
  gateUnder([down, across]) {
    return gateAt(this.#layouts, { x: across * TILE, y: down * TILE });
  }
}

/** @param {Point} point */
function at({ x, y }) {
  return `translate(${x} ${y})`;
}

/** Where it stands in play, a box would cover its neighbours' slots. @param {GateLayout} layout */
function pastTheSlots(layout) {
  const { gate, box, reach } = layout;
  const [down, across] = STEPS[gate.side];
  const moved = { ...box, x: box.x + across * BOX_SHIFT, y: box.y + down * BOX_SHIFT };
  return { ...layout, box: moved, reach: reach + BOX_SHIFT };
}

/** @param {Level} level @param {GateLayout[]} layouts */
function viewWithRim(level, layouts) {
  const { rows, columns } = sizeOf(level);
  const view = viewOf(level, layouts);
  const [x, y] = [Math.min(view.x, -RIM_WIDTH), Math.min(view.y, -RIM_WIDTH)];
  const right = Math.max(view.x + view.width, columns * TILE + RIM_WIDTH);
  const bottom = Math.max(view.y + view.height, rows * TILE + RIM_WIDTH);
  return `${x} ${y} ${right - x} ${bottom - y}`;
}

/** @param {Level} level */
function drawSlots(level) {
  if (level.gates.length >= MAX_GATES) return [];
  return placesOf(level).flatMap((place) =>
    RIM.filter(
      (side) => !tileAt(level, beside(place, side)) && !findOnBorder(level.gates, place, side),
    ).map((side) =>
      svg(
        "g",
        { class: "maker-slot", transform: at(borderCentre(place, side, SLOT_REACH)) },
        svg("circle", { r: 22 }),
        svg("path", { d: "M-10 0H10M0-10V10" }),
      ),
    ),
  );
}

/** A cross on each tile and wall whose colour is outside the palette. @param {Level} level */
function drawStrays(level) {
  const tiles = placesOf(level).filter(([row, column]) => isStray(level, level.tiles[row][column]));
  const walls = (level.walls ?? []).filter((wall) => isStray(level, wall.color));
  return [...tiles.map(centreOf), ...walls.map((wall) => borderCentre(wall.at, wall.side))].map(
    (point) =>
      svg("path", { class: "maker-stray", d: "M-26-26 26 26M26-26-26 26", transform: at(point) }),
  );
}
