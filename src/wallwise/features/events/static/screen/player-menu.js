/** What the organiser does to one player: pause, resume, replace the name, remove. */

import { announce } from "../../../../web/static/announce.js";
import { byId, html, icon, setAttributes, write } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { dialogForm } from "../../../players/static/forms.js";

/** @import { Standing } from "../words.js" */
/** @import { Followed } from "./controls.js" */

/** It is also the standings' extra column, whose buttons open it. */
export class PlayerMenu {
  heading = tr("Actions");
  #dialog = byId("player", HTMLDialogElement);
  #followed;
  /** @type {string | null} */
  #playerId = null;

  /** @param {Followed} followed */
  constructor(followed) {
    this.#followed = followed;
    dialogForm("player", ({ name }) => this.#call("PATCH", { name }));
    dialogForm("remove", () => this.#call("DELETE"));
    byId("pause").onclick = () => this.#togglePause();
  }

  /**
   * @param {HTMLElement} cell
   * @param {Standing} standing
   */
  draw(cell, { id, name }) {
    if (id === null) return cell.replaceChildren();
    const button = cell.firstElementChild ?? cell.appendChild(this.#opener(id));
    setAttributes(button, { "aria-label": tr("Manage {name}", { name }) });
  }

  /** Keeps an open menu true to the event. */
  refresh() {
    if (!this.#dialog.open) return;
    const standing = this.#standing;
    if (!standing) {
      byId("remove", HTMLDialogElement).close();
      this.#dialog.close();
      return byId("roll").focus({ preventScroll: true });
    }
    const { name, paused } = standing;
    const over = this.#followed.event.state === "over";
    write(byId("player-title"), name);
    write(byId("remove-title"), tr("Remove {name}?", { name }));
    write(byId("pause"), paused ? tr("Resume") : tr("Pause"));
    byId("pause").hidden = byId("pause-hint").hidden = over;
  }

  get #standing() {
    return this.#followed.event.standings.find(({ id }) => id === this.#playerId);
  }

  /** @param {string} id */
  #opener(id) {
    const button = html(
      "button",
      { class: "button quiet square manage", type: "button", "aria-haspopup": "dialog" },
      icon("M5 12h.01M12 12h.01M19 12h.01", { "stroke-width": 4 }),
    );
    button.onclick = () => {
      this.#playerId = id;
      // As typing does, this clears what was refused for the player before.
      byId("player-name").dispatchEvent(new Event("input", { bubbles: true }));
      this.#dialog.showModal();
      this.refresh();
    };
    return button;
  }

  async #togglePause() {
    const standing = this.#standing;
    if (!standing) return;
    const { name, paused } = standing;
    try {
      await this.#call("PATCH", { paused: !paused });
      this.#dialog.close();
      announce(paused ? tr("{name} is back in.", { name }) : tr("{name} is paused.", { name }));
    } catch (error) {
      write(byId("player-error"), /** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {string} method
   * @param {object} [body]
   */
  #call(method, body) {
    return this.#followed.call(method, `/players/${this.#playerId}`, body);
  }
}
