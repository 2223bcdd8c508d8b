/** Draws each `.lights-diagram` of a page: a small level, after the moves that it names. */

import { LightsBoard } from "./board.js";
import { LightsLamps } from "./lamps.js";
import { replay } from "./walk.js";

for (const diagram of document.querySelectorAll(".lights-diagram")) {
  const level = JSON.parse(diagram.getAttribute("data-level") ?? "");
  const walk = replay(level, diagram.getAttribute("data-moves") ?? "");
  for (const part of [new LightsBoard(), new LightsLamps()]) {
    part.show(walk);
    diagram.append(part);
  }
}
