/** What every page does besides its own job. */

import "./double-tap.js";
import { keepForOffline, listKeptPuzzles } from "./offline.js";
import { reloadIfStale } from "./release.js";
import { checkPlayer } from "./signed-out.js";

const keptPuzzles = document.getElementById("kept-puzzles");
if (keptPuzzles && window.isSecureContext) {
  listKeptPuzzles(keptPuzzles);
  addEventListener("online", () => location.reload());
}

// It fails when offline or when storage is full, and the next page tries again.
addEventListener("load", () => keepForOffline().catch(() => {}));

addEventListener("pageshow", (event) => event.persisted && reloadIfStale());
document.addEventListener("visibilitychange", () => document.hidden || reloadIfStale());

addEventListener("pageshow", checkPlayer);
addEventListener("focus", checkPlayer);
document.addEventListener("visibilitychange", () => document.hidden || checkPlayer());

const languages = document.getElementById("language");
languages?.addEventListener("change", () => {
  const { value } = /** @type {HTMLSelectElement} */ (languages);
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store
  document.cookie = `wallwise_language=${value}; Path=/; SameSite=Lax; Max-Age=${365 * 24 * 3600}`;
  location.reload();
});
