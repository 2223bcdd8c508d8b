/** The status line of the play screen. */

import { announce } from "../../../web/static/announce.js";
import { byId } from "../../../web/static/dom.js";
import { describeGate } from "./board/describe.js";
import { LightsLamps } from "./board/lamps.js";

/** @import { Gate, Level } from "./board/level.js" */

/** Show a sentence, and speak it. @param {string} text */
export function say(text) {
  byId("status").textContent = text;
  announce(text);
}

/**
 * Say what a gate needs, under its pips at full size: on a large board they are tiny.
 * @param {Level} level
 * @param {Gate} gate
 */
export function sayGate(level, gate) {
  const pips = new LightsLamps();
  pips.show({ level, on: gate.on });
  pips.setAttribute("aria-hidden", "true");
  say(describeGate(gate));
  byId("status").prepend(pips);
}
