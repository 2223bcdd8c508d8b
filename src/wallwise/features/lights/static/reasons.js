/** A hint's reason, in words and on the board. docs/lights-library.md lists the claim of each. */

import { tr } from "../../../web/static/words.js";
import { colorList, rowAndColumn } from "./board/describe.js";
import { beside, tileAt } from "./board/level.js";
import { drawSpot } from "./board/notes.js";

/**
 * @import { Level, Side } from "./board/level.js"
 * @import { Sign } from "./board/notes.js"
 */

/** How a kind's borders are drawn, if not framed. @type {Partial<Record<Api.Reason["kind"], Sign>>} */
const SIGNS = {
  cut_off: "cross",
  trap: "cross",
  decoy: "cross",
  carry: "arrow",
  cross: "arrow",
  last: "arrow",
};

/** @param {Api.Reason} reason @returns {SVGElement[]} */
export function drawReason({ kind, tiles = [], borders = [], because }) {
  return [
    // Behind a trap, the fence would be made of borders that have not been crossed yet.
    ...(because && because.kind !== "cut_off" ? drawReason(because) : []),
    ...tiles.map((at) => drawSpot({ at })),
    ...borders.map(([at, side]) => drawSpot({ at, side: /** @type {Side} */ (side) }, SIGNS[kind])),
  ];
}

/** @param {Api.Reason} reason @param {Level} level @returns {string} */
export function describeReason(reason, level) {
  const lights = { on: colorList(reason.on ?? ""), off: colorList(reason.off ?? "") };
  const manyGates = level.gates.length > 1;
  switch (reason.kind) {
    case "cut_off":
      return manyGates
        ? tr("Your own trail has cut you off from every gate.")
        : tr("Your own trail has cut you off from the gate.");
    case "doorway":
      return reason.borders?.length === 1
        ? tr(
            "From here you need {on} on at this doorway, and can no longer get there with it on.",
            lights,
          )
        : tr(
            "From here you need one of these doorways, and can no longer get to any while it is open.",
          );
    case "turned_off":
      return tr(
        "From here you need {on} on at this doorway, and every way there now turns it off.",
        lights,
      );
    case "spent":
      return reason.on
        ? tr(
            "The gate needs {on} on, but no way to the gate still passes a tile that turns it on.",
            lights,
          )
        : tr(
            "The gate needs {off} off, but no way to the gate still passes a tile that turns it off.",
            lights,
          );
    case "lights":
      if (manyGates)
        return tr("You can no longer reach any gate with {on} set as it needs.", lights);
      if (!reason.off)
        return tr("You can no longer reach the gate with {on} on, as it needs.", lights);
      if (!reason.on)
        return tr("You can no longer reach the gate with {off} off, as it needs.", lights);
      return tr(
        "You can no longer reach the gate with {on} on and {off} off, as it needs.",
        lights,
      );
    case "open":
      return tr("The lights match this gate, so it is open.");
    case "gate":
      return tr("From here, this is the only gate that you can get out by.");
    case "trap":
      if (!reason.because) return tr("The crossed-out step is open, but no way out follows it.");
      return reason.because.kind === "cut_off"
        ? tr("The crossed-out step is a dead end: your trail would shut you in.")
        : tr("Suppose you take the crossed-out step. {reason}", {
            reason: describeReason(reason.because, level),
          });
    case "fetch":
      return tr("Every way out needs this doorway. First fetch {on} from the marked tile.", lights);
    case "carry":
      return reason.off
        ? tr("Every way out passes this doorway with {on} on and {off} off.", lights)
        : tr("Every way out passes this doorway with {on} on.", lights);
    case "twice":
      return tr("Every way out from here steps on this tile twice.");
    case "back":
      return tr("Every way out comes back to the tile that you stand on.");
    case "last":
      return tr("Work backwards: your last step onto the gate’s tile must come from this tile.");
    case "cross":
      return tr("Every way out from here crosses this border, the way the arrow points.");
    case "visit":
      return tr("Every way out from here steps on this tile.");
    case "avoid":
      return tr("Keep off this tile: no way out from here steps on it.");
    case "decoy":
      return tr("This doorway is open, but it is a trap: no way out from here uses it.");
    case "change":
      return reason.on
        ? tr("The gate still needs {on} on, so you must step on a marked tile.", lights)
        : tr("The gate still needs {off} off, so you must step on a marked tile.", lights);
    case "forced":
      return tr("You have only one move here, and there is still a way out.");
  }
}

/** Where the drawing is, for a player who cannot see it. @param {Api.Reason} reason @param {Level} level @returns {string} */
export function locateReason({ kind, tiles = [], borders = [], because }, level) {
  if (kind === "cut_off") return "";
  const spots = [
    ...tiles.map((at) => tr("Tile: row {row}, column {column}.", rowAndColumn(at))),
    ...borders.map(([at, side]) => {
      const from = rowAndColumn(at);
      const next = beside(at, /** @type {Side} */ (side));
      const { row: toRow, column: toColumn } = rowAndColumn(next);
      return tileAt(level, next)
        ? tr("Border: from row {row}, column {column} to row {toRow}, column {toColumn}.", {
            ...from,
            toRow,
            toColumn,
          })
        : tr("Gate: at row {row}, column {column}.", from);
    }),
  ];
  return [...spots, because ? locateReason(because, level) : ""].join(" ").trimEnd();
}
