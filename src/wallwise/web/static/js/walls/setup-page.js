/** The set-up page: shows the choices that apply, remembers them, and starts the game. */

import "./diagram.js";
import { byId, pageData } from "../site/dom.js";
import { startGame } from "./start.js";

const STORAGE_KEY = "wallwise.walls.setup.v1";

/** @type {Record<string, {seats: number}>} */
const modes = pageData();
const form = byId("setup", HTMLFormElement);

const chosen = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

restore();
showWhatApplies();
form.addEventListener("change", () => {
  showWhatApplies();
  remember();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  startGame(choices(), byId("start", HTMLButtonElement));
});

/** @returns {import("./start.js").Choices} */
function choices() {
  const { mode, opponent, level, first, ...stocks } = chosen();
  const stock = stocks[`stock-${mode}`];
  const random = Math.floor(Math.random() * modes[mode].seats);
  return {
    mode,
    opponent,
    level: opponent === "ai" ? Number(level) : undefined,
    stock: stock ? Number(stock) : undefined,
    first: first === "random" ? random : Number(first),
  };
}

/** An element marked `data-when="mode=race"` is shown only with that choice. */
function showWhatApplies() {
  const values = chosen();
  for (const element of form.querySelectorAll("[data-when]")) {
    const [name, value] = (element.getAttribute("data-when") ?? "").split("=");
    element.toggleAttribute("hidden", values[name] !== value);
  }
}

function remember() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(chosen()));
  } catch {
    // Storage is off or full: the choices last for this visit only.
  }
}

function restore() {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    for (const input of form.querySelectorAll("input")) {
      if (saved[input.name] === input.value) input.checked = true;
    }
  } catch {
    // Storage is off or damaged: the defaults stand.
  }
}
