/** Everything that a player could do next, in words. */

import { tr, trn } from "../../../web/static/words.js";
import { eventTitle, pathOf, stateText } from "../../events/static/words.js";
import { paceText, timeLeftText } from "../../games/static/days/time-left.js";
import { modeTitle } from "../../games/static/words.js";
import { resultText } from "../../tactics/static/words.js";

/**
 * @typedef {object} Step
 * @property {keyof typeof import("./icons.js").ICONS} icon
 * @property {string} path
 * @property {string} why such as "Your turn"
 * @property {string} title
 * @property {boolean} [named] the title is what players called themselves
 * @property {string} detail
 * @property {string} action
 * @property {boolean} [pressing] it waits for this player
 * @property {string} [joins] the code of a room in which a tap takes a seat
 * @property {{mode: string, position?: string, you?: number | null}} [board]
 */

/** @param {(string | false | null)[]} parts */
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {{name: string}[]} people */
const names = (people) => ({ title: people.map(({ name }) => name).join(", "), named: true });

/** @param {{mode: string, days: number | null}} room */
function terms({ mode, days }) {
  const pace = days ? paceText(days) : tr("live");
  return dotted(modeTitle(mode), pace);
}

/**
 * @param {Api.LiveGame} game
 * @param {number} age how long ago the server sent it
 * @returns {Step}
 */
export function gameStep(game, age) {
  const mode = modeTitle(game.mode);
  const move = tr("Move {number}", { number: game.ply + 1 });
  const common = { path: `/games/${game.id}`, board: game };
  if (!game.terms.online) {
    const title = game.terms.one_device
      ? tr("{mode} on this device", { mode })
      : tr("{mode} against the AI", { mode });
    const why = tr("Unfinished");
    return { ...common, icon: "pawn", why, title, detail: move, action: tr("Continue") };
  }
  const online = { ...common, ...names(game.opponents) };
  if (!game.days) {
    const [why, action] = [tr("Your game is on"), tr("Back to the game")];
    const detail = dotted(mode, game.event && tr("in an event"), move);
    return { ...online, icon: "bolt", why, detail, action, pressing: true };
  }
  const detail = dotted(timeLeftText((game.move_ms ?? 0) - age), mode);
  return game.your_turn
    ? { ...online, icon: "pawn", why: tr("Your turn"), detail, action: tr("Play"), pressing: true }
    : { ...online, icon: "wait", why: tr("Their turn"), detail, action: tr("View") };
}

/** @param {Api.RoomView | Api.ListedRoom} room */
const ofRoom = (room) => ({ path: `/r/${room.code}`, board: room, detail: terms(room) });

/** @param {Api.RoomView} room @returns {Step} */
export function challengeStep(room) {
  const words = { why: tr("Challenges you"), action: tr("Answer") };
  return { ...ofRoom(room), ...names(room.seats), ...words, icon: "flag", pressing: true };
}

/** @param {Api.ListedRoom} room Somebody else's, in the lobby. @returns {Step} */
export function listedStep(room) {
  const common = { ...ofRoom(room), ...names(room.seats) };
  if (room.days) return { ...common, icon: "days", why: tr("Offers a game"), action: tr("View") };
  const taken = tr("{taken} of {seats}", { taken: room.seats.length, seats: room.size });
  const detail = dotted(common.detail, room.size > 2 && taken);
  const words = { why: tr("Waiting now"), detail, action: tr("Join") };
  return { ...common, ...words, icon: "bolt", joins: room.code, pressing: true };
}

/** @param {Api.RoomView} room One in which the player waits. @returns {Step} */
export function ownRoomStep(room) {
  /** @type {Omit<Step, "title">} */
  const common = { ...ofRoom(room), icon: "wait", why: tr("Waiting"), action: tr("View") };
  const others = room.seats.filter((seat) => !seat.you);
  if (room.to) return { ...common, ...names(others.length > 0 ? others : [room.to]) };
  if (!room.public) return { ...common, title: tr("Your friend room") };
  return { ...common, title: room.days ? tr("Your offer") : tr("Your public room") };
}

/** @param {Api.EventBrief} event One that the player organises or has joined. @returns {Step} */
export function eventStep(event) {
  return {
    icon: "cup",
    path: pathOf(event),
    why: tr("Your event"),
    title: eventTitle(event),
    named: event.title !== "",
    detail: stateText(event.state),
    action: tr("Go back"),
    board: event.format === "lights" ? undefined : { mode: "duel" },
  };
}

/** @param {string | null | undefined} moves the player's solution @returns {Step} */
export function lightsDailyStep(moves) {
  const common = { path: "/lights/daily", title: tr("Lights daily") };
  if (!moves) {
    const detail = moves === null ? tr("Not solved yet") : tr("The same for everyone");
    const words = { why: tr("Today"), detail, action: tr("Solve") };
    return { ...common, ...words, icon: "bulb" };
  }
  const detail = trn("Solved in {count} move", "Solved in {count} moves", moves.length);
  return { ...common, icon: "done", why: tr("Today"), detail, action: tr("View") };
}

/** @param {Api.PuzzleView | undefined} puzzle today's, if known @returns {Step} */
export function wallsDailyStep(puzzle) {
  const [mode, , , , turn] = (puzzle?.start ?? "duel").split(" ");
  const board = { mode, position: puzzle?.start, you: Number(turn ?? 0) };
  const common = { path: "/walls/daily", title: tr("Walls daily"), why: tr("Today"), board };
  if (puzzle?.you && puzzle.you.state !== "open") {
    return { ...common, icon: "done", detail: resultText(puzzle.you), action: tr("View") };
  }
  return { ...common, icon: "bulb", detail: tr("Find the move that wins"), action: tr("Solve") };
}

/**
 * Ways to find somebody, for when little waits.
 * @param {{id: string | null, name: string}[]} opponents
 * @returns {Step[]}
 */
export function suggestions(opponents) {
  const board = { mode: "duel" };
  /** @type {Step[]} */
  const again = opponents.slice(0, 1).map((opponent) => ({
    ...names([opponent]),
    icon: "flag",
    path: `/players/${opponent.id}#challenge`,
    why: tr("Play again"),
    detail: tr("Live or by the day"),
    action: tr("Challenge"),
    board,
  }));
  return [
    ...again,
    {
      icon: "days",
      path: "/walls/online#offer",
      why: tr("No hurry"),
      title: tr("Play by the day"),
      detail: tr("Move when it suits you"),
      action: tr("Offer"),
      board,
    },
    {
      icon: "link",
      path: "/walls/online#invite",
      why: tr("Together"),
      title: tr("Play a friend"),
      detail: tr("Send them a link"),
      action: tr("Invite"),
      board,
    },
    {
      icon: "bulb",
      path: "/lights/new?size=6x6&difficulty=medium",
      why: tr("Puzzles"),
      title: tr("A harder puzzle"),
      detail: tr("Made for you"),
      action: tr("Solve"),
    },
  ];
}
