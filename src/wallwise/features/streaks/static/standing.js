/** The strip with a player's rank, points and flame, and Get the streak back. */

import { toast } from "../../../web/static/announce.js";
import { api, isKnown } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { loadMe, setMe, watchMe } from "../../players/static/me.js";
import { flame } from "./flame.js";

const DAY_CHECK_MS = 30_000;

const strip = byId("standing");

watchMe(({ rank, points, streak }) => {
  const days = trn("{count}-day Walls streak", "{count}-day Walls streak", streak.days);
  const link = html(
    "a",
    { href: "/profile" },
    html(
      "span",
      { class: "standing-rank" },
      ...lines(rank, trn("{count} point", "{count} points", points)),
    ),
    " ",
    flame(streak.look, streak.lit),
    html("span", {}, ...lines(days, today(streak))),
  );
  strip.replaceChildren(link, ...(streak.restorable ? [offer(streak)] : []));
  strip.hidden = false;
});

// Unlike loading, this also fires when the Back button restores the page after a game.
addEventListener("pageshow", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());

// A timer set for midnight would be late on a device that slept.
let shownDay = new Date().toDateString();
setInterval(() => shownDay === new Date().toDateString() || refresh(), DAY_CHECK_MS);

function refresh() {
  if (!isKnown()) return hide();
  const day = new Date().toDateString();
  loadMe().then(() => {
    shownDay = day;
  }, hide);
}

function hide() {
  strip.hidden = true;
}

/**
 * @param {string} main
 * @param {string} detail
 */
function lines(main, detail) {
  return [html("strong", {}, main), " ", html("small", {}, detail)];
}

/** @param {Api.StreakView} streak */
function today({ days, lit }) {
  if (lit) return tr("Today is played");
  return days ? tr("Play today to keep it") : tr("Play online to light it");
}

/** @param {Api.StreakView} streak */
function offer({ restores_to }) {
  const button = html(
    "button",
    { class: "button primary", type: "button" },
    tr("Get the streak back"),
  );
  button.addEventListener("click", restore);
  const text = html(
    "p",
    {},
    trn(
      "Missed a day? Make it a {count}-day Walls streak.",
      "Missed a day? Make it a {count}-day Walls streak.",
      restores_to,
    ),
  );
  return html("div", { class: "standing-offer" }, text, button);
}

/** Pressing twice changes nothing. */
async function restore() {
  try {
    /** @type {Api.Me} */
    const me = await api("POST", "/api/me/streak/restore");
    setMe(me);
    toast(
      trn(
        "Your Walls streak is at {count} day.",
        "Your Walls streak is at {count} days.",
        me.streak.days,
      ),
    );
    strip.querySelector("a")?.focus();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}
