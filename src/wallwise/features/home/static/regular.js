/** The home page of somebody who has been here before. */

import { glance } from "../../../web/static/api.js";
import { byId, html, setAttributes } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { openInbox, watchInbox } from "../../inbox/static/inbox.js";
import { loadMe } from "../../players/static/me.js";
import { nameLink } from "../../players/static/name-link.js";
import { firstScreen, sortOut } from "./agenda.js";
import { watchLobby } from "./lobby.js";
import { drawShelves } from "./shelves.js";
import { drawSteps, nextParts } from "./step-drawing.js";

/** @import { News } from "./agenda.js" */

const OPPONENTS_SHOWN = 6;
/** The first drawing waits this long for the lesser news, so that it need not be redrawn. */
const PATIENCE_MS = 700;
const UNREACHABLE_MS = 8000;
const TICK_MS = 60_000;

/** @type {Partial<News>} */
const news = {};
let patient = true;
let dailyEndsAt = Infinity;

openInbox();
watchInbox((inbox) => {
  const ended = news.inbox?.games.some(({ id }) => !inbox.games.some((game) => game.id === id));
  if (ended) {
    askForOpponents();
    askForEvents();
    loadMe({ quiet: true }).catch(() => {}); // for the points and the streak
  }
  learn({ inbox, inboxAt: Date.now() });
});
watchLobby((lobby) => learn({ lobby }));
ask();
// The Back button can restore the page after a game or a puzzle.
addEventListener("pageshow", (event) => event.persisted && ask());
addEventListener("online", ask);
document.addEventListener("visibilitychange", () => document.hidden || ask());
setInterval(() => (Date.now() >= dailyEndsAt ? askForDailies() : learn({})), TICK_MS);
setTimeout(() => {
  patient = false;
  learn({});
}, PATIENCE_MS);
setTimeout(() => {
  const problem = html("li", {}, html("p", {}, tr("Your games can’t be loaded. Still trying…")));
  if (!news.inbox) byId("next").replaceChildren(problem);
}, UNREACHABLE_MS);

function ask() {
  askForDailies();
  askForOpponents();
  askForEvents();
}

async function askForDailies() {
  /** @type {[Api.DailyView | null, Api.PuzzleView | null]} */
  const [lights, walls] = await Promise.all([
    glance("/api/lights/dailies/today"),
    glance("/api/walls/puzzles/today"),
  ]);
  dailyEndsAt = Date.now() + (lights && walls ? lights.next_in_ms : 0);
  const dailyMoves = lights ? (lights.you?.moves ?? null) : news.dailyMoves;
  const wallsDaily = walls ?? news.wallsDaily;
  tick("daily", Boolean(dailyMoves));
  tick("walls-daily", wallsDaily?.you?.state === "solved");
  learn({ dailyMoves, wallsDaily });
}

/** @param {string} id of a daily's link @param {boolean} solved */
function tick(id, solved) {
  const mark = html("span", { role: "img", "aria-label": tr("solved") }, "\u00a0✓");
  byId(id).querySelector("[role=img]")?.remove();
  if (solved) byId(id).append(mark);
}

async function askForOpponents() {
  /** @type {Api.OpponentsView | null} */
  const answer = await glance("/api/me/opponents");
  if (!answer) return learn({ opponents: news.opponents });
  if (JSON.stringify(answer.opponents) === JSON.stringify(news.opponents)) return;
  const links = answer.opponents.slice(0, OPPONENTS_SHOWN).map(nameLink);
  const section = setAttributes(byId("opponents"), { hidden: links.length === 0 });
  section.lastElementChild?.replaceChildren(...links.map((link) => html("li", {}, link)));
  learn(answer);
}

async function askForEvents() {
  const answer = await glance("/api/events");
  learn({ events: answer?.yours ?? news.events });
}

/** @param {Partial<News>} more */
function learn(more) {
  const { inbox, inboxAt = 0, lobby, dailyMoves, opponents, events } = Object.assign(news, more);
  const whole = ["lobby", "dailyMoves", "opponents", "events"].every((part) => part in news);
  if (!inbox || (patient && !whole)) return;
  const agenda = sortOut({
    inbox,
    inboxAt,
    lobby: lobby ?? { rooms: [], offers: [] },
    dailyMoves,
    wallsDaily: news.wallsDaily,
    opponents: opponents ?? [],
    events: events ?? [],
  });
  const [next, ...rows] = firstScreen(agenda);
  drawSteps(byId("next"), [next], nextParts);
  drawSteps(byId("steps"), rows);
  drawShelves(agenda);
  byId("agenda").removeAttribute("aria-busy");
}
