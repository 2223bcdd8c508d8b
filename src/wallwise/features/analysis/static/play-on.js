/** Play from here: a game against the AI, or a room for a friend, from the position on show. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { ChoiceForm } from "../../../web/static/choice-form.js";
import { byId } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { SkillPicker } from "../../games/static/skill-picker.js";
import { leadTo } from "../../games/static/start.js";
import { seenBy, setupOf, textOf } from "./boards.js";

/** @import { Lines } from "./lines.js" */

const STORAGE_KEY = "wallwise.walls.play-on.v1";

const dialog = byId("play", HTMLDialogElement);
const choices = new ChoiceForm(byId("play-choices", HTMLFormElement), STORAGE_KEY);
const picker = new SkillPicker();

/** @param {Lines} lines */
export function wirePlayOn(lines) {
  byId("play-on").onclick = () => {
    const obstacle = obstacleTo(lines);
    if (obstacle) toast(obstacle);
    else ask(lines);
  };
  choices.onSubmit(() => leadTo(byId("start", HTMLButtonElement), () => start(lines), refuse));
  // The Back button can restore this page as it was left.
  addEventListener("pageshow", () => dialog.close());
}

/** @param {Lines} lines */
function obstacleTo({ position, problem, ready, analysis }) {
  if (!ready) return problem ?? tr("Opening the position…");
  if (analysis?.legal.length === 0) {
    return tr("A game cannot start from a position that is already won.");
  }
  return setupOf(position).pawns.includes(null) && tr("A game starts with a pawn for every seat.");
}

/** @param {Lines} lines */
function ask(lines) {
  if (lines.pending) lines.go(lines.ply);
  const { mode, pawns, turn } = setupOf(lines.position);
  for (const [seat, label] of [...byId("sides").children].entries()) {
    label.toggleAttribute("hidden", seat >= pawns.length);
  }
  byId("pace").hidden = pawns.length > 2;
  choices.choose({ side: String(turn) });
  picker.showMode(mode);
  refuse("");
  dialog.showModal();
}

/** @param {string} message */
function refuse(message) {
  byId("play-problem").textContent = message;
}

/**
 * Whoever makes a game has seat 0, so the position is turned to give them the side they chose.
 * @param {Lines} lines
 * @returns {Promise<string>} the page to go to
 */
async function start(lines) {
  const { opponent, side, days } = choices.chosen;
  const setup = setupOf(lines.position);
  // The guard for live games would not know the position once it is turned.
  if (side !== "0") await lines.analyse();
  const start = textOf(seenBy(setup, Number(side)));
  if (opponent === "ai") {
    return `/games/${(await api("POST", "/api/games", { start, skill: picker.skill })).id}`;
  }
  const room = { start, days: (setup.pawns.length === 2 && Number(days)) || null };
  return `/r/${(await api("POST", "/api/rooms", room)).code}`;
}
