/** `<walls-diagram data-scene='{...}'>`: a still picture of a board, made by walls/parts.html. */

import { Drawing } from "./drawing.js";
import { Geometry } from "./geometry.js";

class WallsDiagram extends HTMLElement {
  static observedAttributes = ["data-scene"];

  attributeChangedCallback() {
    const {
      width,
      height,
      goals = [],
      pawns = [],
      walls = [],
      targets = [],
      ghost = null,
      refused = null,
      labels = false,
    } = JSON.parse(this.dataset.scene ?? "");
    const drawing = new Drawing(new Geometry({ width, height }), goals, { labels });
    const position = { pawns, walls, stocks: [], turn: 0 };
    drawing.draw({ position, legal: targets, recent: [] });
    drawing.drawAim(ghost ?? refused, { seat: 0, legal: refused === null });
    this.replaceChildren(drawing.element);
  }
}

customElements.define("walls-diagram", WallsDiagram);
