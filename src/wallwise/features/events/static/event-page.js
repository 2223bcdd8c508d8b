/** An event for its players and watchers: what is happening to them, the games and the standings. */

import { announce } from "../../../web/static/announce.js";
import { byId, html, pageData, setAttributes, write } from "../../../web/static/dom.js";
import { tr, trn, withParts } from "../../../web/static/words.js";
import { LiveList } from "../../rooms/static/live-list.js";
import { linkTo } from "../../rooms/static/rows.js";
import { naming, textOf } from "../../rooms/static/words.js";
import { keepAwake } from "./awake.js";
import { fetchPlayer } from "./fetching.js";
import { followEvent } from "./follow.js";
import { drawJoining, showFailure, wireJoining } from "./joining.js";
import { drawPodium } from "./podium.js";
import { situationOf } from "./situation.js";
import { Standings } from "./standings.js";
import { countdownText, pointsText, progressText, termsText } from "./words.js";

const TICK_MS = 250;
/** Besides the reader's own, until they ask for all. */
const ROWS_AT_FIRST = 10;
const WAITS = ["waiting_for_start", "bye", "round_done", "next_round", "waiting_for_opponent"];

const standings = new Standings(byId("table"));
const games = new LiveList("games");
const followed = followEvent(pageData().event, draw, (connected) =>
  write(byId("connection"), connected ? "" : tr("Connection lost. Reconnecting…")),
);
let said = "";
let allRows = false;

wireJoining(followed);
byId("table").querySelector("table")?.after(byId("all-rows"));
byId("all-rows").onclick = () => {
  allRows = true;
  drawStandings(followed.event);
  byId("standings-title").focus({ preventScroll: true });
};
setInterval(drawCountdown, TICK_MS);

/** @param {Api.EventView} event */
function draw(event) {
  const focused = document.activeElement;
  write(byId("terms"), termsText(event));
  write(byId("progress"), progressText(event));
  drawCountdown();
  drawSituation(event);
  drawJoining(event);
  drawOwnStanding(event);
  drawPodium(byId("podium"), event);
  games.draw(event.games.map(gameRow));
  drawStandings(event);
  const levelsAreFree = event.format === "lights" && event.state === "over" && !event.cancelled;
  byId("to-levels").hidden = !levelsAreFree;
  byId("to-screen").hidden = !event.may_organise;
  byId("links").hidden = !levelsAreFree && !event.may_organise;
  if (focused?.closest("#situation [hidden]")) byId("headline").focus();
  keepAwake(WAITS.includes(event.you?.status ?? ""));
  fetchPlayer(event);
}

/** @param {Api.EventView} event */
function drawStandings(event) {
  const { length } = event.standings;
  const joined = trn("{count} player has joined", "{count} players have joined", length);
  write(byId("standings-title"), event.state === "waiting" ? joined : tr("Standings"));
  byId("standings").hidden = event.cancelled;
  const shown = event.standings.filter(
    ({ entrant }, row) => allRows || row < ROWS_AT_FIRST || entrant === event.you?.entrant,
  );
  standings.draw(event, shown);
  const more = length - shown.length;
  byId("all-rows").hidden = more === 0;
  write(byId("all-rows"), trn("Show {count} more", "Show {count} more", more));
}

/** @param {Api.EventView} event */
function drawSituation(event) {
  const { headline, detail, onward } = situationOf(event);
  setAttributes(byId("onward"), { hidden: !onward, href: onward?.path });
  write(byId("onward"), onward?.label ?? "");
  const words = `${textOf(headline)}. ${detail}`;
  if (words === said) return;
  if (said) announce(words);
  said = words;
  showFailure("");
  byId("headline").replaceChildren(headline);
  write(byId("detail"), detail);
}

/** @param {Api.EventView} event */
function drawOwnStanding({ you, standings, state, format }) {
  const own = standings.find(({ entrant }) => entrant === you?.entrant);
  byId("own").hidden = !own || state === "over";
  if (!own) return;
  const sentence =
    state === "waiting"
      ? tr("You play as {name}.")
      : tr("{name}: place {place}, {points}", {
          place: own.place,
          points: pointsText(format, own.score),
        });
  const line = naming(sentence, own.name);
  if (!line.isEqualNode(byId("own-standing").firstChild))
    byId("own-standing").replaceChildren(line);
}

function drawCountdown() {
  const [ends, nextRound] = [followed.endsMs(), followed.nextRoundMs()];
  const text =
    nextRound !== null
      ? tr("Next round in {time}", { time: countdownText(nextRound) })
      : ends !== null
        ? tr("{time} left", { time: countdownText(ends) })
        : "";
  write(byId("countdown"), text);
}

/** @param {Api.EventView["games"][number]} game */
function gameRow({ id, names, over, winner }) {
  const [a, b] = names.map((name) => html("bdi", {}, name));
  const result = winner === null ? tr("No winner") : naming(tr("{name} wins"), names[winner]);
  const words = [
    ...withParts(tr("{a} vs {b}"), { a, b }),
    html("small", {}, over ? result : tr("Being played")),
  ];
  return { id: `game-${id}`, words, control: linkTo(tr("Watch"), `/games/${id}`) };
}
