/** Joining an event, taking a break from it, and changing one's name in it. */

import { byId, setAttributes, whileResting } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { dialogForm } from "../../players/static/forms.js";
import { inLastRound } from "./situation.js";

const name = byId("name", HTMLInputElement);

/** @param {ReturnType<typeof import("./follow.js").followEvent>} followed */
export function wireJoining(followed) {
  byId("join").onsubmit = (event) => {
    event.preventDefault();
    if (!name.value.trim()) return refuseName(tr("Type a name first."));
    press("join-event", () => followed.call("POST", "/join", { name: name.value }), refuseName);
  };
  name.oninput = () => refuseName("");
  byId("resume").onclick = () => press("resume", () => followed.call("POST", "/join", {}));
  byId("leave").onclick = () => press("leave", () => followed.call("POST", "/leave", {}));
  dialogForm("rename", (fields) => followed.call("POST", "/join", fields));
}

/** @param {Api.EventView} event */
export function drawJoining(event) {
  const { you, open, state } = event;
  const taking = you !== null && you.status !== "removed" && state !== "over";
  const paused = taking && you.pause_reason !== null;
  byId("join").hidden = you !== null || !open || state === "over" || inLastRound(event);
  byId("resume").hidden = !paused;
  byId("leave").hidden = !taking || paused || you.status === "all_solved";
  // The same call would end the break.
  byId("ask-rename").hidden = !taking || paused || you.name_locked;
}

/**
 * @param {string} id
 * @param {() => Promise<void>} call
 * @param {(message: string) => void} [refused]
 */
function press(id, call, refused = showFailure) {
  whileResting(byId(id), () => {
    showFailure("");
    return call().catch((error) => refused(error.message));
  });
}

/** @param {string} message empty to clear */
export function showFailure(message) {
  byId("failure").textContent = message;
}

/** @param {string} message empty to clear */
function refuseName(message) {
  byId("name-error").textContent = message;
  setAttributes(name, { "aria-invalid": message !== "" && "true" }).focus();
}
