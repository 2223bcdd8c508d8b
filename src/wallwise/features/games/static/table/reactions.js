/** The fixed emoji that players may send, and muting them. */

import { announce } from "../../../../web/static/announce.js";
import { byId, html } from "../../../../web/static/dom.js";
import { store, stored } from "../../../../web/static/storage.js";
import { tr } from "../../../../web/static/words.js";
import { isYou } from "../words.js";
import { seatCard } from "./seats.js";

const MUTED_KEY = "wallwise.reactions-muted";
const SHOWN_MS = 3000;
/** Keeps an eager thumb under the server's limit. */
const REST_MS = 2000;

const opener = byId("react");
const tray = byId("reactions");
const muteBox = byId("mute-reactions", HTMLInputElement);

/**
 * @param {import("./session.js").Session} session
 * @param {string[]} emojis
 */
export function wireReactions(session, emojis) {
  wireTray();
  const buttons = emojis.map((emoji) => {
    const button = html("button", { class: "button quiet square", type: "button" }, emoji);
    button.addEventListener("click", () => {
      session.react(emoji);
      showTray(false);
      for (const each of buttons) each.disabled = true;
      setTimeout(() => {
        for (const each of buttons) each.disabled = false;
      }, REST_MS);
    });
    return button;
  });
  // A watcher can only mute.
  if (session.game.you !== null) byId("emojis").replaceChildren(...buttons);

  muteBox.checked = Boolean(stored(MUTED_KEY));
  muteBox.addEventListener("change", () => store(MUTED_KEY, muteBox.checked));
}

function wireTray() {
  opener.addEventListener("click", () => showTray(Boolean(tray.hidden)));
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      const path = event.composedPath();
      if (!path.includes(tray) && !path.includes(opener)) showTray(false);
    });
  }
  document.addEventListener("keydown", ({ key }) => key === "Escape" && showTray(false), true);
}

/** @param {boolean} open */
function showTray(open) {
  if (!open && tray.contains(document.activeElement)) opener.focus();
  tray.hidden = !open;
  opener.setAttribute("aria-expanded", String(open));
}

/**
 * @param {Api.GameView} game
 * @param {number} seat
 * @param {string} emoji
 */
export function showReaction(game, seat, emoji) {
  if (muteBox.checked && seat !== game.you) return;
  const bubble = html("span", { class: "reaction", "aria-hidden": "true" }, emoji);
  seatCard(seat).querySelector(".reaction")?.remove();
  seatCard(seat).append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_MS);
  const { name } = game.seats[seat];
  announce(
    isYou(game, seat)
      ? tr("You sent {emoji}", { emoji })
      : tr("{name} sent {emoji}", { name, emoji }),
  );
}
