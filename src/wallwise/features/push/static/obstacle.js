/** Why push cannot work here, in words that say what to do about it. */

import { tr } from "../../../web/static/words.js";

export function isSupported() {
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

/** @returns {string | null} */
export function obstacle() {
  if (!isSecureContext) {
    return tr("Notifications can't work here: browsers allow them only on sites with HTTPS.");
  }
  if (!isSupported()) {
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0
      ? tr(
          "On an iPhone or iPad, notifications work only in the installed app. Tap Share, then Add to Home Screen, and sign in there.",
        )
      : tr("This browser can't get notifications. A private window often can't.");
  }
  if (Notification.permission === "denied") {
    return tr("Notifications are blocked for this site. Allow them in the browser's settings.");
  }
  return null;
}
