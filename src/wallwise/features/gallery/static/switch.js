/** The host's switch, for the pages that lead to the gallery. */

import { ApiError, api } from "../../../web/static/api.js";

/** Without an answer it counts as on: the gallery itself will then say what is wrong. */
export async function isSwitchedOff() {
  try {
    return !(await api("GET", "/api/lights/gallery/switch", undefined, { quiet: true })).on;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return false;
  }
}
