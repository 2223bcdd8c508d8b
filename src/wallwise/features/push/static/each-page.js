/** Where push is on, it follows whoever is signed in. Elsewhere this loads nothing. */

import { stored } from "../../../web/static/storage.js";

// What fails here is tried again by the next page.
const withPush = (/** @type {(push: typeof import("./subscription.js")) => unknown} */ use) =>
  stored("wallwise.push") && import("./subscription.js").then(use).catch(() => {});

addEventListener("pageshow", () => withPush((push) => push.keepTrue()));

// A call that was answered, here or on another device, leaves the notifications too.
document.addEventListener("wallwise:inbox", (event) => {
  /** @type {{about: string}[]} */
  const calls = /** @type {CustomEvent} */ (event).detail.calls;
  withPush((push) => push.closeNotifications((tag) => calls.every(({ about }) => about !== tag)));
});
