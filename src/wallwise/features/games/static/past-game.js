/** A finished game as a row of a history. The row leads to the game, and its names to the players. */

import { html, icon } from "../../../web/static/dom.js";
import { LOCALE, signed, tr, trc, trn } from "../../../web/static/words.js";
import { nameLink } from "../../players/static/name-link.js";
import { modeTitle } from "./words.js";

const OUTCOMES = {
  win: trc("outcome", "Won"),
  loss: trc("outcome", "Lost"),
  draw: trc("outcome", "Draw"),
};
const STARTS = { handicap: tr("with a handicap"), position: tr("from a given position") };
const DATE = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" });

/** @param {Api.PastGame} game */
export function pastGameRow(game) {
  const { id, terms, outcome, opponents, opponent_ids, points_change } = game;
  const names = opponents.flatMap((name, index) => [
    index ? ", " : "",
    nameLink({ id: opponent_ids[index], name }),
  ]);
  const title = html("strong", {}, ...(terms.one_device ? [tr("On this device")] : names));
  const link = html("a", { class: "past-game", href: `/games/${id}` }, details(game).join(" · "));
  return html(
    "li",
    {},
    html("b", { class: `outcome ${outcome ?? ""}` }, verdict(game)),
    " ",
    html("span", {}, title, " ", link),
    " ",
    html("b", {}, points_change === null ? "" : signed(points_change)),
    icon("m9 5 7 7-7 7"),
  );
}

/** @param {Api.PastGame} game */
function verdict({ outcome, terms }) {
  if (outcome) return OUTCOMES[outcome];
  // Otherwise the player held every seat, or has gone out of a game that goes on.
  return terms.one_device ? trc("outcome", "Played") : trc("outcome", "Out");
}

/** @param {Api.PastGame} game */
function details({ mode, given_start, terms, ai_skill, moves, ended_at }) {
  return [
    modeTitle(mode),
    ...(given_start ? [STARTS[given_start]] : []),
    ...(ai_skill ? [tr("skill {skill}", { skill: ai_skill })] : []),
    ...(terms.online ? [standing(terms)] : []),
    trn("{count} move", "{count} moves", moves),
    DATE.format(ended_at).replaceAll(" ", "\u00a0"),
  ];
}

/** @param {Api.TermsView} terms */
function standing({ pace, scores, paired }) {
  if (paired) return tr("in an event");
  if (pace === "days") return tr("by the day");
  return scores ? tr("ranked") : tr("unranked");
}
