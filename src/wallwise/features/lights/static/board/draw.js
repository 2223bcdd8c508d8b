/** The shapes of a board. They show a level; the board element switches them to show a walk. */

import { svg } from "../../../../web/static/dom.js";
import {
  borderCentre,
  centreOf,
  detailScale,
  facing,
  pipCentre,
  runsAcross,
  TILE,
  TURNS,
} from "./geometry.js";
import { beside, findOnBorder, GRAY, placesOf, SIDES, tileAt } from "./level.js";
import { floorShades } from "./rooms.js";
import { lamp, symbol } from "./symbols.js";

/**
 * @import { GateLayout } from "./geometry.js"
 * @import { Level, Place, Side, Wall } from "./level.js"
 */

const HALF = TILE / 2;
const TILE_INSET = 12;
/** Half the width of the break in the board's edge at a gate. */
const HALF_ENTRY = 34;
const PADLOCK = "M-10-3H-7V-6A7 7 0 0 1 7-6V-3H10V12H-10ZM-3.5-3H3.5V-6A3.5 3.5 0 0 0-3.5-6Z";

/**
 * The floor, shaded room by room, and the coloured tiles on it.
 * @param {Level} level
 */
export function drawTiles(level) {
  const shades = floorShades(level);
  return placesOf(level).map(([row, column]) => {
    const color = level.tiles[row][column];
    const tile = svg("g", {
      class: "lights-tile",
      "data-at": `${row},${column}`,
      "data-color": color,
      "data-shade": shades[row][column],
      transform: `translate(${column * TILE} ${row * TILE})`,
    });
    tile.append(svg("rect", { class: "lights-floor", width: TILE, height: TILE }));
    if (color !== GRAY) {
      const size = TILE - 2 * TILE_INSET;
      const face = { x: TILE_INSET, y: TILE_INSET, width: size, height: size, rx: 18 };
      tile.append(svg("rect", { class: "lights-face", ...face }));
    }
    return tile;
  });
}

/**
 * The tiles' symbols, apart from the tiles so that they lie above the trail.
 * @param {Level} level
 */
export function drawTileSymbols(level) {
  return placesOf(level).flatMap(([row, column]) => {
    const color = level.tiles[row][column];
    if (color === GRAY) return [];
    const { x, y } = centreOf([row, column]);
    const mark = { class: "lights-mark", "data-at": `${row},${column}`, "data-color": color };
    const backed = svg("g", mark, svg("circle", { r: 13 }), symbol(color));
    return svg("g", { transform: `translate(${x} ${y})` }, backed);
  });
}

/**
 * The white line round the board, broken at each gate's entry.
 * @param {Level} level
 */
export function drawEdge(level) {
  const pieces = placesOf(level).flatMap((at) =>
    Object.values(SIDES)
      .filter((side) => !tileAt(level, beside(at, side)))
      .map((side) =>
        findOnBorder(level.gates, at, side)
          ? along(at, side, -HALF, -HALF_ENTRY) + along(at, side, HALF_ENTRY, HALF)
          : along(at, side, -HALF, HALF),
      ),
  );
  return svg("path", { class: "lights-edge", d: pieces.join("") });
}

/** @param {Wall[]} walls */
export function drawWhiteWalls(walls) {
  const d = walls.map(({ at, side }) => along(at, side, -HALF, HALF)).join("");
  return svg("path", { class: "lights-white-walls", d });
}

/**
 * A coloured wall: two leaves that slide apart, and its lamp.
 * @param {Level} level
 * @param {Wall} wall
 */
export function drawColoredWall(level, { at, side, color }) {
  const centre = borderCentre(at, side);
  const leaves = [0, 180].map((turn) =>
    svg(
      "g",
      { transform: `translate(${centre.x} ${centre.y}) rotate(${TURNS[side] + turn})` },
      svg("rect", { class: "lights-leaf", x: -HALF + 3, y: -8, width: HALF, height: 16, rx: 5 }),
    ),
  );
  const radius = 17 * Math.sqrt(detailScale(level));
  const attributes = { class: "lights-wall", "data-color": color };
  return svg("g", attributes, ...leaves, lamp(color, centre, radius));
}

/**
 * A gate: the path from its entry, its box of pips, and a padlock or an arrow.
 * @param {Level} level
 * @param {GateLayout} layout
 */
export function drawGate(level, layout) {
  const { gate, box, reach } = layout;
  const outwards = facing(gate.at, gate.side);
  // A long path has to pass between two neighbours' boxes.
  const neck = reach > HALF ? 9 : 20;
  const path = `M${-HALF_ENTRY} 0L${-neck} -24V${-reach}H${neck}V-24L${HALF_ENTRY} 0Z`;
  const pips = [...level.colors].map((color, index, { length }) =>
    lamp(
      color,
      pipCentre(layout, index, length),
      layout.pips.pitch * 0.45,
      gate.on.includes(color),
    ),
  );
  const sign = borderCentre(gate.at, gate.side, 6);
  const signAt = `translate(${sign.x} ${sign.y}) scale(${Math.sqrt(detailScale(level))})`;
  return svg(
    "g",
    { class: "lights-gate" },
    svg("path", { class: "lights-entry", d: path, transform: outwards }),
    svg("rect", { class: "lights-gate-box", ...box, rx: 16 }),
    ...pips,
    svg("path", { class: "lights-padlock", d: PADLOCK, transform: signAt }),
    svg(
      "g",
      { transform: outwards },
      svg("path", { class: "lights-arrow", d: "M-12 0 0-13 12 0" }),
    ),
  );
}

/** @param {Level} level */
export function drawStart(level) {
  const { x, y } = centreOf(level.start);
  return svg("circle", { class: "lights-start", cx: x, cy: y, r: 30 });
}

/**
 * A ring round a tile, and an arrow across one of its borders.
 * @param {Place} from
 * @param {Side} side
 */
export function drawHint(from, side) {
  const { x, y } = centreOf(from);
  return svg(
    "g",
    { transform: `translate(${x} ${y}) rotate(${TURNS[side]})`, "data-side": side },
    svg("circle", { r: 35 }),
    svg("path", { d: "M0-84 25-54H10V-33H-10V-54H-25Z" }),
  );
}

export function drawPlayer() {
  const eyes = [-8, 8].map((cx) => svg("ellipse", { cx, cy: -2, rx: 3.6, ry: 5.5 }));
  const body = svg(
    "g",
    { class: "lights-body" },
    svg("circle", { r: 26 }),
    svg("g", { class: "lights-eyes" }, ...eyes),
  );
  return svg("g", { class: "lights-player" }, body);
}

/**
 * Path data for a part of a border, measured from its middle.
 * @param {Place} at
 * @param {Side} side
 * @param {number} from
 * @param {number} to
 */
function along(at, side, from, to) {
  const { x, y } = borderCentre(at, side);
  return runsAcross(side) ? `M${x + from} ${y}H${x + to}` : `M${x} ${y + from}V${y + to}`;
}
