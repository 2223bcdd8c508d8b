/** A player's name, as a way to their page. */

import { html } from "../../../web/static/dom.js";

/**
 * The AI and a deleted player have no id, and stay plain text.
 * @param {{id?: string | null, name: string}} player
 * @returns {HTMLElement}
 */
export function nameLink({ id, name }) {
  const text = html("bdi", {}, name);
  return id ? html("a", { class: "name-link", href: `/players/${id}` }, text) : text;
}
