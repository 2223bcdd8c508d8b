/** Keeping a screen on: a projector's, or a phone's that would sleep through its first move. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** Plain HTTP has no such lock, and a low battery refuses it. @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (awake && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser takes the lock away from a hidden page.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
