/** Drawing steps: the next one large with its board, and the others as rows. */

import { api } from "../../../web/static/api.js";
import { html, icon, pageData } from "../../../web/static/dom.js";
import { fadeIn } from "../../../web/static/fade-in.js";
import { STATIC } from "../../../web/static/release.js";
import { Drawing } from "../../games/static/board/drawing.js";
import { Geometry } from "../../games/static/board/geometry.js";
import { parsePosition } from "../../games/static/board/notation.js";
import { layoutOf } from "../../games/static/board/sizes.js";
import { leadTo } from "../../games/static/start.js";
import { ICONS } from "./icons.js";

/** @import { Step } from "./steps.js" */

/** @type {Record<string, import("../../games/static/types.js").Layout>} */
const BOARDS = pageData().boards;

/** What each drawn element shows. @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * A place that still leads where it did keeps its element, and with it a finger or the focus.
 * @param {HTMLElement} list
 * @param {Step[]} steps
 * @param {(step: Step) => (Node | string)[]} [partsOf]
 */
export function drawSteps(list, steps, partsOf = rowParts) {
  const focused = list.querySelector(":focus");
  const first = list.childElementCount === 0;
  steps.forEach((step, index) => {
    const place = list.children[index] ?? list.appendChild(html("li"));
    let control = place.firstElementChild;
    if (control?.getAttribute("data-path") !== step.path) {
      control = controlOf(step);
      place.replaceChildren(control);
      if (!first) fadeIn(control);
    }
    const content = JSON.stringify([step.why, step.title, step.detail, step.board?.position]);
    if (shown.get(control) !== content) control.replaceChildren(...partsOf(step));
    shown.set(control, content);
    control.toggleAttribute("data-pressing", step.pressing ?? false);
  });
  while (list.childElementCount > steps.length) list.lastElementChild?.remove();
  if (focused && !focused.isConnected) refocus(list, focused.getAttribute("data-path"));
}

/** @param {HTMLElement} list @param {string | null} path */
function refocus(list, path) {
  const around = list.closest("dialog, main");
  const same = around?.querySelector(`[data-path="${path}"]`);
  const target = same ?? around?.querySelector("[tabindex='-1']");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {Step} step */
function controlOf({ path, joins }) {
  const common = { class: "step", "data-path": path };
  if (!joins) return html("a", { ...common, href: path });
  const button = html("button", { ...common, type: "button" });
  const join = () => api("POST", `/api/rooms/${joins}/join`, {}).then(() => path);
  button.onclick = () => leadTo(button, join);
  return button;
}

/** @param {Step} step */
const titleOf = ({ title, named }) => html("strong", {}, named ? html("bdi", {}, title) : title);

/** A name does not say why it is there, as the other titles do. @param {Step} step */
function rowParts(step) {
  const detail = step.named ? `${step.why} · ${step.detail}` : step.detail;
  return listed(step, detail);
}

/** Under a heading that says why. @param {Step} step */
export const shelfParts = (step) => listed(step, step.detail);

/** @param {Step} step @param {string} detail */
function listed(step, detail) {
  const words = [titleOf(step), " ", html("b", {}, step.action), " ", html("small", {}, detail)];
  return [icon(ICONS[step.icon]), ...words];
}

/** @param {Step} step */
export function nextParts(step) {
  const action = html("span", { class: "button primary" }, step.action);
  const words = [html("em", {}, step.why), titleOf(step), html("small", {}, step.detail), action];
  return [html("span", { class: "picture" }, picture(step)), ...words.flatMap((one) => [one, " "])];
}

/** @param {Step} step */
function picture({ board }) {
  const layout = board && layoutOf(board.mode, BOARDS);
  if (!layout) return html("img", { src: `${STATIC}web/static/img/lights.svg`, alt: "" });
  const start = { pawns: layout.starts, walls: [], stocks: [], turn: 0 };
  const position = board.position ? parsePosition(board.position) : start;
  const geometry = Geometry.seenBy(layout, board.you ?? 0);
  const drawing = new Drawing(geometry, layout.goals, { labels: false });
  drawing.draw({ position, legal: [], recent: [] });
  return drawing.element;
}
