/** The set-up page: shows the choices that apply, remembers them, and starts the game. */

import "./board/diagram.js";
import { ChoiceForm } from "../../../web/static/choice-form.js";
import { byId, pageData } from "../../../web/static/dom.js";
import { SkillPicker } from "./skill-picker.js";
import { startGame } from "./start.js";

const STORAGE_KEY = "wallwise.walls.setup.v1";

/** @type {Record<string, {seats: number}>} */
const modes = pageData();
const form = new ChoiceForm(byId("setup", HTMLFormElement), STORAGE_KEY);
const picker = new SkillPicker();

picker.showMode(choices().mode);
byId("setup").addEventListener("change", () => picker.showMode(choices().mode));
form.onSubmit(() => startGame(choices(), byId("start", HTMLButtonElement)));

/** @returns {Api.NewGame} */
function choices() {
  const { mode, opponent, first, ...stocks } = form.chosen;
  const stock = stocks[`stock-${mode}`];
  const random = Math.floor(Math.random() * modes[mode].seats);
  return {
    mode,
    opponent: opponent === "ai" ? "ai" : "device",
    skill: picker.skill,
    stock: stock ? Number(stock) : undefined,
    first: first === "random" ? random : Number(first),
  };
}
