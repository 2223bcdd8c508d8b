/** Levels going in and out. The server alone reads and writes level files and codes. */

import { ApiError } from "../../site/api.js";
import { html } from "../../site/dom.js";

/**
 * @import { Level } from "../level.js"
 * @typedef {{code: string, level: Level, file: string}} Spellings
 */

const MAX_FILE_BYTES = 1_000_000;

/** @param {Blob} content A level file, a code or a link. @returns {Promise<Spellings>} */
export async function read(content) {
  if (content.size > MAX_FILE_BYTES) {
    throw new ApiError("invalid_level", "That is larger than the limit of 1 MB.", 0);
  }
  // Not `api`, which sends JSON: a file's bytes go as they are.
  const response = await fetch("/api/lights/read", { method: "POST", body: content }).catch(
    () => null,
  );
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const message = answer?.message ?? "The site can't be reached. Check your connection.";
  throw new ApiError(answer?.error ?? "offline", message, response?.status ?? 0);
}

/** @param {Level} level */
export function spell(level) {
  return read(new Blob([JSON.stringify({ format: 1, ...level })]));
}

/** @param {string} title @param {string} text */
export function download(title, text) {
  const name = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "level";
  const href = `data:application/json,${encodeURIComponent(text)}`;
  html("a", { href, download: `${name}.json` }).click();
}

/** The words of a refusal. Any other error is a fault, and goes on. @param {unknown} error */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}
