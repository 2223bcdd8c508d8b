/** What the organiser does to the event as a whole: start, next round, settings, end, results. */

import { byId, setAttributes, write } from "../../../../web/static/dom.js";
import { copy } from "../../../../web/static/share.js";
import { tr } from "../../../../web/static/words.js";
import { dialogForm } from "../../../players/static/forms.js";

/** @typedef {ReturnType<typeof import("../follow.js").followEvent>} Followed */

export class Controls {
  #followed;
  #start = byId("start");
  #starting = false;
  #switches = [...byId("switches").querySelectorAll("input")];
  /** @type {Set<HTMLInputElement>} the switches whose change has not been answered yet */
  #sending = new Set();
  /** The state of affairs that the last refusal was about. */
  #refusedAt = "";

  /**
   * @param {Followed} followed
   * @param {string} link the one that players open
   */
  constructor(followed, link) {
    this.#followed = followed;
    this.#start.onclick = () => this.#startRound();
    for (const input of this.#switches) input.onchange = () => this.#change(input);
    byId("copy").onclick = () => copy(link);
    byId("open-settings").onclick = () => {
      write(byId("settings-error"), "");
      byId("settings", HTMLDialogElement).showModal();
    };
    dialogForm("end", () => followed.call("POST", "/end"));
    // Where the comma marks decimals, spreadsheets expect semicolons between the columns.
    if ((0.5).toLocaleString().includes(",")) {
      byId("results", HTMLAnchorElement).search = "separator=semicolon";
    }
  }

  draw() {
    const { event } = this.#followed;
    const { state, format, round, rounds, games } = event;
    const waiting = state === "waiting";
    const roundsLeft = state === "running" && format === "swiss" && round < (rounds ?? 0);
    if (state === "over") byId("end", HTMLDialogElement).close();
    const focused = document.activeElement;
    write(this.#start, waiting ? tr("Start") : tr("Start round {round}", { round: round + 1 }));
    setAttributes(this.#start, {
      hidden: !waiting && !roundsLeft,
      "aria-disabled": (this.#starting || games.some(({ over }) => !over)) && "true",
    });
    byId("results").hidden = !event.final || event.cancelled;
    byId("another").hidden = !event.final;
    byId("ask-end").hidden = byId("switches").hidden = state === "over";
    write(byId("ask-end"), waiting ? tr("Cancel the event") : tr("End the event"));
    write(byId("end-title"), waiting ? tr("Cancel the event?") : tr("End the event?"));
    write(byId("end-about"), endingText(event));
    for (const input of this.#switches) {
      const setting = /** @type {"open" | "listed" | "auto"} */ (input.name);
      if (!this.#sending.has(input)) input.checked = event[setting];
    }
    if (this.#refusedAt !== affairs(event)) write(byId("refusal"), "");
    if (focused?.hasAttribute("hidden")) byId("headline").focus();
  }

  async #startRound() {
    if (this.#start.hasAttribute("aria-disabled")) return;
    this.#starting = true;
    write(byId("refusal"), "");
    this.draw();
    try {
      // Naming the round that is on show makes a second press, here or elsewhere, start nothing.
      await this.#followed.call("POST", "/start", { round: this.#followed.event.round });
    } catch (error) {
      this.#refusedAt = affairs(this.#followed.event);
      write(byId("refusal"), /** @type {Error} */ (error).message);
    }
    this.#starting = false;
    this.draw();
  }

  /** @param {HTMLInputElement} input */
  async #change(input) {
    this.#sending.add(input);
    write(byId("settings-error"), "");
    try {
      await this.#followed.call("PATCH", "", { [input.name]: input.checked });
    } catch (error) {
      write(byId("settings-error"), /** @type {Error} */ (error).message);
    }
    this.#sending.delete(input);
    this.draw();
  }
}

/** @param {Api.EventView} event */
const affairs = ({ state, round, standings }) =>
  [state, round, standings.filter(({ paused }) => !paused).length].join();

/** @param {Api.EventView} event */
function endingText({ state, format }) {
  if (state === "waiting") return tr("It has not started, and nobody will be able to play in it.");
  return format === "lights"
    ? tr("The race stops at once, and the standings are final.")
    : tr("No new game starts. Games that are running are played out, and count.");
}
