/**
 * Holding a player's place in a live room from any page, and fetching them when its game starts.
 * Only the room's own socket counts as being there.
 */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { LiveSocket } from "../../../web/static/socket.js";
import { tr } from "../../../web/static/words.js";
import { callToGame } from "../../rooms/static/call.js";
import { waitingLine } from "../../rooms/static/words.js";
import { isThisPage } from "./calls.js";

/** @import { Notice } from "./types.js" */

/** @type {Api.RoomView[]} The live rooms in which the player waits, but this page's own. */
let rooms = [];
/** @type {Map<string, LiveSocket>} */
const sockets = new Map();
/** @type {Set<string>} The rooms that the player has asked to leave. */
const left = new Set();
/** @type {string | null} */
let lostRoom = null;
let inOwnRoom = false;

/**
 * @param {Api.RoomView[]} waiting
 * @param {Api.LiveGame | undefined} liveGame
 */
export function holdPlaces(waiting, liveGame) {
  const gone = rooms.filter(({ code }) => !waiting.some((room) => room.code === code));
  rooms = waiting.filter(({ days, code }) => !days && !isThisPage(`/r/${code}`));
  inOwnRoom = waiting.some(({ code }) => isThisPage(`/r/${code}`));
  // This news can come before the room's own, whose socket is about to be closed.
  if (liveGame && gone.some(({ code }) => sockets.has(code))) fetchTo(liveGame.id);
  lostRoom = gone.find((room) => room.public && !left.has(room.code))?.code ?? lostRoom;
  if (liveGame || waiting.some((room) => room.public)) lostRoom = null;

  const held = liveGame ? [] : rooms.filter(needsSocket).map(({ code }) => code);
  for (const [code, socket] of sockets) {
    if (held.includes(code)) continue;
    socket.close();
    sockets.delete(code);
  }
  for (const code of held) if (!sockets.has(code)) sockets.set(code, listen(code));
}

/** @returns {Omit<Notice, "dismiss">[]} the room that is likeliest to start comes first */
export function placeNotices() {
  if (inOwnRoom) return [];
  const line = tr("You lost your place. Find another game");
  const lost = lostRoom ? [{ key: `lost ${lostRoom}`, line, path: "/walls/online" }] : [];
  const waiting = rooms
    .toSorted((a, b) => Number(b.public) - Number(a.public) || b.seats.length - a.seats.length)
    .map((room) => ({
      key: `room ${room.code}`,
      line: waitingLine(room),
      path: `/r/${room.code}`,
      calm: true,
      stopWaiting: () => leave(room.code),
    }));
  return [...lost, ...waiting];
}

/**
 * A friend may come hours later, and a forgotten tab must not start a clock then.
 * @param {Api.RoomView} room
 */
function needsSocket(room) {
  return room.public || (room.seats.length === room.size && !document.hidden);
}

/** @param {string} code */
function listen(code) {
  return new LiveSocket(`/api/rooms/${code}/ws`, {
    /** @param {Api.RoomView} room */
    message: ({ game, seated }) => game && seated && fetchTo(game),
    lost() {},
  });
}

/** @param {string} id */
function fetchTo(id) {
  if (!isThisPage(`/games/${id}`)) callToGame(id);
}

/** @param {string} code */
async function leave(code) {
  left.add(code);
  try {
    const { game, seated } = await api("POST", `/api/rooms/${code}/leave`, {});
    if (game && seated) fetchTo(game);
    else toast(tr("You left the room."));
  } catch (error) {
    left.delete(code);
    toast(/** @type {Error} */ (error).message);
  }
}
