/** What a game's page adds when an event paired it: the event's name, and the way back. */

import { byId, html, pageData, write } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { replaceWhenCalled } from "../../rooms/static/call.js";
import { headOf } from "./head.js";
import { EARLY_MOVES, eventTitle } from "./words.js";

/** Long enough to read who won. */
const RETURN_SECONDS = 6;

/** @type {Api.GameView} */
let game = pageData().game;
const eventPage = `/e/${game.event}`;
/** Any other game is only being looked at, and stays in the history. */
const playedHere = game.you !== null && !game.over;
const result = byId("result", HTMLDialogElement);
const returning = html("p", { class: "muted", role: "timer" });
const pauses = html("p", { id: "resign-pauses", hidden: true });
let inArena = false;
let timer = 0;

byId("result-note").after(returning);
byId("resign-text").after(pauses);
byId("confirm-resign").setAttribute("aria-describedby", "resign-text resign-pauses");
// The inbox calls the player to their next game. The Back button should not lead through old ones.
replaceWhenCalled();
for (const link of document.querySelectorAll(`a[href="${eventPage}"]`)) {
  link.addEventListener("click", (click) => {
    if (!playedHere) return;
    click.preventDefault();
    location.replace(eventPage);
  });
}
document.addEventListener("wallwise:game", (event) => {
  const before = game;
  game = /** @type {CustomEvent} */ (event).detail;
  drawPause();
  if (game.over && !before.over && playedHere) countDown(RETURN_SECONDS);
});
// Whoever closes the result, or uses it, wants to stay.
for (const type of ["cancel", "click"]) result.addEventListener(type, stay);
// The board's own files and socket go first. Without the answer, the page says "Event".
addEventListener("load", () => headOf(game.event).then(describe, () => {}));

/** @param {import("./head.js").Head} event */
function describe(event) {
  byId("event-name").replaceChildren(html("bdi", {}, eventTitle(event)));
  inArena = event.format === "arena";
  drawPause();
}

function drawPause() {
  const early = inArena && game.ply < EARLY_MOVES;
  pauses.hidden = !early;
  write(pauses, early ? tr("Resigning this early also pauses you, until you join again.") : "");
}

/** @param {number} seconds */
function countDown(seconds) {
  if (seconds === 0) return location.replace(eventPage);
  returning.textContent = trn(
    "Back to the standings in {count} second",
    "Back to the standings in {count} seconds",
    seconds,
  );
  timer = setTimeout(countDown, 1000, seconds - 1);
}

/** @param {Event} event */
function stay({ type, target }) {
  if (type === "click" && !(target instanceof Element && target.closest("a, button"))) return;
  clearTimeout(timer);
  returning.replaceChildren();
}
