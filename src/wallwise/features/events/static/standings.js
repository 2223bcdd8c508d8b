/** An event's standings. A player keeps their row as places change, so the focus stays on it. */

import { arrange, html, setAttributes, write } from "../../../web/static/dom.js";
import { number, tr, trc } from "../../../web/static/words.js";
import { ruleText, scoreText, tieBreaksText } from "./words.js";

/** @import { Standing } from "./words.js" */
/**
 * One more column.
 * @typedef {object} Extra
 * @property {string} heading for screen readers
 * @property {(cell: HTMLElement, standing: Standing, event: Api.EventView) => void} draw
 *   called at each change, with the cell that the player had before
 */

export class Standings {
  /** @type {Map<number, Row>} */
  #rows = new Map();
  #body = html("tbody");
  #placeHeading = html("th", { scope: "col" }, trc("on a leaderboard", "Place"));
  #scoreHeading = html("th", { scope: "col", class: "score" });
  #rule = html("p", { class: "standings-rule muted" });
  #table;
  #extra;

  /**
   * @param {HTMLElement} parent gets the table, and the rule below it
   * @param {Extra} [extra]
   */
  constructor(parent, extra) {
    const player = html("th", { scope: "col" }, tr("Player"));
    const head = html("tr", {}, this.#placeHeading, player, this.#scoreHeading);
    if (extra)
      head.append(html("th", { scope: "col" }, html("span", { class: "sr-only" }, extra.heading)));
    const kind = { class: "leaderboard standings" };
    this.#table = html("table", kind, html("thead", {}, head), this.#body);
    this.#extra = extra;
    parent.append(this.#table, this.#rule);
  }

  /**
   * Before the start it only lists who has joined.
   * @param {Api.EventView} event
   * @param {Standing[]} [shown] some of its standings
   */
  draw(event, shown = event.standings) {
    const rows = new Map();
    for (const standing of shown) {
      const row = this.#rows.get(standing.entrant) ?? new Row(this.#extra);
      rows.set(standing.entrant, row.show(standing, event));
    }
    this.#rows = rows;
    arrange(
      this.#body,
      [...rows.values()].map((row) => row.element),
    );
    this.#table.hidden = shown.length === 0;
    this.#placeHeading.hidden = this.#scoreHeading.hidden = !hasStarted(event);
    write(this.#scoreHeading, event.format === "lights" ? trc("levels", "Solved") : tr("Points"));
    write(this.#rule, ruleText(event.format));
  }
}

/** @param {Api.EventView} event */
const hasStarted = ({ state, cancelled }) => state !== "waiting" && !cancelled;

class Row {
  #place = html("span", { class: "place" });
  #placeCell = html("td", {}, this.#place);
  #name = html("bdi");
  #tags = html("span", { class: "standing-tags" });
  #tieBreaks = html("small");
  #score = html("td", { class: "score" });
  #extraCell = html("td");
  #extra;

  /** @param {Extra} [extra] */
  constructor(extra) {
    const player = html("th", { scope: "row" }, this.#name, " ", this.#tags, " ", this.#tieBreaks);
    this.element = html("tr", {}, this.#placeCell, player, this.#score);
    if (extra) this.element.append(this.#extraCell);
    this.#extra = extra;
  }

  /** @param {Standing} standing @param {Api.EventView} event */
  show(standing, event) {
    const you = standing.entrant === event.you?.entrant;
    const tags = [
      you && trc("on a leaderboard", "you"),
      standing.paused && event.state !== "over" && trc("player in an event", "paused"),
    ];
    setAttributes(this.element, { "aria-current": you && "true" });
    // No medal without a point, or all would begin with gold.
    setAttributes(this.#place, { "data-place": standing.score > 0 && standing.place });
    write(this.#place, number(standing.place));
    write(this.#name, standing.name);
    write(this.#tags, tags.filter(Boolean).join(" · "));
    write(this.#tieBreaks, hasStarted(event) ? tieBreaksText(event.format, standing) : "");
    write(this.#score, scoreText(standing.score));
    this.#placeCell.hidden = this.#score.hidden = !hasStarted(event);
    this.#extra?.draw(this.#extraCell, standing, event);
    return this;
  }
}
