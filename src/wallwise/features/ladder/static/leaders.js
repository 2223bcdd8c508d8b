/** A leaderboard's table. A player keeps their row as places change, so the focus stays on it. */

import { arrange, byId, html, setAttributes, write } from "../../../web/static/dom.js";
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
  arrange(body, wanted);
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
