/** The set-up page: shows the choices that apply, remembers them, and starts the game. */

import "./board/diagram.js";
import { ChoiceForm } from "../../../web/static/choice-form.js";
import { byId, pageData } from "../../../web/static/dom.js";
import { layoutOf } from "./board/sizes.js";
import { chosenBoard, followSize, sizedMode, usualStock } from "./board-choice.js";
import { handicapStocks, offerHandicaps } from "./handicap.js";
import { SETUP_KEY, SkillPicker } from "./skill-picker.js";
import { startGame } from "./start.js";

/** @type {{boards: Record<string, import("./types.js").Layout>, stocks: Record<string, number>}} */
const { boards, stocks } = pageData();
const form = new ChoiceForm(byId("setup", HTMLFormElement), SETUP_KEY);
const picker = new SkillPicker();

followSize(form);
draw();
byId("setup").addEventListener("change", draw);
form.onSubmit(() => startGame(choices(), byId("start", HTMLButtonElement)));

function draw() {
  const { chosen } = form;
  const { mode, stock } = chosenBoard(chosen);
  picker.showMode(mode);
  offerHandicaps(stock ?? stocks[mode] ?? usualStock(chosen));
  const sized = layoutOf(sizedMode(chosen), boards);
  byId("sized-picture").dataset.scene = JSON.stringify({ ...sized, pawns: sized.starts });
}

/** @returns {Api.NewGame} */
function choices() {
  const { chosen } = form;
  const { mode, stock } = chosenBoard(chosen);
  const { starts } = layoutOf(mode, boards);
  const random = Math.floor(Math.random() * starts.length);
  const first = chosen.first === "random" ? random : Number(chosen.first);
  const unequal = handicapStocks(chosen, starts.length);
  return {
    ...(unequal ? { start: `${mode} ${starts} ${unequal} - ${first}` } : { mode, stock, first }),
    opponent: chosen.opponent === "ai" ? "ai" : "device",
    skill: picker.skill,
  };
}
