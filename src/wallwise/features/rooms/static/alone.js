/** Other ways to a game, for someone who has waited alone in a public room for a while. */

import { announce } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, pageData } from "../../../web/static/dom.js";
import { playerId } from "../../../web/static/identity.js";
import { tr } from "../../../web/static/words.js";
import { follow } from "./follow.js";
import { LiveList } from "./live-list.js";
import { botRow, buttonTo, roomRow } from "./rows.js";

const PATIENCE_MS = 20_000;

/** @param {Api.RoomView} room */
export const isAlone = (room) =>
  room.public && !room.days && room.seated && room.seats.length === 1 && !room.closed && !room.game;

/**
 * @param {Api.RoomView} room
 * @param {(button: HTMLButtonElement, sitDown: () => Promise<Api.RoomView>) => void} moveTo
 */
export function offerOtherWaysLater(room, moveTo) {
  const { figures } = pageData();
  // An offer and a challenge have two seats.
  const terms = room.size === 2 ? { mode: room.mode, stock: room.stock } : { mode: "duel" };
  /** @param {object} choices */
  const open = (choices) => () => api("POST", "/api/rooms", { ...terms, ...choices });
  const offer = byId("leave-offer", HTMLButtonElement);
  offer.onclick = () => moveTo(offer, open({ public: true, days: figures.usual_days }));

  /** @param {Api.ListedRoom} waiting */
  const offerRow = (waiting) => {
    const take = () => api("POST", `/api/rooms/${waiting.code}/join`, {});
    return roomRow(
      waiting,
      buttonTo(tr("Take"), (button) => moveTo(button, take)),
    );
  };
  /** @param {Api.LobbyView["bots"][number]} bot */
  const challengeRow = (bot) => {
    const challenge = open({ to: bot.id, bank_seconds: room.bank_seconds });
    return botRow(
      bot,
      buttonTo(tr("Challenge"), (button) => moveTo(button, challenge)),
    );
  };

  setTimeout(() => {
    const list = new LiveList("other-ways");
    byId("patience").hidden = false;
    if (!byId("alone").hidden) announce(tr("Nobody yet. There are other ways to a game below."));
    follow("/api/lobby/ws", "lobby", {
      /** @param {Api.LobbyView} lobby */
      message({ bots, offers }) {
        const others = offers.filter(({ seats }) => seats[0].id !== playerId());
        list.draw([...bots.map(challengeRow), ...others.map(offerRow)]);
      },
      lost: () => list.draw([]),
    });
  }, PATIENCE_MS);
}
