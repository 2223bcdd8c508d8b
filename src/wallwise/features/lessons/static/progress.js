/** Which lessons are done: kept in the browser, and on the site too once there is a player. */

import { api, isKnown } from "../../../web/static/api.js";
import { ownKey, store, stored } from "../../../web/static/storage.js";

/** @param {"walls" | "lights"} game */
export function lessonProgress(game) {
  const key = () => ownKey(`${game}.lessons`);
  /** Also holds them where the browser stores nothing. */
  const known = new Set(read().done);

  /** @param {string} name */
  const isDone = (name) => known.has(name);

  /** @param {string[]} names that the site has */
  function noteKept(names) {
    for (const name of names) known.add(name);
  }

  /** @param {string} name */
  function noteDone(name) {
    known.add(name);
    save({ sent: false });
    send();
  }

  async function send() {
    const { done, sent } = read();
    noteKept(done);
    if (sent || known.size === 0 || !isKnown()) return;
    try {
      const names = [...known];
      const options = { quiet: true, keepalive: true };
      const kept = (await api("POST", "/api/me/lessons", { game, done: names }, options)).done;
      // A lesson that was done meanwhile has a call of its own.
      const complete = read().done.every((name) => names.includes(name));
      noteKept(kept);
      if (complete) save({ sent: true });
    } catch {
      // They stay in the browser, and go with the next lesson or the next visit.
    }
  }

  /** @returns {{done: string[], sent: boolean}} */
  function read() {
    const { done, sent } = stored(key()) ?? {};
    const names = Array.isArray(done) ? done.filter((name) => typeof name === "string") : [];
    return { done: names, sent: sent === true };
  }

  /** @param {{sent: boolean}} state */
  function save({ sent }) {
    noteKept(read().done);
    store(key(), { version: 1, done: [...known], sent });
  }

  send();
  document.addEventListener("wallwise:player", send);
  addEventListener("online", send);
  return { isDone, noteKept, noteDone };
}
