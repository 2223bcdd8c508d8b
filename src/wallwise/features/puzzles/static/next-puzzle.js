/** Fetches the next puzzle while this one is played, so that its link leads straight to it. */

import { ApiError, api } from "../../../web/static/api.js";
import { saveOptions } from "../../lights/static/save.js";

/** @param {HTMLAnchorElement} link to the page that makes a puzzle, which stays the fallback */
export function fetchAhead(link) {
  const fallback = link.href;
  const asked = new URL(fallback).searchParams;
  const [rows, columns] = String(asked.get("size")).split("x").map(Number);
  const options = { rows, columns, difficulty: String(asked.get("difficulty")) };

  async function fetchNext() {
    link.href = fallback;
    try {
      const { code } = await api("POST", "/api/lights/levels", options, { quiet: true });
      link.href = `/lights/play/${code}`;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  link.addEventListener("click", () => saveOptions(options));
  // A player who comes Back has already seen the puzzle that was fetched.
  addEventListener("pageshow", ({ persisted }) => persisted && fetchNext());
  fetchNext();
}
