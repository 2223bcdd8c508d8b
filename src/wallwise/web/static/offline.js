/**
 * Keeping pages for when the site cannot be reached. service-worker.js serves them.
 * Browsers allow this only under HTTPS and on localhost.
 */

import { html } from "./dom.js";
import { STATIC } from "./release.js";

const OFFLINE_PAGE = "/offline";
const PUZZLES_KEPT = 20;

/** Keeps this page's files, which are in the browser's cache already, and a puzzle's page too. */
export async function keepForOffline() {
  if (!(await navigator.serviceWorker?.register("/service-worker.js"))) return;
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const wanted = new Set([OFFLINE_PAGE, `${STATIC}web/static/img/logo.svg`]);
  for (const file of files) if (file.startsWith(STATIC)) wanted.add(file);
  if (document.body.hasAttribute("data-works-offline")) wanted.add(location.href);

  const cache = await caches.open(STATIC);
  const missing = [];
  for (const url of wanted) if (!(await cache.match(url, { ignoreVary: true }))) missing.push(url);
  await cache.addAll(missing);

  for (const release of await caches.keys()) if (release !== STATIC) await caches.delete(release);
  for (const old of (await keptPuzzles(cache)).slice(PUZZLES_KEPT)) await cache.delete(old);
}

/** @param {HTMLElement} section Of the offline page: it has a list, and is hidden while empty. */
export async function listKeptPuzzles(section) {
  const cache = await caches.open(STATIC);
  for (const request of await keptPuzzles(cache)) {
    const text = (await (await cache.match(request))?.text()) ?? "";
    const name = new DOMParser().parseFromString(text, "text/html").querySelector("h1");
    const link = html("a", { class: "button", href: request.url }, name?.textContent ?? "");
    section.querySelector("ul")?.append(html("li", {}, link));
    section.hidden = false;
  }
}

/** @param {Cache} cache @returns the newest first */
async function keptPuzzles(cache) {
  const requests = await cache.keys();
  return requests.filter(({ url }) => new URL(url).pathname.startsWith("/lights/")).toReversed();
}
