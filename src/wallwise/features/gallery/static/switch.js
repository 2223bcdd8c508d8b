/** The host's switch, for the pages that lead to the gallery. */

import { glance } from "../../../web/static/api.js";

/** Without an answer it counts as on: the gallery itself will then say what is wrong. */
export async function isSwitchedOff() {
  return (await glance("/api/lights/gallery/switch"))?.on === false;
}
