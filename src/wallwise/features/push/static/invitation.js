/** One line that offers notifications to a player who is about to wait. */

import { toast } from "../../../web/static/announce.js";
import { byId } from "../../../web/static/dom.js";
import { store, stored } from "../../../web/static/storage.js";
import { tr } from "../../../web/static/words.js";
import { pushSwitch } from "./push-switch.js";

const DECLINED_AT = "wallwise.push-declined";
const QUIET_MS = 30 * 24 * 3600 * 1000;

const invitation = byId("push-invitation");
const button = byId("push-accept");
const text = byId("push-offer");
const offer = text.textContent;

const isDeclined = () => Date.now() - stored(DECLINED_AT) < QUIET_MS;

if (!isDeclined()) {
  pushSwitch(button, ({ on, obstacle, problem, tapped }) => {
    text.textContent = obstacle ?? offer;
    button.hidden = obstacle !== null;
    invitation.hidden = on !== false || isDeclined();
    if (tapped) toast(obstacle ?? (problem || tr("Notifications are on in this browser.")));
  });
}

byId("push-decline").addEventListener("click", () => {
  store(DECLINED_AT, Date.now());
  invitation.hidden = true;
  toast(tr("Your profile has this setting."));
});
