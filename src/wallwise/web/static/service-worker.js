/**
 * Answers from what offline.js has kept. A page comes from there only when the site does
 * not answer, so this can never hold a browser to an old release.
 *
 * It also shows pushed calls. They come worded, since a worker has no catalogue.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** From this status up, a proxy is saying that the site behind it is down. */
const BAD_GATEWAY = 502;
/** How long a connection may hang before a kept level will do, and before it counts as dead. */
const PATIENCE_MS = { kept: 4000, other: 15_000 };
const NOT_PAGES = /^\/(api\/|healthz)/;

worker.addEventListener("install", () => worker.skipWaiting());
// A page is then asked for while this worker is still waking up.
worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.registration.navigationPreload.enable()),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    const asked = event.preloadResponse.then((early) => early ?? fetch(request));
    event.respondWith(NOT_PAGES.test(path) ? asked : page(request, asked));
  }
  // A file's address names its release, so a kept one is never out of date.
  else if (path.startsWith("/static/")) event.respondWith(file(request));
});

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  // By MDN's data, Safari may not say which one it was. The home page leads to every call.
  const tapped = event.notification;
  tapped?.close();
  event.waitUntil(visit(tapped?.data.path ?? "/"));
});

/**
 * Every push must show something, or the browser ends the subscription.
 * @param {{about: string, at: number, text: string, path: string, language: string, icon: string}} pushed
 */
async function show(pushed) {
  const all = await worker.registration.getNotifications();
  const shown = all.find(({ data }) => data?.about === pushed.about);
  const overtaken = shown?.data.at > pushed.at;
  const call = overtaken ? shown?.data : pushed;
  shown?.close(); // Safari ignores the tag
  const options = { body: call.text, tag: call.about, lang: call.language, icon: call.icon };
  // Without `renotify`, one that replaces another makes no sound.
  const announced = { ...options, data: call, renotify: !overtaken };
  await worker.registration.showNotification("Wallwise", announced);
}

/** A tab that shows something else is left alone: it may hold a live game. @param {string} path */
async function visit(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

/** @param {Request} request @param {Promise<Response>} answer */
async function page(request, answer) {
  const asked = answer.catch(() => Response.error());
  const copy = await kept(request);
  const instead = copy ?? (await kept("/offline"));
  if (!instead) return asked;
  const fresh = await Promise.race([asked, failure(PATIENCE_MS[copy ? "kept" : "other"])]);
  return fresh.type === "error" || fresh.status >= BAD_GATEWAY ? instead : fresh;
}

/** @param {Request} request */
async function file(request) {
  return (await kept(request)) ?? fetch(request);
}

/** @param {number} afterMs @returns {Promise<Response>} */
function failure(afterMs) {
  return new Promise((resolve) => setTimeout(() => resolve(Response.error()), afterMs));
}

/** @param {Request | string} request */
function kept(request) {
  // The site must still open in a browser whose cache storage is damaged.
  return caches.match(request, { ignoreVary: true }).catch(() => undefined);
}
