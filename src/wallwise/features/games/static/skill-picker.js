/** The slider of `skill_picker()` in `_choices.html`. It starts at the player's next opponent. */

import { byId } from "../../../web/static/dom.js";
import { store, stored } from "../../../web/static/storage.js";
import { number, tr, trc } from "../../../web/static/words.js";

const STORAGE_KEY = "wallwise.walls.skills.v1";
/** The set-up form's choices. Release 0.1.0 kept one `level` among them, for all modes. */
export const SETUP_KEY = "wallwise.walls.setup.v1";
const WORDS = [
  trc("skill", "Gentle"),
  trc("skill", "Easy"),
  trc("skill", "Fair"),
  trc("skill", "Hard"),
  trc("skill", "Expert"),
];

export class SkillPicker {
  #slider = byId("skill", HTMLInputElement);
  /** @type {Api.Me["skills"]} */
  #progress = JSON.parse(this.#slider.dataset.progress ?? "");
  #mode = "";

  constructor() {
    this.#carryOverLevel();
    this.#slider.addEventListener("input", () => {
      store(STORAGE_KEY, { ...stored(STORAGE_KEY), [this.#mode]: this.skill });
      this.#draw();
    });
  }

  get skill() {
    return this.#slider.valueAsNumber;
  }

  /**
   * A skill that was picked in this mode stays, until the player has beaten it.
   * @param {string} mode
   */
  showMode(mode) {
    if (mode === this.#mode) return;
    this.#mode = mode;
    const { beaten = 0, next = this.#slider.defaultValue } = this.#progress[mode] ?? {};
    const picked = stored(STORAGE_KEY)?.[mode] ?? stored(STORAGE_KEY)?.any;
    this.#slider.value = String(picked > beaten ? picked : next);
    byId("skill-note").textContent = beaten
      ? beatenText(this.#progress[mode])
      : tr("Win without Undo, Hint or Routes to move up.");
    this.#draw();
  }

  /** The form's next change drops the level, so it is moved at once. */
  #carryOverLevel() {
    const any = JSON.parse(this.#slider.dataset.levels ?? "")[stored(SETUP_KEY)?.level];
    if (any) store(STORAGE_KEY, { any, ...stored(STORAGE_KEY) });
  }

  #draw() {
    const word = WORDS[Math.ceil((WORDS.length * this.skill) / Number(this.#slider.max)) - 1];
    byId("skill-number").textContent = number(this.skill);
    byId("skill-word").textContent = word;
    this.#slider.setAttribute("aria-valuetext", `${number(this.skill)}, ${word}`);
  }
}

/** @param {Api.Progress} progress */
function beatenText({ beaten, next }) {
  return next > beaten
    ? tr("You have beaten skill {beaten} without help. Next up: {next}.", { beaten, next })
    : tr("You have beaten the highest skill without help.");
}
