/** A button that switches push on or off, for the profile's card and the invitation alike. */

import { obstacle } from "./obstacle.js";
import { isOn, switchOff, switchOn } from "./subscription.js";

/**
 * @typedef {object} State
 * @property {boolean | null} on null when it could not be found out
 * @property {string | null} obstacle
 * @property {string} problem why the last try failed
 * @property {boolean} tapped whether a tap brought this about
 */

/**
 * @param {HTMLElement} button
 * @param {(state: State) => void} show
 */
export function pushSwitch(button, show) {
  /** @type {boolean | null} */
  let on = null;
  let problem = "";
  const isBusy = () => button.hasAttribute("aria-disabled");

  /** @param {boolean} tapped */
  function draw(tapped) {
    const reason = obstacle();
    show({ on, obstacle: reason, problem: reason ? "" : problem, tapped });
  }

  async function refresh() {
    if (document.hidden || isBusy()) return;
    try {
      const found = await isOn();
      if (found !== on) problem = "";
      on = found;
    } catch (error) {
      if (on === null) problem = /** @type {Error} */ (error).message;
    }
    if (!isBusy()) draw(false);
  }

  button.addEventListener("click", async () => {
    if (isBusy()) return;
    button.setAttribute("aria-disabled", "true");
    const wanted = !on;
    try {
      await (wanted ? switchOn() : switchOff());
      [on, problem] = [wanted, ""];
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    button.removeAttribute("aria-disabled");
    draw(true);
  });

  // Another tab, or the browser's settings, may have changed it meanwhile.
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  addEventListener("storage", ({ key }) => key === "wallwise.push" && refresh());
  refresh();
}
