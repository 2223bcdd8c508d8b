/** In the menu of a gallery's level, a host can hide it without waiting for a report. */

import { toast } from "../../../web/static/announce.js";
import { ApiError, api, isKnown } from "../../../web/static/api.js";
import { byId, pageData } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { loadMe, watchMe } from "../../players/static/me.js";

const button = byId("hide-level");

button.addEventListener("click", async () => {
  try {
    await api("PUT", `/api/host/gallery/${pageData().id}/hidden`);
    button.remove();
    toast(tr("It is hidden. The host’s page can put it back."));
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
});

watchMe((me) => button.toggleAttribute("hidden", !me.host));
if (isKnown()) {
  loadMe({ quiet: true }).catch((error) => {
    if (!(error instanceof ApiError)) throw error; // the level plays on offline
  });
}
