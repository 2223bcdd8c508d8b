/** The controls under the board: the tool, its colour, the size, turning and the palette. */

import { announce, toast } from "../../../web/static/announce.js";
import { byId, html, svg } from "../../../web/static/dom.js";
import { number, tr, trc, trn, withParts } from "../../../web/static/words.js";
import { BLACK, COLOR_NAMES, GRAY, WHITE } from "../../lights/static/board/level.js";
import { lamp, symbol } from "../../lights/static/board/symbols.js";
import { COLORS, toggled } from "./draft.js";
import { MAX_SIZE, MIN_SIZE } from "./limits.js";
import { mirrored, turned } from "./turning.js";

/**
 * @import { Draft } from "./draft.js"
 * @import { Editor } from "./editor.js"
 * @typedef {keyof typeof ADVICE} Tool
 */

const ADVICE = {
  tiles: tr("Tap or drag to paint tiles."),
  walls: tr("Tap a border, or drag along the lines."),
  start: tr("Tap the tile where the player starts."),
  needed: tr("Tap the pieces that every solution should use."),
  size: tr("What you cut off comes back if you grow the board again."),
  palette: tr("Choose this level’s lights."),
};
const DIMENSIONS = /** @type {const} */ (["rows", "columns"]);
/** @type {Record<string, (size: number) => string>} The figure stands apart, in larger type. */
const SIZE_IN = {
  rows: (size) => trn("{figure} row", "{figure} rows", size),
  columns: (size) => trn("{figure} column", "{figure} columns", size),
};

export class Toolbox {
  /** @type {Tool} */
  tool = "tiles";
  #chosen = { tiles: "R", walls: WHITE };
  #editor;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    for (const tool of /** @type {Tool[]} */ (Object.keys(ADVICE))) {
      byId(`tool-${tool}`).addEventListener("change", () => this.pick(tool));
    }
    for (const name of DIMENSIONS) {
      byId(`fewer-${name}`).addEventListener("click", () => this.#resize(name, -1));
      byId(`more-${name}`).addEventListener("click", () => this.#resize(name, 1));
    }
    byId("turn").addEventListener("click", () => this.#apply(turned, tr("Turned clockwise.")));
    byId("mirror").addEventListener("click", () => this.#apply(mirrored, tr("Mirrored.")));
    byId("clear-needed").addEventListener("click", () =>
      this.#apply((draft) => ({ ...draft, needed: undefined }), tr("No piece is marked.")),
    );
    byId("palette").append(
      ...[...COLORS].map((color) => lightSwitch(color, () => this.#toggle(color))),
    );
    editor.listen(() => this.#show());
  }

  get advice() {
    return ADVICE[this.tool];
  }

  /** The colour in hand. Gray erases. */
  get color() {
    const chosen = this.#chosen[this.#kind];
    return this.#brushes.includes(chosen) ? chosen : this.#brushes[0];
  }

  get #kind() {
    return this.tool === "walls" ? "walls" : "tiles";
  }

  get #brushes() {
    const { colors } = this.#editor.draft;
    return [...(this.#kind === "walls" ? WHITE + colors : colors + BLACK + WHITE), GRAY];
  }

  /** @param {Tool} tool */
  pick(tool) {
    this.tool = tool;
    this.#editor.refresh();
  }

  /** @param {number} index */
  pickColor(index) {
    this.#chosen[this.#kind] = this.#brushes[index] ?? this.color;
    this.pick(this.#kind);
  }

  /** @param {(draft: Draft) => Draft} change @param {string} done */
  #apply(change, done) {
    this.#editor.change(change(this.#editor.draft));
    announce(done);
  }

  /** @param {"rows" | "columns"} name @param {number} by */
  #resize(name, by) {
    const { draft } = this.#editor;
    const size = Math.min(Math.max(draft[name] + by, MIN_SIZE), MAX_SIZE);
    this.#editor.change({ ...draft, [name]: size });
    announce(
      name === "rows"
        ? trn("{count} row.", "{count} rows.", size)
        : trn("{count} column.", "{count} columns.", size),
    );
  }

  /** @param {string} color */
  #toggle(color) {
    const colors = toggled(this.#editor.draft.colors, color);
    if (colors) this.#editor.change({ ...this.#editor.draft, colors });
    else toast(tr("A level needs at least one colour."));
  }

  #show() {
    const { draft } = this.#editor;
    byId("maker").dataset.tool = this.tool;
    byId(`tool-${this.tool}`, HTMLInputElement).checked = true;
    for (const name of DIMENSIONS) {
      const figure = html("b", { id: name }, number(draft[name]));
      byId(`size-in-${name}`).replaceChildren(...withParts(SIZE_IN[name](draft[name]), { figure }));
      byId(`fewer-${name}`).setAttribute("aria-disabled", String(draft[name] === MIN_SIZE));
      byId(`more-${name}`).setAttribute("aria-disabled", String(draft[name] === MAX_SIZE));
    }
    byId("clear-needed").setAttribute("aria-disabled", String(!draft.needed?.length));
    showSwitches(byId("palette"), draft.colors);
    const row = byId("brushes");
    // Rebuilt only when the choice differs, so that the keyboard's focus stays.
    if (row.dataset.brushes !== this.#brushes.join("")) {
      row.dataset.brushes = this.#brushes.join("");
      row.replaceChildren(...this.#brushes.map((color, index) => this.#swatch(color, index)));
    }
    for (const input of row.querySelectorAll("input")) input.checked = input.value === this.color;
  }

  /** @param {string} color @param {number} index */
  #swatch(color, index) {
    const name = color === GRAY && this.#kind === "walls" ? tr("no wall") : COLOR_NAMES[color];
    const input = html("input", { type: "radio", name: "brush", value: color, "aria-label": name });
    input.addEventListener("click", () => this.pickColor(index));
    const eraser = svg("path", { class: "maker-eraser", d: "M-2 8-9 1 1-9 9-1 0 8H8M-5-3 3 5" });
    const picture = svg("svg", {
      viewBox: "-16 -16 32 32",
      "aria-hidden": "true",
      "data-color": color,
    });
    picture.append(color === GRAY ? eraser : symbol(color));
    return html("label", { title: `${name} (${index + 1})` }, input, picture);
  }
}

/** A light that a tap turns on or off. @param {string} color @param {() => void} onTap */
export function lightSwitch(color, onTap) {
  const picture = svg("svg", { viewBox: "-16 -16 32 32", "aria-hidden": "true" });
  picture.append(lamp(color, { x: 0, y: 0 }, 14));
  const attributes = { type: "button", class: "maker-switch", role: "switch", value: color };
  const states = { "data-on": trc("a light", "on"), "data-off": trc("a light", "off") };
  const button = html("button", attributes, picture, html("span", states, COLOR_NAMES[color]));
  button.addEventListener("click", onTap);
  return button;
}

/** @param {HTMLElement} parent @param {string} on */
export function showSwitches(parent, on) {
  for (const button of parent.querySelectorAll("button")) {
    button.setAttribute("aria-checked", String(on.includes(button.value)));
    button.querySelector(".lights-lamp")?.classList.toggle("lit", on.includes(button.value));
  }
}
