/** The seats beside the board: who sits there, with what stock, and how they stand. */

import { byId, html, setAttributes } from "../../../../web/static/dom.js";
import { number, signed, tr, trc, trn } from "../../../../web/static/words.js";
import { nameLink } from "../../../players/static/name-link.js";
import { parsePosition } from "../board/notation.js";
import { pawnIcon } from "../board/pieces.js";
import { nameOf } from "../words.js";

const OUT_MARKS = {
  resigned: trc("seat", "Resigned"),
  time: trc("seat", "Out of time"),
  away: trc("seat", "Left"),
};
const PARTS = ["name", "away", "standing", "bank", "pips", "stock", "sr-only"];

/**
 * Makes each seat's parts once, so that clocks and reactions outlive a redraw.
 * @param {Api.GameView} game
 */
export function setUpSeats(game) {
  const seats = game.seats.map((_, seat) => {
    const parts = PARTS.map((part) =>
      html("span", { class: part, "aria-hidden": part === "stock" && "true" }),
    );
    return html("li", { class: "seat", "data-seat": seat }, pawnIcon(seat), ...parts);
  });
  byId("seats").replaceChildren(...seats);
}

/** @param {number} seat */
export const seatCard = (seat) => byId("seats").children[seat];

/**
 * @param {number} seat
 * @param {string} part
 */
export const seatPart = (seat, part) =>
  /** @type {Element} */ (seatCard(seat).querySelector(`.${part}`));

/**
 * @param {Api.GameView} game
 * @param {import("../board/notation.js").Position} position the one on the board
 */
export function drawSeats(game, { stocks, pawns }) {
  const full = parsePosition(game.start).stocks;
  for (const seat of game.seats.keys()) {
    const square = pawns[seat];
    const out = square === null;
    const current = game.over ? seat === game.winner : seat === game.turn;
    setAttributes(seatCard(seat), { "aria-current": current && "true" });
    seatCard(seat).classList.toggle("out", out);

    drawName(game, seat);
    seatPart(seat, "standing").textContent = standing(game, seat);

    const pips = Array.from({ length: full[seat] }, (_, index) =>
      html("i", { class: index < stocks[seat] ? null : "spent" }),
    );
    seatPart(seat, "pips").replaceChildren(...pips);
    seatPart(seat, "stock").textContent = out ? trc("seat", "out") : number(stocks[seat]);
    seatPart(seat, "sr-only").textContent = out
      ? trc("seat", "out")
      : trn("on {square}, {count} wall left", "on {square}, {count} walls left", stocks[seat], {
          square,
        });
  }
}

/**
 * @param {Api.GameView} game
 * @param {number} seat
 */
function drawName(game, seat) {
  const { id, name, bot } = game.seats[seat];
  const part = seatPart(seat, "name");
  // The link is kept while it is the same, and with it the keyboard's focus.
  if (part.querySelector("bdi")?.title === name) return;
  // The label is an element of its own, so that no name can pass for it or push it aside.
  const label = bot ? html("small", { class: "tag" }, tr("Bot")) : "";
  part.replaceChildren(nameLink({ id, name: nameOf(game, seat) }), label);
  part.querySelector("bdi")?.setAttribute("title", name);
}

/**
 * @param {Api.GameView} game
 * @param {number} seat
 */
function standing(game, seat) {
  const { rank, ai_skill, out_reason, points_change } = game.seats[seat];
  if (game.terms.online && out_reason && !game.over) return OUT_MARKS[out_reason];
  if (ai_skill !== null) return tr("skill {skill}", { skill: ai_skill });
  if (!game.terms.online) return "";
  return [rank, points_change ? signed(points_change) : null].filter(Boolean).join(" · ");
}
