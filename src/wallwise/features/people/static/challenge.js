/** The form that challenges a player. */

import { api } from "../../../web/static/api.js";
import { ChoiceForm } from "../../../web/static/choice-form.js";
import { byId } from "../../../web/static/dom.js";
import { chosenBoard, followSize } from "../../games/static/board-choice.js";
import { leadTo } from "../../games/static/start.js";

const STORAGE_KEY = "wallwise.walls.challenge.v1";

/**
 * @param {Api.PlayerView} player
 * @returns {() => void} opens the form
 */
export function offerChallenge(player) {
  const dialog = byId("challenge-dialog", HTMLDialogElement);
  const send = byId("send-challenge", HTMLButtonElement);
  const choices = new ChoiceForm(byId("challenge-choices", HTMLFormElement), STORAGE_KEY);
  const refuse = (/** @type {string} */ message) =>
    byId("challenge-error").replaceChildren(message);
  // The other choices are remembered, but this one depends on who is challenged.
  const free = player.online && (player.bot || !player.live_game);
  choices.choose({ pace: free ? "live" : "days" });
  followSize(choices);

  function open() {
    if (dialog.open) return;
    refuse("");
    dialog.showModal();
    send.focus();
  }

  async function challenge() {
    const { pace, bank, days } = choices.chosen;
    const clock = pace === "days" ? { days: Number(days) } : { bank_seconds: Number(bank) || null };
    const room = { to: player.id, ...chosenBoard(choices.chosen), ...clock };
    return `/r/${(await api("POST", "/api/rooms", room)).code}`;
  }

  byId("open-challenge").onclick = open;
  byId("cancel-challenge").onclick = () => dialog.close();
  choices.onSubmit(() => leadTo(send, challenge, refuse));
  return open;
}
