/** Which call is the most pressing, and telling the site which ones the player has seen. */

import { api } from "../../../web/static/api.js";

/** @import { Notice } from "./types.js" */

/** The most pressing first. A kind that is not here comes before them all. */
const KINDS = ["round", "filled", "wanted", "reminder", "challenge", "turn", "ended"];
/** The home page lists what these are about, so nothing is lost if one stands for the others. */
const ON_HOME_PAGE = ["reminder", "challenge", "turn", "wanted"];

/** @type {Map<string, "told" | "untold">} */
const seen = new Map();

/** @param {Api.CallView} call */
const keyOf = ({ about, at }) => `${about} ${at}`;

/** @param {Api.CallView} call */
const isListed = ({ kind }) => ON_HOME_PAGE.includes(kind);

/** @param {string} path */
export function isThisPage(path) {
  // A room's code is read in any letter case.
  const plain = (/** @type {string} */ text) =>
    text.replace(/^\/r\/.*/, (all) => all.toLowerCase());
  return plain(new URL(path, location.href).pathname) === plain(location.pathname);
}

/**
 * Marks the calls whose news is on the page in view, and those that could not be marked before.
 * @param {Api.CallView[]} calls
 */
export function markThoseInView(calls) {
  const shown = (/** @type {Api.CallView} */ call) =>
    isThisPage(call.path) || isThisPage(`${call.path}/race`) || (isThisPage("/") && isListed(call));
  markSeen(calls.filter((call) => seen.has(keyOf(call)) || (!document.hidden && shown(call))));
}

/**
 * @param {Api.CallView[]} calls
 * @returns {Notice | null}
 */
export function callNotice(calls) {
  const [first, ...others] = calls
    .filter((call) => !seen.has(keyOf(call)))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.at - b.at);
  if (!first) return null;
  const alike = isListed(first) ? others.filter(isListed) : [];
  return {
    key: keyOf(first),
    line: first.text,
    path: first.path,
    more: alike.length,
    follow: () => markSeen([first]),
    dismiss: () => markSeen([first, ...alike]),
  };
}

/** @param {Api.CallView[]} calls */
export function markSeen(calls) {
  for (const call of calls.filter((call) => seen.get(keyOf(call)) !== "told")) {
    seen.set(keyOf(call), "told");
    const body = { about: call.about, at: call.at };
    // The socket brings the call again when the site is back, and that makes the next try.
    api("POST", "/api/me/calls/seen", body, { quiet: true, keepalive: true }).catch(() =>
      seen.set(keyOf(call), "untold"),
    );
  }
}
