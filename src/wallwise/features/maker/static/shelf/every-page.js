/** Levels that were left unsent, or by an earlier release, go to the site from any page. */

import { isKnown } from "../../../../web/static/api.js";
import { ownKey, storedKeys } from "../../../../web/static/storage.js";

// Sending makes a visitor a guest, which a page about something else should not.
const maySend = isKnown() || location.pathname.startsWith("/lights");
if (maySend && storedKeys(ownKey("maker.")).length) {
  // It fails offline, when there is nobody to send to.
  import("./sync.js").then(({ sync }) => sync(), console.debug);
}
