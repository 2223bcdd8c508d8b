/** Stopping a page whose player is no longer signed in, until the visitor says how to go on. */

import { toast } from "./announce.js";
import { byId } from "./dom.js";
import { browserPlayer, playerId } from "./identity.js";

export function showSignedOut() {
  const dialog = byId("signed-out", HTMLDialogElement);
  // The sign-in form is already the way on.
  if (dialog.open || document.querySelector("#sign-in[open]")) return;
  const replaced = ![null, playerId()].includes(browserPlayer());
  for (const part of dialog.querySelectorAll("[data-replaced]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-replaced") !== String(replaced));
  }
  for (const other of document.querySelectorAll("dialog")) other.close();
  dialog.oncancel = (event) => event.preventDefault();
  byId("signed-out-reload").onclick = () => location.reload();
  byId("signed-out-sign-in").onclick = () => dialog.close();
  byId("signed-out-guest").onclick = goOnAsGuest;
  dialog.showModal();
}

/** Another tab may have signed out or in while this page was out of sight. */
export function checkPlayer() {
  if (playerId() !== browserPlayer()) showSignedOut();
}

async function goOnAsGuest() {
  const { api } = await import("./api.js"); // which imports this
  try {
    // Whoever has signed in meanwhile stays so.
    if (browserPlayer() === playerId()) await api("DELETE", "/api/sessions");
    location.reload();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}
