/** Only a browser that has played Lights loads what sends its progress. */

import { ownKey, storedKeys } from "../../../web/static/storage.js";

// It fails offline, when there is nobody to send to.
if (storedKeys(ownKey("lights")).length) import("./catch-up.js").catch(() => {});
