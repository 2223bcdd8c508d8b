/** The profile's card: notifications in this browser, and being called for live games. */

import { announce } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { watchMe } from "../../players/static/me.js";
import { pushSwitch } from "./push-switch.js";

const PATH = "/api/me/wanted";
const button = byId("push-switch");
const wanted = byId("wanted", HTMLFieldSetElement);
const boxes = [...wanted.querySelectorAll("input")];

let started = false;
/** @type {string[]} As the site last confirmed them. */
let saved = [];
let saving = Promise.resolve();

// Not before, since opening the profile may first have to make a guest.
watchMe(() => {
  if (started) return;
  started = true;
  pushSwitch(button, showSwitch);
  loadModes();
  if (location.hash === "#calls") requestAnimationFrame(goToCard);
});

addEventListener("online", () => started && wanted.disabled && loadModes());

wanted.addEventListener("change", () => {
  const modes = boxes.filter((box) => box.checked).map((box) => box.value);
  const turn = saving.then(async () => {
    try {
      saved = (await api("PUT", PATH, { modes })).modes;
      byId("wanted-problem").textContent = "";
    } catch (error) {
      byId("wanted-problem").textContent = /** @type {Error} */ (error).message;
    }
    if (saving === turn) showModes();
  });
  saving = turn;
});

/** It was still hidden when the browser looked for the anchor. */
function goToCard() {
  byId("calls").focus();
  byId("calls").scrollIntoView();
}

/** @param {import("./push-switch.js").State} state */
function showSwitch({ on, obstacle, problem, tapped }) {
  const plain = on
    ? tr("Notifications are on in this browser.")
    : tr("Notifications are off in this browser.");
  const line = obstacle ?? (on === null ? "" : plain);
  byId("push-state").textContent = line;
  byId("push-problem").textContent = problem;
  button.textContent = on ? tr("Switch off") : tr("Switch on");
  button.classList.toggle("primary", !on);
  button.hidden = obstacle !== null;
  if (tapped && !problem) announce(line);
  if (tapped && button.hidden) byId("calls").focus();
}

async function loadModes() {
  try {
    saved = (await api("GET", PATH, undefined, { quiet: true })).modes;
    byId("wanted-problem").textContent = "";
    wanted.disabled = false;
    showModes();
  } catch (error) {
    byId("wanted-problem").textContent = /** @type {Error} */ (error).message;
  }
}

function showModes() {
  for (const box of boxes) box.checked = saved.includes(box.value);
}
