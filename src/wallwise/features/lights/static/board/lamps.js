/** <lights-lamps>: the light board, with one light for each colour of the level. */

import { svg } from "../../../../web/static/dom.js";
import { describeLights } from "./describe.js";
import { lamp } from "./symbols.js";

/** @import { Level } from "./level.js" */

const PITCH = 34;
const RADIUS = 14;

export class LightsLamps extends HTMLElement {
  #colors = "";

  /** @param {{level: Level, on: string}} lights A walk's, or those that a gate needs. */
  show({ level, on }) {
    if (level.colors !== this.#colors) this.#build(level.colors);
    this.querySelectorAll(".lights-lamp").forEach((element, index) => {
      element.classList.toggle("lit", on.includes(level.colors[index]));
    });
    this.setAttribute("aria-label", describeLights(on));
  }

  /** @param {string} colors */
  #build(colors) {
    const lamps = [...colors].map((color, index) =>
      lamp(color, { x: (index + 0.5) * PITCH, y: PITCH / 2 }, RADIUS),
    );
    const viewBox = `0 0 ${colors.length * PITCH} ${PITCH}`;
    this.#colors = colors;
    this.setAttribute("role", "img");
    this.style.setProperty("--lights", String(colors.length));
    this.replaceChildren(svg("svg", { viewBox, "aria-hidden": "true" }, ...lamps));
  }
}

customElements.define("lights-lamps", LightsLamps);
