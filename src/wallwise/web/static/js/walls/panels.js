/** What stands around the board: the seats with their stocks, and the record of moves. */

import { byId, html } from "../site/dom.js";
import { parsePosition } from "./notation.js";
import { pawnIcon } from "./pieces.js";
import { entryText, nameOf, wallCount } from "./words.js";

/** @typedef {import("./types.js").Game} Game */

/**
 * @param {Game} game
 * @param {import("./notation.js").Position} position the one on the board
 */
export function drawSeats(game, { stocks, pawns }) {
  const full = parsePosition(game.start).stocks;
  const seats = game.seats.map(({ out, ai_level }, seat) => {
    const current = game.over ? seat === game.winner : seat === game.turn;
    const pips = Array.from({ length: full[seat] }, (_, index) =>
      html("i", { class: index < stocks[seat] ? null : "spent" }),
    );
    const level = ai_level === null ? [] : [html("small", {}, ` level ${ai_level}`)];
    return html(
      "li",
      { class: out ? "seat out" : "seat", "data-seat": seat, "aria-current": current && "true" },
      pawnIcon(seat),
      html("span", { class: "name" }, html("bdi", {}, nameOf(game, seat)), ...level),
      html("span", { class: "sr-only" }, pawns[seat] ? `on ${pawns[seat]},` : ""),
      html("span", { class: "pips" }, ...pips),
      html("span", { class: "stock", "aria-hidden": "true" }, out ? "out" : `${stocks[seat]}`),
      html("span", { class: "sr-only" }, out ? "out" : `${wallCount(stocks[seat])} left`),
    );
  });
  byId("seats").replaceChildren(...seats);
}

/** @param {Game} game */
export function drawRecord(game) {
  const record = byId("record");
  record.replaceChildren(...game.moves.map((entry) => html("li", {}, entryText(game, entry))));
  record.scrollTop = record.scrollHeight;
}
