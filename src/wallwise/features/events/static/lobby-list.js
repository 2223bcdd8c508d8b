/** The lobby's events: the reader's own that go on, those that are listed, and their own past ones. */

import { api } from "../../../web/static/api.js";
import { byId, html, write } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { LiveList } from "../../rooms/static/live-list.js";
import { linkTo } from "../../rooms/static/rows.js";
import { briefText, eventTitle, pathOf } from "./words.js";

const REFRESH_MS = 15_000;

const list = new LiveList("events");

refresh();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);

async function refresh() {
  if (document.hidden) return;
  try {
    draw(await api("GET", "/api/events", undefined, { quiet: true }));
    write(byId("events-error"), "");
  } catch {
    write(byId("events-error"), tr("The events can’t be loaded. Still trying…"));
  }
}

/** @param {{listed: Api.EventBrief[], yours: Api.EventBrief[]}} events */
function draw({ listed, yours }) {
  const others = listed.filter(({ code }) => !yours.some((own) => own.code === code));
  list.draw([
    ...yours.filter(({ state }) => state !== "over").map((event) => row(event, tr("Go back"))),
    ...others.map((event) => row(event, tr("View"))),
    ...yours.filter(({ state }) => state === "over").map((event) => row(event, tr("Results"))),
  ]);
}

/** @param {Api.EventBrief} event @param {string} action */
const row = (event, action) => ({
  // A row keeps its control, so one that ends is a new row.
  id: `event-${event.code}-${event.state}`,
  words: [html("bdi", {}, eventTitle(event)), html("small", {}, briefText(event))],
  control: linkTo(action, pathOf(event)),
});
