/** For an unsolvable level: the patterns that each gate could have. A tap takes one. */

import { toast } from "../../../../web/static/announce.js";
import { byId, html } from "../../../../web/static/dom.js";
import { tr, trn } from "../../../../web/static/words.js";
import { countMoves, describeGate, placeGate } from "../../../lights/static/board/describe.js";
import { LightsLamps } from "../../../lights/static/board/lamps.js";
import { slotAt, withGate } from "../draft.js";

/**
 * @import { Gate } from "../../../lights/static/board/level.js"
 * @import { Editor } from "../editor.js"
 */

/** @param {Editor} editor @param {Api.GatePatterns[]} found */
export function listPatterns(editor, found) {
  const sections = editor.level.gates.flatMap((gate) =>
    found
      .filter(({ at, side }) => side === gate.side && String(at) === String(gate.at))
      .flatMap((patterns) => section(editor, gate, patterns)),
  );
  // A longer search may answer while the list is open.
  const focused = byId("patterns").querySelector(":focus")?.getAttribute("value");
  byId("patterns").replaceChildren(...sections);
  for (const button of byId("patterns").querySelectorAll("button")) {
    if (button.value === focused) button.focus();
  }
}

/** @param {Editor} editor @param {Gate} gate @param {Api.GatePatterns} patterns */
function section(editor, gate, { possible, unsettled }) {
  const buttons = [
    ...possible.map(({ on, moves }) => choice(editor, { ...gate, on }, countMoves(moves))),
    ...unsettled.map((on) => choice(editor, { ...gate, on }, tr("unsettled"))),
  ];
  const count = possible.length;
  const summary = count
    ? trn("{count} other pattern works.", "{count} other patterns work.", count)
    : unsettled.length
      ? tr("No pattern is proved to work.")
      : tr("No walk reaches this gate, so no pattern works.");
  const name = placeGate(gate);
  return [
    html("p", {}, `${name} `, html("b", {}, summary)),
    html("div", { class: "maker-patterns", role: "group", "aria-label": name }, ...buttons),
  ];
}

/** @param {Editor} editor @param {Gate} gate @param {string} note */
function choice(editor, gate, note) {
  const lamps = new LightsLamps();
  lamps.show({ level: editor.level, on: gate.on });
  const value = `${gate.at} ${gate.side} ${gate.on}`;
  const button = html("button", { type: "button", value }, lamps, html("span", {}, note));
  button.addEventListener("click", () => {
    editor.change(withGate(editor.draft, slotAt(gate.at, gate.side), gate.on));
    byId("canvas").focus();
    toast(describeGate(gate));
  });
  return button;
}
