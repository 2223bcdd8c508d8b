/** The time until the next daily. Only its length comes from this device's clock. */

import { byId } from "../../../web/static/dom.js";

let timer = 0;

/** @param {number} leftMs */
export function startCountdown(leftMs) {
  const end = Date.now() + leftMs;
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    byId("countdown").textContent = parts
      .map((part) => String(Math.floor(part)).padStart(2, "0"))
      .join(":");
    byId("next-waiting").hidden = seconds === 0;
    byId("next-ready").hidden = seconds > 0;
    if (seconds > 0) timer = setTimeout(tick, 1000);
  };
  clearTimeout(timer);
  tick();
}
