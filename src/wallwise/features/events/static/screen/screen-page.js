/** The projector's page of an event. */

import { byId, pageData, setAttributes, write } from "../../../../web/static/dom.js";
import { tr, trn } from "../../../../web/static/words.js";
import { keepAwake } from "../awake.js";
import { followEvent } from "../follow.js";
import { drawPodium } from "../podium.js";
import { Standings } from "../standings.js";
import { countdownText, eventTitle, progressText, termsText } from "../words.js";
import { TopBoards } from "./boards.js";
import { Controls } from "./controls.js";
import { detailText } from "./detail.js";
import { offerFullScreen } from "./full-screen.js";
import { turnPages } from "./paging.js";
import { PlayerMenu } from "./player-menu.js";

const TICK_MS = 250;
const LAST_MINUTE_MS = 60_000;
/** The most players that each of the projector's layouts has room for. */
const CROWDS = { few: 6, group: 12, class: 30, hall: 80 };

/** @type {{event: Api.EventView, layout: import("../../../games/static/types.js").Layout | null, link: string}} */
const { event: first, layout, link } = pageData();

const followed = followEvent(first, draw, (connected) => {
  write(byId("connection"), connected ? "" : tr("Connection lost. Reconnecting…"));
});
const controls = first.may_organise ? new Controls(followed, link) : null;
const playerMenu = first.may_organise ? new PlayerMenu(followed) : undefined;
const standings = new Standings(byId("roll"), playerMenu);
const boards = layout && new TopBoards(layout);

turnPages(byId("roll"));
offerFullScreen(byId("full-screen"));
keepAwake(true);
setInterval(drawClock, TICK_MS);

/** @param {Api.EventView} event */
function draw(event) {
  const count = event.standings.length;
  const crowd = Object.entries(CROWDS).find(([, most]) => count <= most)?.[0] ?? "throng";
  const stage = stageOf(event);
  if (stage !== byId("screen").dataset.stage) byId("roll").scrollTop = 0;
  const columns = crowd === "class" && ["games", "race"].includes(stage);
  setAttributes(byId("screen"), {
    "data-stage": stage,
    "data-crowd": crowd,
    "data-columns": columns,
  });
  byId("roll").style.setProperty("--rows", String(Math.ceil(count / 2)));
  write(byId("headline"), eventTitle(event));
  write(byId("terms"), termsText(event));
  write(byId("progress"), progressText(event));
  write(byId("detail"), detailText(event));
  write(byId("invite-title"), event.open ? tr("Join on your phone") : tr("Closed to new players"));
  write(byId("roll-title"), trn("{count} player", "{count} players", count));
  byId("invite").hidden = event.state === "over";
  byId("nobody").hidden = count > 0 || event.state === "over";
  byId("boards").hidden = stage !== "games";
  standings.draw(event);
  drawPodium(byId("podium"), event);
  boards?.draw(event);
  controls?.draw();
  playerMenu?.refresh();
  drawClock();
}

/** @param {Api.EventView} event */
function stageOf({ state, format, final, cancelled }) {
  if (state === "waiting" || cancelled) return "names";
  if (final) return "results";
  return format === "lights" ? "race" : "games";
}

function drawClock() {
  const left = followed.endsMs();
  const ms = left ?? followed.nextRoundMs();
  const clock = byId("clock");
  setAttributes(clock, {
    hidden: ms === null,
    "aria-label": left === null ? tr("Until the next round") : tr("Time left"),
    "data-soon": left !== null && left < LAST_MINUTE_MS,
  });
  write(clock, ms === null ? "" : countdownText(ms));
}
