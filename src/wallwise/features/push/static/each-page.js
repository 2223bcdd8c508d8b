/** Where push is on, it follows whoever is signed in. Elsewhere this loads nothing. */

import { stored } from "../../../web/static/storage.js";

addEventListener("pageshow", () => withPush((push) => push.keepTrue()));

// A call that was answered, here or on another device, leaves the notifications too.
document.addEventListener("wallwise:inbox", (event) => {
  /** @type {Api.InboxView} */
  const { calls } = /** @type {CustomEvent} */ (event).detail;
  const standing = calls.map((call) => call.about);
  withPush((push) => push.closeNotifications((about) => !standing.includes(about)));
});

/** @param {(push: typeof import("./subscription.js")) => Promise<void>} use */
function withPush(use) {
  if (!stored("wallwise.push")) return;
  // What fails here is tried again by the next page.
  import("./subscription.js").then(use).catch(() => {});
}
