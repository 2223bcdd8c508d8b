/** A leaderboard's table. A player keeps their row as places change, so the focus stays on it. */

import { byId, html, setAttributes } from "../../../web/static/dom.js";
import { number, trc } from "../../../web/static/words.js";
import { nameLink } from "../../players/static/name-link.js";

const body = byId("entries");
/** @type {Map<string, Row>} */
let rows = new Map();

/** @param {Api.LeaderView[]} entries */
export function drawLeaders(entries) {
  rows = new Map(
    entries.map((entry) => [entry.id, (rows.get(entry.id) ?? new Row(entry)).show(entry)]),
  );
  const wanted = [...rows.values()].map((row) => row.element);
  byId("board").hidden = wanted.length === 0;
  if (wanted.length === body.children.length && wanted.every((row, i) => row === body.children[i]))
    return;
  // An element that is moved loses the focus, so the others are moved around that one.
  const held = wanted.findIndex((row) => row.contains(document.activeElement));
  if (held < 0) return body.replaceChildren(...wanted);
  for (const row of [...body.children]) if (row !== wanted[held]) row.remove();
  wanted[held].before(...wanted.slice(0, held));
  wanted[held].after(...wanted.slice(held + 1));
}

class Row {
  #place = html("span", { class: "place" });
  #about = html("small");
  #points = html("td");
  #name;

  /** @param {Api.LeaderView} entry */
  constructor(entry) {
    const link = nameLink(entry);
    this.#name = link.firstElementChild ?? link;
    const player = html("th", { scope: "row" }, link, " ", this.#about);
    this.element = html("tr", {}, html("td", {}, this.#place), player, this.#points);
  }

  /** @param {Api.LeaderView} entry */
  show({ place, name, rank, points, you }) {
    setAttributes(this.element, { "aria-current": you && "true" });
    write(setAttributes(this.#place, { "data-place": place }), number(place));
    write(this.#name, name);
    write(this.#about, you ? `${rank} · ${trc("on a leaderboard", "you")}` : rank);
    write(this.#points, number(points));
    return this;
  }
}

/**
 * Text that is left alone stays selected, and under a screen reader's cursor.
 * @param {Element} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
