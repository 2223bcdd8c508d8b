/** The profile. It loads the player, and each card watches for its own part. */

import "./account.js";
import { byId, setAttributes } from "../../../web/static/dom.js";
import { loadMe, watchMe } from "./me.js";

watchMe((me) => {
  byId("name").textContent = me.name;
  byId("public-page", HTMLAnchorElement).href = `/players/${me.id}`;
  byId("public").hidden = false;
  byId("progress").hidden = false;
});

// The profile shows the visitor as the guest they are, so opening it makes one.
loadMe().catch((error) => {
  byId("unavailable").hidden = false;
  byId("problem").textContent = error.message;
  for (const control of document.querySelectorAll("[data-banned]")) {
    setAttributes(control, { hidden: error.code !== "banned" });
  }
});
