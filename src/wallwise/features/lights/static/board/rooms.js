/** Floor shades that tell rooms apart. */

import { beside, findOnBorder, placesOf, SIDES, tileAt } from "./level.js";

/** @import { Level, Place } from "./level.js" */

const SHADES = 6;

/**
 * A shade for every tile, by row and column: one a room, and unlike the rooms beside it.
 * A room is whatever walls enclose, so levels that list no rooms get them too.
 * @param {Level} level @returns {number[][]}
 */
export function floorShades(level) {
  const shades = level.tiles.map((row) => [...row].map(() => -1));
  let rooms = 0;
  for (const place of placesOf(level)) {
    if (shades[place[0]][place[1]] >= 0) continue;
    const room = roomAround(level, place);
    const around = room.flatMap((at) => Object.values(SIDES).map((side) => beside(at, side)));
    const taken = new Set(around.map(([row, column]) => shades[row]?.[column]));
    const choices = Array.from({ length: SHADES }, (_, index) => (rooms + index) % SHADES);
    const shade = choices.find((choice) => !taken.has(choice)) ?? choices[0];
    for (const [row, column] of room) shades[row][column] = shade;
    rooms += 1;
  }
  return shades;
}

/** @param {Level} level @param {Place} first @returns {Place[]} */
function roomAround(level, first) {
  const room = new Map([[String(first), first]]);
  for (const place of room.values()) {
    for (const side of Object.values(SIDES)) {
      const next = beside(place, side);
      if (tileAt(level, next) && !findOnBorder(level.walls, place, side)) {
        room.set(String(next), next);
      }
    }
  }
  return [...room.values()];
}
