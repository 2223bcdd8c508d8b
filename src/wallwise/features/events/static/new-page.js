/** The form that makes an event: remembers the choices, and leads to the projector's page. */

import { api } from "../../../web/static/api.js";
import { ChoiceForm } from "../../../web/static/choice-form.js";
import { byId } from "../../../web/static/dom.js";
import { chosenBoard } from "../../games/static/board-choice.js";
import { leadTo } from "../../games/static/start.js";

const STORAGE_KEY = "wallwise.events.new.v1";

const form = new ChoiceForm(byId("new-event", HTMLFormElement), STORAGE_KEY);
const title = byId("title", HTMLInputElement);

// A choice that was remembered must not apply unseen.
const more = byId("more", HTMLDetailsElement);
more.open = more.querySelector(":checked:not([checked], [selected])") !== null;

title.addEventListener("input", () => complain(""));
form.onSubmit(() => {
  complain("");
  leadTo(byId("create", HTMLButtonElement), create, complain);
});

async function create() {
  const { code } = await api("POST", "/api/events", choices());
  return `/e/${code}/screen`;
}

/** @param {string} message */
function complain(message) {
  byId("refusal").textContent = message;
}

function choices() {
  const { format, move, bank, auto, listed, ...amounts } = form.chosen;
  const common = { format, title: title.value.trim(), listed: listed === "yes" };
  const minutes = Number(amounts[`${format}-minutes`]);
  if (format === "lights") return { ...common, minutes, levels: Number(amounts.levels) };
  const bank_seconds = bank === "none" ? null : Number(bank);
  const { mode } = chosenBoard(form.chosen);
  const walls = { ...common, mode, move_seconds: Number(move), bank_seconds };
  if (format === "arena") return { ...walls, minutes };
  return { ...walls, rounds: Number(amounts.rounds), auto: auto === "yes" };
}
