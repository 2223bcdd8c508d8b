/**
 * JSON in localStorage, which may be full, damaged or turned off. Pages work without it.
 *
 * Preferences are the device's. Saves are a player's: each player who uses this browser has a
 * numbered drawer of keys, and `ownKey` names a key in it.
 */

import { playerId } from "./identity.js";

/** Lists the players' ids, in the order of their drawers. */
const OWNERS = "wallwise.players";
/** How the names of saves begin. The first drawer has no number, so preferences lie among them. */
const SAVES = ["lights", "daily.", "finish.", "maker.", "walls.lessons"];

/** @param {string} key @returns {any} null unless something readable is stored */
export function stored(key) {
  try {
    return JSON.parse(localStorage[key]);
  } catch {
    return null;
  }
}

/**
 * Says whether storage took it.
 * @param {string} key
 * @param {unknown} value `undefined` removes the key.
 */
export function store(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** The key under which the page's player saves something. @param {string} name */
export function ownKey(name) {
  const drawer = ownDrawer();
  return drawer === 0 ? `wallwise.${name}` : `wallwise.${drawer}.${name}`;
}

/** The keys of such saves in every other drawer. @param {string} prefix */
export function otherPlayersKeys(prefix) {
  const own = ownKey(prefix);
  return storedKeys("wallwise.").filter(
    (key) => key.replace(/^wallwise\.(\d+\.)?/, "").startsWith(prefix) && !key.startsWith(own),
  );
}

/** Empties the drawer of the page's player, who has been deleted. */
export function forgetSaves() {
  for (const key of SAVES.map(ownKey).flatMap(storedKeys)) store(key, undefined);
}

/** A visitor uses the first free drawer, and the next new player takes it with what is in it. */
function ownDrawer() {
  const listed = stored(OWNERS);
  const owners = Array.isArray(listed) ? listed : [];
  const id = playerId();
  if (id === null) return owners.length;
  if (!owners.includes(id)) {
    owners.push(id);
    store(OWNERS, owners);
  }
  return owners.indexOf(id);
}

// A player may come and go without this page saving anything.
addEventListener("pagehide", ownDrawer);
