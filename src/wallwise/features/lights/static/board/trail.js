/**
 * The trail: one piece for each visit to a tile, and an arrowhead on each border that was crossed.
 * On a tile that is visited again, turns swing wide and a later piece bridges an earlier one.
 */

import { svg } from "../../../../web/static/dom.js";
import { borderCentre, centreOf, detailScale, facing, TILE } from "./geometry.js";
import { OPPOSITE, SIDES } from "./level.js";
import { trailOf } from "./walk.js";

/**
 * @import { Point } from "./geometry.js"
 * @import { Move, Place } from "./level.js"
 * @import { Walk } from "./walk.js"
 */

const ARROWHEAD = "M0-15 16 11 0 5-16 11Z";
/** How far before a tile's centre a turn begins. */
const BEND = 16;
const WIDE_BEND = TILE / 2;

/** The places that a walk has stood on more than once, as strings. @param {Walk} walk */
export function revisited(walk) {
  const places = trailOf(walk).map(String);
  return new Set(places.filter((place, index) => places.indexOf(place) < index));
}

/** @param {Walk} walk */
export function drawTrail(walk) {
  if (!walk.moves) return [];
  const [moves, again] = [movesOf(walk), revisited(walk)];
  const places = trailOf(walk).slice(0, walk.escaped ? -1 : undefined);
  return places.flatMap((at, index) => {
    const d = piece(at, moves[index - 1], moves[index], again.has(String(at)) ? WIDE_BEND : BEND);
    return ["lights-trail-casing", "lights-trail"].map((name) => svg("path", { class: name, d }));
  });
}

/** Apart from the trail, so that they lie above the doorways' lamps. @param {Walk} walk */
export function drawArrowheads(walk) {
  const places = trailOf(walk);
  const scale = Math.sqrt(detailScale(walk.level));
  return movesOf(walk).map((move, index) =>
    svg("path", {
      class: "lights-arrowhead",
      "data-side": SIDES[move],
      d: ARROWHEAD,
      transform: `${facing(places[index], SIDES[move])} scale(${scale})`,
    }),
  );
}

/** @param {Walk} walk */
function movesOf({ moves }) {
  return /** @type {Move[]} */ ([...moves]);
}

/**
 * Path data from the border by which a tile was entered to that by which it was left.
 * @param {Place} at @param {Move | undefined} onto @param {Move | undefined} off @param {number} bend
 */
function piece(at, onto, off, bend) {
  const centre = spelled(centreOf(at));
  /** @param {Move} move @param {number} distance From the centre. */
  const towards = (move, distance = TILE / 2) =>
    spelled(borderCentre(at, SIDES[move], distance - TILE / 2));
  const from = onto ? towards(OPPOSITE[onto]) : centre;
  if (!onto || !off) return `M${from}L${off ? towards(off) : centre}`;
  return `M${from}L${towards(OPPOSITE[onto], bend)}Q${centre} ${towards(off, bend)}L${towards(off)}`;
}

/** @param {Point} point */
function spelled({ x, y }) {
  return `${x} ${y}`;
}
