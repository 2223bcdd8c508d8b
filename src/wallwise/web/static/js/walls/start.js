/** Starting a game against the AI or on one device. */

import { toast } from "../site/announce.js";
import { api } from "../site/api.js";

/**
 * @typedef {object} Choices
 * @property {string} mode
 * @property {string} opponent "ai" or "device"
 * @property {number} [level]
 * @property {number} [stock]
 * @property {number} [first]
 */

/**
 * Makes the game and goes to it. The button rests meanwhile, so a double tap makes one game.
 * @param {Choices} choices
 * @param {HTMLButtonElement} button
 */
export async function startGame(choices, button) {
  button.disabled = true;
  const wake = () => {
    button.disabled = false;
  };
  // The Back button can restore this page exactly as it was left.
  addEventListener("pageshow", wake, { once: true });
  try {
    const game = await api("POST", "/api/games", choices);
    location.assign(`/games/${game.id}`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    wake();
  }
}
