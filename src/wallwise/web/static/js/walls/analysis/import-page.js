/** The import page: has the server read a game, and opens its review. */

import { api } from "../../site/api.js";
import { byId, pageData } from "../../site/dom.js";

const BYTES_PER_CHARACTER = 4;

/** @type {{max_length: number}} */
const { max_length: most } = pageData();
const TOO_LONG = `A game is at most ${most.toLocaleString("en")} characters long.`;
const field = byId("game-text", HTMLTextAreaElement);
const picker = byId("file", HTMLInputElement);
const submit = byId("submit", HTMLButtonElement);

byId("import").addEventListener("submit", (event) => {
  event.preventDefault();
  openReview();
});
byId("open-file").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  if (!file) return;
  const fits = file.size <= most * BYTES_PER_CHARACTER;
  if (fits) field.value = await file.text();
  picker.value = "";
  if (fits) openReview();
  else refuse(TOO_LONG);
});

// A link to a review leads here when its game cannot be opened.
const linked = new URLSearchParams(location.hash.slice(1)).get("game");
if (linked) {
  history.replaceState(null, "", location.pathname);
  field.value = linked;
  openReview();
}

async function openReview() {
  if (field.value.length > most) return refuse(TOO_LONG);
  submit.disabled = true;
  byId("problem").textContent = "";
  try {
    const { text } = await api("POST", "/api/walls/import", { text: field.value });
    location.assign(`/walls/review#${new URLSearchParams({ game: text })}`);
  } catch (error) {
    refuse(/** @type {Error} */ (error).message);
  }
  submit.disabled = false;
}

/** @param {string} message */
function refuse(message) {
  byId("problem").textContent = message;
  field.focus();
}
