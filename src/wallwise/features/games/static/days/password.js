/** Asking a guest, once, to add a password: a game by the day can outlast their browser's cookie. */

import { toast } from "../../../../web/static/announce.js";
import { api, glance } from "../../../../web/static/api.js";
import { byId } from "../../../../web/static/dom.js";
import { ownKey, store, stored } from "../../../../web/static/storage.js";
import { tr } from "../../../../web/static/words.js";
import { dialogForm } from "../../../players/static/forms.js";

/** A guest lives in one browser, so that is where to remember it. */
const ASKED = "asked-for-password";

export async function askGuestForPassword() {
  if (stored(ownKey(ASKED))) return;
  /** @type {Api.Me | null} If this fails, the next page asks. */
  const me = await glance("/api/me");
  if (!me?.guest || document.querySelector("dialog[open]")) return;
  // A browser that remembers nothing would ask on every page.
  if (!store(ownKey(ASKED), true)) return;
  byId("keep-name", HTMLInputElement).defaultValue = me.name;
  dialogForm("keep", async (fields) => {
    await api("POST", "/api/me/account", fields);
    byId("keep", HTMLDialogElement).close();
    toast(tr("Your account is ready. Sign in with it on any device."));
  });
  byId("keep", HTMLDialogElement).showModal();
}
