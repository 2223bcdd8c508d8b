/** Buttons that make a game or take a seat, and then lead to its page. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";

/**
 * Starts a game against the AI or on one device.
 * @param {Api.NewGame} choices
 * @param {HTMLButtonElement} button
 */
export function startGame(choices, button) {
  return leadTo(button, async () => `/games/${(await api("POST", "/api/games", choices)).id}`);
}

/**
 * Goes to the page that `prepare` names. The button rests meanwhile, so a double tap counts once.
 * @param {HTMLButtonElement} button
 * @param {() => Promise<string>} prepare
 * @param {(message: string) => void} [failed]
 */
export async function leadTo(button, prepare, failed = toast) {
  button.disabled = true;
  const wake = () => {
    button.disabled = false;
  };
  // The Back button can restore this page exactly as it was left.
  addEventListener("pageshow", wake, { once: true });
  try {
    location.assign(await prepare());
  } catch (error) {
    failed(/** @type {Error} */ (error).message);
    wake();
    button.focus();
  }
}
