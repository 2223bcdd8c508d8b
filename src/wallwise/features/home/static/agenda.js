/** Sorting what could be done, and choosing the few steps that the first screen has room for. */

import { playerId } from "../../../web/static/identity.js";
import { trn } from "../../../web/static/words.js";
import {
  challengeStep,
  eventStep,
  gameStep,
  lightsDailyStep,
  listedStep,
  ownRoomStep,
  suggestions,
  wallsDailyStep,
} from "./steps.js";

/**
 * @typedef {object} News
 * @property {Api.InboxView} inbox
 * @property {number} inboxAt when it came
 * @property {{rooms: Api.ListedRoom[], offers: Api.ListedRoom[]}} lobby
 * @property {string | null | undefined} dailyMoves the player's solution of the Lights daily, if known
 * @property {Api.PuzzleView | undefined} wallsDaily
 * @property {{id: string | null, name: string}[]} opponents
 * @property {Api.EventBrief[]} events the player's own, newest first
 *
 * @typedef {ReturnType<typeof sortOut>} Agenda
 */

/** The next step, and three rows under it. */
const PLACES = 4;

/** @param {News} news */
export function sortOut({ inbox, inboxAt, lobby, dailyMoves, wallsDaily, opponents, events }) {
  /** @param {(game: Api.LiveGame) => unknown} wanted The nearest deadline comes first. */
  const games = (wanted) =>
    inbox.games
      .filter(wanted)
      .sort((a, b) => (a.move_ms ?? 0) - (b.move_ms ?? 0))
      .map((game) => gameStep(game, Date.now() - inboxAt));
  /** @param {(room: Api.RoomView) => unknown} wanted */
  const own = (wanted) => inbox.rooms.filter(wanted).map(ownRoomStep);
  /** @param {Api.ListedRoom[]} rooms */
  const others = (rooms) =>
    rooms.filter(({ seats }) => seats.every(({ id }) => id !== playerId())).map(listedStep);
  /** @param {Api.EventBrief["state"]} wanted */
  const ownEvents = (wanted) => events.filter(({ state }) => state === wanted).map(eventStep);
  const live = games(({ terms }) => terms.pace === "live");
  const met = [...inbox.games.flatMap((game) => game.opponents), ...busyWith(inbox)];
  return {
    yourTurn: [...live, ...games((game) => game.days && game.your_turn)],
    challenges: inbox.challenges.map(challengeStep),
    events: [...ownEvents("running"), ...ownEvents("waiting")],
    // A player holds one live seat.
    waiting: live.length > 0 ? [] : others(lobby.rooms),
    offers: others(lobby.offers),
    unfinished: games(({ terms }) => !terms.online),
    theirTurn: games((game) => game.days && !game.your_turn),
    sent: own((room) => !room.public),
    ownOffers: own((room) => room.public),
    dailies: [lightsDailyStep(dailyMoves), wallsDailyStep(wallsDaily)],
    suggestions: suggestions(opponents.filter(({ id }) => !met.some((one) => one.id === id))),
  };
}

/** @param {Api.InboxView} inbox */
function busyWith({ challenges, rooms }) {
  return [...challenges.flatMap((room) => room.seats), ...rooms.flatMap((room) => room.to ?? [])];
}

/**
 * Always as many, so that the page keeps its shape. Each kind gets one place before any gets a
 * second, and so fifty games do not hide a challenge.
 * @param {Agenda} agenda
 */
export function firstScreen(agenda) {
  const { yourTurn, challenges, waiting, offers, unfinished, dailies } = agenda;
  const open = dailies.filter(({ icon }) => icon !== "done");
  const solved = dailies.filter(({ icon }) => icon === "done");
  const event = agenda.events.slice(0, 1); // the lobby lists them all
  const toDo = [yourTurn, challenges, event, waiting, offers, unfinished.slice(0, 1), open];
  const [suggestion, ...otherSuggestions] = agenda.suggestions;
  const awaited = [agenda.theirTurn, agenda.sent, agenda.ownOffers].flatMap((all) => all[0] ?? []);
  const byRight = [
    ...toDo.flatMap((steps) => steps[0] ?? []),
    ...toDo.flatMap((steps) => steps.slice(1)),
    ...(toDo.flat().length === 0 ? [suggestion] : []),
    ...solved.slice(0, 1),
    ...awaited,
    ...solved,
    suggestion,
    ...otherSuggestions,
  ];
  const chosen = [...new Set(byRight)].slice(0, PLACES);
  const [next, ...rows] = [...new Set([...toDo.flat(), ...chosen])].filter((step) =>
    chosen.includes(step),
  );
  const turns = yourTurn.length;
  const why = trn("Your turn in {count} game", "Your turn in {count} games", turns);
  return [turns > 1 && next.icon === "pawn" ? { ...next, why } : next, ...rows];
}
