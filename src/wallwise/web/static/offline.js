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
  const cache = await caches.open(STATIC);
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  await keep(cache, loaded.filter(isStatic));
  await keepPage(cache, OFFLINE_PAGE);
  if (document.body.hasAttribute("data-works-offline")) await keepPage(cache, location.href);

  for (const release of await caches.keys()) if (release !== STATIC) await caches.delete(release);
  for (const old of (await keptPuzzles(cache)).slice(PUZZLES_KEPT)) await cache.delete(old);
}

/** @param {HTMLElement} section Of the offline page: it has a list, and is hidden while empty. */
export async function listKeptPuzzles(section) {
  const cache = await caches.open(STATIC);
  for (const request of await keptPuzzles(cache)) {
    const name = (await parsed(await cache.match(request))).querySelector("h1");
    const link = html("a", { class: "button", href: request.url }, name?.textContent ?? "");
    section.querySelector("ul")?.append(html("li", {}, link));
    section.hidden = false;
  }
}

/** Its files go first, so that a kept page always works. @param {Cache} cache @param {string} url */
async function keepPage(cache, url) {
  if (await cache.match(url, { ignoreVary: true })) return;
  const answer = await fetch(url);
  if (!answer.ok) throw new Error(`${url} answered ${answer.status}`);
  const tags = (await parsed(answer.clone())).querySelectorAll("[src], [rel=stylesheet]");
  const files = [...tags].map((tag) => Reflect.get(tag, "src") ?? Reflect.get(tag, "href"));
  await keep(cache, files);
  await cache.put(url, answer);
}

/** @param {Cache} cache @param {string[]} files */
async function keep(cache, files) {
  const missing = [];
  for (const url of new Set(files)) {
    if (!(await cache.match(url, { ignoreVary: true }))) missing.push(url);
  }
  await cache.addAll(missing);
}

/** @param {string} url */
function isStatic(url) {
  return url.startsWith(STATIC);
}

/** @param {Response | undefined} page */
async function parsed(page) {
  return new DOMParser().parseFromString((await page?.text()) ?? "", "text/html");
}

/** @param {Cache} cache @returns the newest first */
async function keptPuzzles(cache) {
  const requests = await cache.keys();
  return requests.filter(({ url }) => new URL(url).pathname.startsWith("/lights/")).toReversed();
}
