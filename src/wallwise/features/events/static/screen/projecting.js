/** What a page needs that stays up on a projector for an hour. */

/** @param {HTMLElement} button */
export function offerFullScreen(button) {
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
}

/** Keeps the display from going dark. Plain HTTP can't, and a low battery may refuse. */
export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", ask);
  ask();
}
