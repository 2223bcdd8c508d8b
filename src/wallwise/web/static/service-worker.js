/**
 * Answers from what js/site/offline.js has kept, but only when the site does not answer.
 * The network always comes first, so this can never hold a browser to an old release.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** What a proxy says while the site behind it is down. */
const BAD_GATEWAY = [502, 504];

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const mayBeKept = mode === "navigate" || new URL(url).pathname.startsWith("/static/");
  if (method === "GET" && mayBeKept) event.respondWith(answer(event.request));
});

/** @param {Request} request */
async function answer(request) {
  const fresh = await fetch(request).catch(() => null);
  if (fresh && !BAD_GATEWAY.includes(fresh.status)) return fresh;
  const instead = request.mode === "navigate" ? await kept("/offline") : undefined;
  return (await kept(request)) ?? instead ?? fresh ?? Response.error();
}

/** @param {Request | string} request */
function kept(request) {
  return caches.match(request, { ignoreVary: true });
}
