/** What is happening to the reader of an event's page, and what they can do about it. */

import { tr } from "../../../web/static/words.js";
import { naming } from "../../rooms/static/words.js";

/**
 * @typedef {object} Situation
 * @property {import("../../rooms/static/words.js").Line} headline
 * @property {string} detail
 * @property {{label: string, path: string}} [onward]
 */

/** @param {Api.EventView} event @returns {Situation} */
export function situationOf(event) {
  const { you, code } = event;
  const comesUp = tr("Keep this page open: your board comes up by itself.");
  const toRace = `/e/${code}/race`;
  if (you?.status === "removed") {
    return said(tr("You were removed from this event"), tr("You can still watch it."));
  }
  if (event.your_game) return playing(event);
  if (event.state === "over") return ended(event);
  switch (you?.status) {
    case "paused":
      return said(tr("You are paused"), pauseText(event));
    case "waiting_for_start":
      return said(tr("You are in. Waiting for the start"), comesUp);
    case "bye":
      return said(
        tr("You have a bye"),
        `${tr("You sit out this round, and get a point for it.")} ${nextRoundText(event)}`,
      );
    case "round_done":
      return said(ownResult(event), nextRoundText(event));
    case "next_round":
      return said(tr("This round began without you"), nextRoundText(event));
    case "in_other_game":
      return said(tr("You are in another live game"), tr("You are not paired until it is over."));
    case "waiting_for_opponent":
      return said(tr("Looking for your next opponent"), comesUp);
    case "racing":
      return {
        ...said(tr("The race is on"), ""),
        onward: { label: tr("Go to your level"), path: toRace },
      };
    case "all_solved":
      return said(tr("You solved every level"), tr("Places can change until the race is over."));
    default:
      return invitation(event);
  }
}

/** Whoever joined now would get no game. @param {Api.EventView} event */
export const inLastRound = ({ state, round, rounds }) => state === "running" && round === rounds;

/** @param {Situation["headline"]} headline @param {string} detail */
const said = (headline, detail) => ({ headline, detail });

/** @param {Api.EventView} event */
function invitation(event) {
  const { open, state } = event;
  if (inLastRound(event)) return said(tr("You are watching"), tr("The last round has begun."));
  if (!open) return said(tr("You are watching"), tr("This event takes no new players."));
  return state === "waiting"
    ? said(tr("Join this event"), tr("Everyone here will see the name that you type."))
    : said(tr("Join this event"), tr("It has started, but you can still join, or just watch."));
}

/** @param {Api.EventView} event */
function ownGame({ games, you }) {
  const game = games.find(({ entrants }) => you && entrants.includes(you.entrant));
  return game && you ? { ...game, seat: game.entrants.indexOf(you.entrant) } : null;
}

/** @param {Api.EventView} event @returns {Situation} */
function playing(event) {
  const game = ownGame(event);
  return {
    headline: game
      ? naming(tr("You play {name}"), game.names[1 - game.seat])
      : tr("Your game is on"),
    detail: tr("The clock is running."),
    onward: { label: tr("Go to the game"), path: `/games/${event.your_game}` },
  };
}

/** @param {Api.EventView} event */
function ownResult(event) {
  const game = ownGame(event);
  if (!game?.over) return tr("You have played this round");
  const name = game.names[1 - game.seat];
  if (game.winner === null) return naming(tr("No winner against {name}"), name);
  return naming(game.winner === game.seat ? tr("You beat {name}") : tr("You lost to {name}"), name);
}

/** @param {Api.EventView} event */
function nextRoundText(event) {
  const { games, next_round_ms } = event;
  if (inLastRound(event)) return tr("The event ends with the last game of this round.");
  const wait = games.some(({ over }) => !over)
    ? tr("Other games are still running.")
    : next_round_ms === null
      ? tr("The organiser starts the next round.")
      : tr("The next round starts shortly.");
  return `${wait} ${tr("Keep this page open: your board comes up by itself.")}`;
}

/** @param {Api.EventView} event */
function pauseText({ you }) {
  const why = {
    left: tr("You are taking a break."),
    organiser: tr("The organiser paused you."),
    first_move: tr("The time for your first move ran out."),
    early_resign: tr("You resigned in the first moves."),
  }[you?.pause_reason ?? "left"];
  return `${why} ${tr("Your results stay, and you go on from them when you join again.")}`;
}

/** @param {Api.EventView} event */
function ended({ cancelled, final, standings, you }) {
  if (cancelled) return said(tr("This event was cancelled"), tr("It ended before it started."));
  if (!final)
    return said(tr("No more games will start"), tr("Those that are running still count."));
  const own = standings.find(({ entrant }) => entrant === you?.entrant);
  if (!own || own.score === 0) return said(tr("The event is over"), "");
  const alone = standings.filter(({ place }) => place === own.place).length === 1;
  const values = { place: own.place, players: standings.length };
  if (!alone) return said(tr("You share place {place} of {players}", values), "");
  return said(
    own.place === 1 ? tr("You won the event!") : tr("You took place {place} of {players}", values),
    "",
  );
}
