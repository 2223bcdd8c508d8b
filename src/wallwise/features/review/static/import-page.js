/** The import page: has the server read a game, says how it was read, and opens its review. */

import { api } from "../../../web/static/api.js";
import { byId, html, pageData } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { fragmentOf, linkedText } from "./link.js";

/** @typedef {import("./link.js").Imported} Imported */

const BYTES_PER_CHARACTER = 4;
/** A text is read once typing has rested this long. */
const REST_MS = 400;

/** @type {{max_length: number}} */
const { max_length: most } = pageData();
const TOO_LONG = tr("A game is at most {most:,} characters long.", { most });
const NOT_TEXT = tr(
  "That file is not plain text. Choose one that lists the moves, saved as UTF-8.",
);
const field = byId("game-text", HTMLTextAreaElement);
const first = byId("first", HTMLSelectElement);
const walls = byId("walls", HTMLSelectElement);
const picker = byId("file", HTMLInputElement);
const submit = byId("submit", HTMLButtonElement);
let restTimer = 0;

byId("import").addEventListener("submit", async (event) => {
  event.preventDefault();
  submit.disabled = true;
  const game = await read();
  submit.disabled = false;
  if (game) openReview(game);
  else field.focus();
});
field.addEventListener("input", () => {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => read({ quietly: true }), REST_MS);
});
for (const choice of [first, walls]) choice.addEventListener("change", () => read());
byId("open-file").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  if (file) await openFile(file);
  picker.value = "";
});

// A review leads here when its game cannot be opened, or is to be read another way.
const linked = linkedText();
if (linked) {
  history.replaceState(null, "", location.pathname);
  field.value = linked.text;
  first.value = String(linked.first ?? "");
  walls.value = linked.walls;
}
addEventListener("pageshow", () => read({ quietly: !linked }));

function asked() {
  const seat = first.value ? Number(first.value) : null;
  return { text: field.value, first: seat, walls: walls.value || "lower" };
}

/**
 * Shows how the text is read, or why it cannot be. A half-typed text is refused quietly.
 * @returns {Promise<Imported | null>} null also if the form has changed meanwhile
 */
async function read({ quietly = false } = {}) {
  clearTimeout(restTimer);
  const body = asked();
  /** @type {Imported | null} */
  let game = null;
  let problem = body.text.length > most ? TOO_LONG : "";
  try {
    if (body.text && !problem) game = await api("POST", "/api/walls/import", body);
  } catch (error) {
    problem = /** @type {Error} */ (error).message;
  }
  if (fragmentOf(asked()) !== fragmentOf(body)) return null;
  byId("problem").textContent = quietly ? "" : problem;
  drawNotes(game);
  return game;
}

/** @param {Imported | null} game */
function drawNotes(game) {
  const notes = [...(game?.notes ?? [])];
  if (game?.others.length)
    notes.push(tr("Another reading is legal too. The choices below give it."));
  byId("notes").replaceChildren(...notes.map((note) => html("li", {}, note)));
}

/** @param {File} file */
async function openFile(file) {
  const start = file.slice(0, (most + 2) * BYTES_PER_CHARACTER);
  const text = await start.text().catch(() => null);
  if (text === null) return refuse(tr("That file could not be opened."));
  if (text.includes("\0") || file.type.startsWith("image/")) return refuse(NOT_TEXT);
  if (text.length > most) return refuse(TOO_LONG);
  if (!text) return refuse(tr("That file is empty."));
  field.value = text;
  const game = await read();
  if (game?.others.length === 0) openReview(game);
}

/** @param {Imported} game */
function openReview({ notes, text }) {
  // With notes, the review needs the text as it was given, to offer its other readings.
  location.assign(`/walls/review${fragmentOf(notes.length ? asked() : { text })}`);
}

/** @param {string} message */
function refuse(message) {
  byId("problem").textContent = message;
}
