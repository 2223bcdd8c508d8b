/** A race's solutions that the site has not had yet. docs/formats.md has their format. */

import { ownKey, store, stored } from "../../../../web/static/storage.js";

/** @param {string} code The event's. */
export function unsentSolutions(code) {
  const key = ownKey(`lights.race.${code}`);
  const read = () => ({ ...stored(key)?.solutions });
  /** Moves by level. Storage may be full, so the page holds them too. @type {Record<string, string>} */
  const held = {};
  /** @returns {Record<string, string>} */
  const all = () => ({ ...read(), ...held });
  /** @param {Record<string, string>} solutions */
  const write = (solutions) =>
    store(key, Object.keys(solutions).length ? { version: 1, solutions } : undefined);

  return {
    all,
    /** The first solution stands, as on the site. @param {number} level @param {string} moves */
    keep(level, moves) {
      held[level] = all()[level] ?? moves;
      write(all());
    },
    /** @param {string} level */
    drop(level) {
      delete held[level];
      const { [level]: _, ...others } = all();
      write(others);
    },
  };
}
