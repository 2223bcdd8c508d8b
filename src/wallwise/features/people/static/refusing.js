/** Refusing one player's challenges, from their page. */

import { toast } from "../../../web/static/announce.js";
import { api, glance, isKnown } from "../../../web/static/api.js";
import { byId, whileResting } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";

const PATH = "/api/me/refusals";

/**
 * Nobody can challenge a visitor who is no player yet, so they are not asked.
 * @param {Api.PlayerView} player
 */
export async function offerRefusing({ id }) {
  if (!isKnown()) return;
  const button = byId("refuse");
  let refused = false;

  /** @param {Api.RefusalsView} refusals */
  function show({ everyone, senders }) {
    refused = senders.some((sender) => sender.id === id);
    const wholly = everyone ? tr("You refuse all challenges. Your profile can change that.") : "";
    byId("refusing-state").textContent = refused
      ? tr("You refuse their challenges. To them it looks like a decline.")
      : wholly;
    button.textContent = refused ? tr("Allow their challenges") : tr("Refuse their challenges");
  }

  const toggle = () =>
    api(refused ? "DELETE" : "PUT", `${PATH}/${id}`).then(show, (error) => toast(error.message));
  button.onclick = () => whileResting(button, toggle);
  // Refusing twice does no harm, so the button is offered even if the list cannot be read.
  const none = { everyone: false, senders: [] };
  show((await glance(PATH)) ?? none);
  byId("refusing").hidden = false;
}
