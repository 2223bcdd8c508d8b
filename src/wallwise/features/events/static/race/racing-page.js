/** One level of a running race. The server picks the next one, which is a page of its own. */

import { ApiError, api } from "../../../../web/static/api.js";
import { byId, pageData, write } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { openPuzzle } from "../../../lights/static/puzzle.js";
import { whenShownAgain } from "../../../lights/static/shown-again.js";
import { say } from "../../../lights/static/status.js";
import { followEvent } from "../follow.js";
import { runClock, showConnection, showStanding } from "./scoreboard.js";
import { unsentSolutions } from "./unsent.js";

/** @import { Puzzle } from "../../../lights/static/puzzle.js" */

const RETRY_MS = 3000;
/** A call that hangs costs race time, so it is soon made again. */
const IMPATIENTLY = { patienceMs: 8000 };
const NOT_SENT = tr("Your solution is not confirmed yet. Stay on this page: it keeps trying.");
const TOO_LATE = tr("The race ended before your solution reached the site, so it does not count.");

/** @type {Puzzle & {event: Api.EventView, number: number, news: string}} */
const { event: first, number, news, ...puzzle } = pageData();
const standingsPath = `/e/${first.code}`;
const levelsPath = `/api/events/${first.code}/levels`;
const unsent = unsentSolutions(first.code);
const skipButton = byId("skip");

let isSending = false;
let isLeaving = false;
/** A solution was refused, and the page stays for the player to read why. */
let isRefused = false;
let isConnected = true;
let retry = 0;

/** Levels replace each other, so that Back leads out of the race. @param {string} path */
function leave(path) {
  if (!isLeaving) location.replace(path);
  isLeaving = true;
}

const goOn = () => leave(`${standingsPath}/race?after=${number}`);
const hasUnsent = () => Object.keys(unsent.all()).length > 0;

/** @param {string} text */
function notify(text) {
  write(byId("race-notice"), text);
}

/** Sends what is waiting, and goes on if this level is solved, here or on another device. */
async function catchUp() {
  if (isSending || isLeaving) return;
  isSending = true;
  clearTimeout(retry);
  byId("race-next").setAttribute("aria-busy", "true");
  try {
    /** @type {Api.RaceLevels | undefined} */
    let race = hasUnsent() ? undefined : await api("GET", levelsPath, undefined, IMPATIENTLY);
    while (hasUnsent()) race = await send(...Object.entries(unsent.all())[0]);
    if (isRefused) return;
    notify("");
    if (followed.event.you?.status !== "racing") leave(standingsPath);
    else if (race?.levels[number - 1].state === "solved") goOn();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (hasUnsent()) notify(error.signedOut ? error.message : NOT_SENT);
    if (!error.signedOut) retry = setTimeout(catchUp, RETRY_MS);
  } finally {
    isSending = false;
    byId("race-next").setAttribute("aria-busy", "false");
  }
}

/**
 * The site takes a repeat even after the end, so a refusal means that no try has counted.
 * @param {string} level
 * @param {string} moves
 */
async function send(level, moves) {
  const path = `${levelsPath}/${level}/solve`;
  const race = await api("POST", path, { moves }, IMPATIENTLY).catch((error) => {
    if (!(error instanceof ApiError) || error.mayPass || error.signedOut) throw error;
    showRefusal(error);
  });
  unsent.drop(level);
  return race;
}

/** @param {ApiError} error */
function showRefusal({ code, message }) {
  isRefused = true;
  notify(code === "event_over" ? TOO_LATE : message);
  const hadFocus = byId("race-next") === document.activeElement;
  byId("race-next").hidden = true;
  byId("race-standings").hidden = false;
  if (hadFocus) byId("race-standings").focus();
}

async function skip() {
  if (skipButton.getAttribute("aria-busy") === "true") return;
  skipButton.setAttribute("aria-busy", "true");
  try {
    await api("POST", `${levelsPath}/${number}/skip`, {});
    goOn();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    say(error.message);
    skipButton.setAttribute("aria-busy", "false");
  }
}

/** @param {Api.EventView} event */
function onEvent(event) {
  showStanding(event);
  if (event.you?.status === "racing") return;
  if (hasUnsent()) catchUp();
  else if (!isRefused) leave(standingsPath);
}

/** @param {boolean} connected */
function onConnection(connected) {
  if (connected === isConnected) return;
  isConnected = connected;
  showConnection(connected);
  if (connected) catchUp();
}

history.replaceState(null, "", `?level=${number}`);
const followed = followEvent(first, onEvent, onConnection);
runClock(followed.endsMs);

/** @param {{moves: string}} solution */
function onSolved({ moves }) {
  unsent.keep(number, moves);
  catchUp();
}

const { walk } = openPuzzle({ ...puzzle, onSolved });
if (news) say(news);
// The page may have been closed between the last step and the site's answer.
if (walk().escaped) onSolved(walk());
else if (hasUnsent()) catchUp();

skipButton.addEventListener("click", skip);
byId("race-next").addEventListener("click", catchUp);
byId("race-levels").addEventListener("click", () => byId("menu", HTMLDialogElement).showModal());
whenShownAgain(catchUp);
