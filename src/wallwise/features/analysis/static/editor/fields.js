/** What is set up beside the board: the tool in hand, the stocks, and who moves. */

import { byId, html } from "../../../../web/static/dom.js";
import { number, trc } from "../../../../web/static/words.js";
import { pawnIcon } from "../../../games/static/board/pieces.js";
import { mostWalls, NAMES } from "../boards.js";

/** @import { Draft } from "./draft.js" */

const OUT = "out";
const WALLS = "walls";
const tools = [...byId("tools").querySelectorAll("input")];
const stockMenus = NAMES.map((_, seat) => byId(`stock-${seat}`, HTMLSelectElement));
const turnMenu = byId("turn", HTMLSelectElement);

/** @param {Draft} draft */
export function wireFields(draft) {
  for (const tool of tools) {
    tool.onchange = () => draft.take(tool.value === WALLS ? null : Number(tool.value));
  }
  for (const [seat, menu] of stockMenus.entries()) {
    tools[seat].after(pawnIcon(seat));
    menu.previousElementSibling?.prepend(pawnIcon(seat));
    menu.onchange = () =>
      menu.value === OUT ? draft.putOut(seat) : draft.setStock(seat, Number(menu.value));
  }
  turnMenu.onchange = () => draft.change({ turn: Number(turnMenu.value) });
}

/** @param {Draft} draft */
export function drawFields({ setup, tool }) {
  const { mode, pawns, stocks, turn } = setup;
  const playing = [...pawns.keys()].filter((seat) => pawns[seat]);
  for (const input of tools) input.checked = input.value === String(tool ?? WALLS);
  for (const [seat, menu] of stockMenus.entries()) {
    tools[seat].parentElement?.toggleAttribute("hidden", !pawns[seat]);
    menu.parentElement?.toggleAttribute("hidden", seat >= pawns.length);
    if (seat >= pawns.length) continue;
    const choices = Array.from({ length: mostWalls(mode) + 1 }, (_, n) => [String(n), number(n)]);
    if (playing.length > 2 || !pawns[seat]) choices.push([OUT, trc("seat", "out")]);
    fill(menu, choices, pawns[seat] ? String(stocks[seat]) : OUT);
  }
  const movers = playing.map((seat) => [String(seat), NAMES[seat]]);
  fill(turnMenu, movers, String(turn));
}

/**
 * Options that are the same stay, so that a menu that is open stays open.
 * @param {HTMLSelectElement} menu
 * @param {string[][]} choices each a value and its label
 * @param {string} chosen
 */
function fill(menu, choices, chosen) {
  if (String([...menu.options].map(({ value, text }) => [value, text])) !== String(choices)) {
    menu.replaceChildren(...choices.map(([value, text]) => html("option", { value }, text)));
  }
  if (menu.value !== chosen) menu.value = chosen;
}
