/** The leaderboards. The period is kept in the address, so a link or a reload shows the same. */

import { api } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { number, tr, trc, trn } from "../../../web/static/words.js";

const choices = [...byId("periods").querySelectorAll("input")];
const summary = byId("summary");

for (const choice of choices) {
  choice.addEventListener("change", () => {
    history.replaceState(null, "", `?period=${choice.value}`);
    show(choice);
  });
}

const asked = new URLSearchParams(location.search).get("period");
show(choices.find((choice) => choice.value === asked) ?? choices[0]);

/** @param {HTMLInputElement} choice */
async function show(choice) {
  choice.checked = true;
  /** @type {{entries: Api.LeaderView[], your_points?: number | null, problem?: string}} */
  const { entries, your_points, problem } = await api(
    "GET",
    `/api/leaderboards/${choice.value}`,
  ).catch((error) => ({ entries: [], problem: error.message }));
  if (!choice.checked) return; // another period was chosen meanwhile
  byId("entries").replaceChildren(...entries.map(row));
  byId("board").hidden = entries.length === 0;
  summary.textContent = problem ?? summarise(entries, your_points);
}

/**
 * @param {Api.LeaderView[]} entries
 * @param {number | null | undefined} points
 */
function summarise(entries, points) {
  const yours = entries.find((entry) => entry.you);
  if (yours) {
    return trn(
      "You are number {place}, with {count} point.",
      "You are number {place}, with {count} points.",
      yours.points,
      { place: yours.place },
    );
  }
  if (points) return trn("You have {count} point here.", "You have {count} points here.", points);
  if (entries.length) return tr("Win public games to get on the board.");
  return tr("Nobody has scored yet. Win a public game to be the first.");
}

/** @param {Api.LeaderView} entry */
function row({ place, name, rank, points, you }) {
  const about = you ? `${rank} · ${trc("on a leaderboard", "you")}` : rank;
  const player = [html("bdi", {}, name), " ", html("small", {}, about)];
  return html(
    "tr",
    { "aria-current": you && "true" },
    html("td", {}, html("span", { class: "place", "data-place": place }, number(place))),
    html("th", { scope: "row" }, ...player),
    html("td", {}, number(points)),
  );
}
