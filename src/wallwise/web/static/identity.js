/** Whose page this is. Tabs share one cookie, but a page stays with the player that it began with. */

const COOKIE = new RegExp(
  `(?:^|; )wallwise_player_${document.documentElement.dataset.site}=(\\w+)`,
);

let own = browserPlayer();

/** The id of the page's player, or null while the visitor has none. */
export function playerId() {
  own ??= browserPlayer();
  return own;
}

/** The id of the player whose token the browser holds now. */
export function browserPlayer() {
  return COOKIE.exec(document.cookie)?.[1] ?? null;
}

export function keepsCookies() {
  // `navigator.cookieEnabled` can be true for a site whose cookies are blocked.
  // biome-ignore-start lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store
  document.cookie = "wallwise_probe=1; SameSite=Lax";
  const kept = document.cookie.includes("wallwise_probe=");
  document.cookie = "wallwise_probe=; SameSite=Lax; Max-Age=0";
  // biome-ignore-end lint/suspicious/noDocumentCookie: as above
  return kept;
}
