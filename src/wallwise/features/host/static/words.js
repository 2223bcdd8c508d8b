/** Names and times, as all parts of the host's page show them. */

import { html } from "../../../web/static/dom.js";
import { LOCALE } from "../../../web/static/words.js";

const MOMENTS = new Intl.DateTimeFormat(LOCALE, { dateStyle: "short", timeStyle: "short" });

/** @param {number} instant */
export const moment = (instant) => MOMENTS.format(instant);

/**
 * A name that leads to its player in the search, since a banned one has no page of their own.
 * @param {Api.Named} player
 */
export function findLink({ id, name }) {
  const text = html("bdi", {}, name);
  return id ? html("a", { class: "name-link", href: `/host?text=${id}` }, text) : text;
}
