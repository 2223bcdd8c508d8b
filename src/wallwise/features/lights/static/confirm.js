/** A button that acts only on a second tap. */

export const SECOND_TAP_SECONDS = 3;

/**
 * While it waits for that tap, the button has the class `armed`.
 * @param {HTMLElement} button
 * @param {{onArm: () => void, onConfirm: () => void}} handlers
 * @returns {() => void} Forgets a first tap.
 */
export function onSecondTap(button, { onArm, onConfirm }) {
  let timer = 0;
  const disarm = () => {
    clearTimeout(timer);
    button.classList.remove("armed");
  };
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") === "true") return;
    if (button.classList.toggle("armed")) {
      timer = setTimeout(disarm, 1000 * SECOND_TAP_SECONDS);
      onArm();
    } else {
      disarm();
      onConfirm();
    }
  });
  return disarm;
}
