/** Giving the projector's page the whole display. */

/** @param {HTMLElement} button */
export function offerFullScreen(button) {
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
}
