/** Asks for a fresh puzzle, and goes to it. */

import { ApiError, api } from "../../../web/static/api.js";
import { byId, pageData } from "../../../web/static/dom.js";
import { saveOptions } from "../../lights/static/save.js";

const options = pageData();

async function openNewPuzzle() {
  byId("working").hidden = false;
  byId("failed").hidden = true;
  try {
    const { code } = await api("POST", "/api/lights/levels", options);
    saveOptions(options);
    // Replaced, so that Back does not land here and make yet another.
    location.replace(`/lights/play/${code}`);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    byId("working").hidden = true;
    byId("failed").hidden = false;
    byId("cause").textContent = error.message;
    byId("retry").focus();
  }
}

byId("retry").addEventListener("click", openNewPuzzle);
openNewPuzzle();
