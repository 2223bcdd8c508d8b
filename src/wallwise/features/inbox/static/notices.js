/** Choosing the one thing that the banner says: a live game, a call, or the room that waits. */

import { store, stored } from "../../../web/static/storage.js";
import { markTitle } from "../../../web/static/title.js";
import { tr } from "../../../web/static/words.js";
import { callToGame, wasCalledTo } from "../../rooms/static/call.js";
import { textOf } from "../../rooms/static/words.js";
import { drawBanner } from "./banner.js";
import { callNotice, isThisPage, markSeen, markThoseInView } from "./calls.js";
import { holdPlaces, placeNotices } from "./place.js";

/** @import { Notice } from "./types.js" */

/** The site remembers the calls that were dismissed. The device remembers the other notices. */
const DISMISSED_KEY = "wallwise.dismissed";
const DISMISSED_KEPT = 40;

/** @type {Set<string>} Storage may be full or turned off. */
const dismissedHere = new Set();
/** @type {Api.InboxView} */
let inbox;

/** @param {Api.InboxView} latest */
export function showNotices(latest) {
  inbox = latest;
  const liveGame = inbox.games.find(({ terms }) => terms.pace === "live");
  holdPlaces(inbox.rooms, liveGame);
  if (liveGame) fetchIfPaired(liveGame);
  markThoseInView(inbox.calls);
  const notice = mostPressing(liveGame);
  const news = document.hidden && notice && !notice.calm;
  markTitle("call", news ? `● ${textOf(notice.line)}` : null);
  drawBanner(notice && !isThisPage(notice.path) ? notice : null, refresh);
}

/**
 * An event's game starts whoever is there, so any page brings it up, once. An event's own pages
 * decide for themselves: one of them may be on a projector.
 * @param {Api.LiveGame} game
 */
function fetchIfPaired({ id }) {
  const path = `/games/${id}`;
  const unseen = inbox.calls.some((call) => call.kind === "round" && call.path === path);
  const elsewhere = !isThisPage(path) && !location.pathname.startsWith("/e/");
  if (unseen && elsewhere && !wasCalledTo(id)) callToGame(id);
}

function refresh() {
  if (inbox) showNotices(inbox);
}

/**
 * @param {Api.LiveGame | undefined} liveGame
 * @returns {Notice | null}
 */
function mostPressing(liveGame) {
  // The home page has it as its next step.
  if (liveGame && (document.hidden || !isThisPage("/"))) {
    const path = `/games/${liveGame.id}`;
    // With 30 seconds for a move, everything else can wait until the game is over.
    if (isThisPage(path) || isThisPage(`/e/${liveGame.event}`)) return null;
    const line = liveGame.event
      ? tr("Your game in the event is on. Go to it")
      : tr("Your online game is on. Go back to it");
    const notice = unlessDismissed([{ key: path, line, path }], () =>
      markSeen(inbox.calls.filter((call) => call.path === path)),
    );
    if (notice) return notice;
  }
  // A game by the day leads on to the next that waits by itself, after the move.
  const leadsOn =
    !document.hidden && inbox.games.some((game) => game.days && isThisPage(`/games/${game.id}`));
  const calls = inbox.calls.filter(({ kind }) => !(leadsOn && ["turn", "reminder"].includes(kind)));
  return callNotice(calls) ?? unlessDismissed(placeNotices());
}

/**
 * The first that was not dismissed. Dismissing it dismisses them all.
 * @param {Omit<Notice, "dismiss">[]} notices
 * @param {() => void} [also]
 * @returns {Notice | null}
 */
function unlessDismissed(notices, also) {
  const kept = stored(DISMISSED_KEY);
  const dismissed = [...new Set([...(Array.isArray(kept) ? kept : []), ...dismissedHere])];
  const keys = notices.map(({ key }) => key);
  const dismiss = () => {
    for (const key of keys) dismissedHere.add(key);
    store(DISMISSED_KEY, [...dismissed, ...keys].slice(-DISMISSED_KEPT));
    also?.();
  };
  const first = notices.find(({ key }) => !dismissed.includes(key));
  return first ? { ...first, dismiss } : null;
}

document.addEventListener("visibilitychange", refresh);
addEventListener("storage", ({ key }) => key === DISMISSED_KEY && refresh());
