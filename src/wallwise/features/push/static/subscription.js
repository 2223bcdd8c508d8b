/**
 * This browser's subscription. The browser and the site each hold a half, and either can lose it,
 * so it counts as on only when both have just been asked.
 */

import { ApiError, api } from "../../../web/static/api.js";
import { browserPlayer, playerId } from "../../../web/static/identity.js";
import { store, stored } from "../../../web/static/storage.js";
import { LOCALE, tr } from "../../../web/static/words.js";
import { isSupported, obstacle } from "./obstacle.js";

/** Holds what the site was last told. each-page.js looks for it too. */
const TOLD = "wallwise.push";
const PATH = "/api/me/push";
const QUIET = { quiet: true };
/** A browser that cannot reach its push service may never answer. */
const PATIENCE_MS = 20_000;

/** Brings the halves into agreement. @returns {Promise<boolean>} whether it is on */
export async function isOn() {
  return isSupported() && alone(reconcile);
}

/** Asks the site nothing unless the player, the language or the endpoint has changed. */
export async function keepTrue() {
  if (!isSupported()) return;
  const held = await heldByBrowser();
  if (JSON.stringify(stored(TOLD)) !== JSON.stringify(held && facts(held))) await isOn();
}

/** Call it straight from a tap, or the browser will not ask for permission. */
export async function switchOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(obstacle() ?? tr("Notifications stay off until you allow them."));
  }
  await alone(async () => {
    /** @type {Api.PushView} */
    const { key } = await api("GET", PATH);
    const held = await subscribe(key);
    // If only the answer was lost, the site will learn from the service that this is gone.
    await tell(held).catch(async (error) => {
      await drop(held);
      throw error;
    });
  });
}

export function switchOff() {
  return alone(async () => {
    await api("DELETE", PATH);
    await drop(await heldByBrowser());
  });
}

/** @param {(about: string) => boolean} [isStale] */
export async function closeNotifications(isStale = () => true) {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) {
    if (isStale(shown.data?.about)) shown.close();
  }
}

async function reconcile() {
  const held = await heldByBrowser();
  if (browserPlayer() === null) return drop(held);
  /** @type {Api.PushView} */
  const site = await api("GET", PATH, undefined, QUIET);
  const told = stored(TOLD);
  const newcomer = told !== null && told.player !== playerId();
  if (newcomer) await closeNotifications();
  if (held && keyOf(held) === site.key && (site.endpoint || newcomer)) {
    const known = site.endpoint === held.endpoint && told?.language === LOCALE && !newcomer;
    if (known) return true;
    return tell(held, QUIET).catch(async (error) => {
      // Refused, it would stay with the player who left. Other failures get another try.
      if (error instanceof ApiError && [400, 409].includes(error.status) && !error.signedOut) {
        return drop(held);
      }
      throw error;
    });
  }
  if (site.endpoint) await api("DELETE", PATH, undefined, QUIET);
  return drop(held);
}

/** @param {string} key */
async function subscribe(key) {
  const attempt = async () => {
    await navigator.serviceWorker.register("/service-worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    // One that is left over may be dead, or made for another key.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  };
  /** @type {Promise<never>} */
  const tooLong = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([attempt(), tooLong]).catch(() => {
    throw new Error(
      tr("The browser couldn't reach its push service. It may be switched off in its settings."),
    );
  });
}

/**
 * @param {PushSubscription} held
 * @param {import("../../../web/static/api.js").Options} [options]
 */
async function tell(held, options) {
  await api("PUT", PATH, held.toJSON(), options);
  store(TOLD, facts(held));
  return true;
}

/** @param {PushSubscription | null} held */
async function drop(held) {
  // It can fail while offline, and the site has stopped sending either way.
  await held?.unsubscribe().catch(() => {});
  if (held || stored(TOLD)) await closeNotifications();
  store(TOLD, undefined);
  return false;
}

async function heldByBrowser() {
  if (Notification.permission !== "granted") return null;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** @param {PushSubscription} held */
function facts({ endpoint }) {
  return { player: playerId(), language: LOCALE, endpoint };
}

/** In base64url, as the site gives it. @param {PushSubscription} held */
function keyOf({ options }) {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * One change at a time, across all tabs.
 * @template T
 * @param {() => Promise<T>} change
 * @returns {Promise<T>}
 */
async function alone(change) {
  return await navigator.locks.request("push", change);
}
