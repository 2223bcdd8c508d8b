/** Levels going in and out. The server alone reads and writes level files and codes. */

import { ApiError, api } from "../../site/api.js";
import { html } from "../../site/dom.js";
import { MAX_FILE_BYTES } from "./limits.js";

/**
 * @import { Level } from "../level.js"
 * @typedef {{code: string, level: Level, file: string}} Spellings
 */

/** @param {Blob} content A level file, a code or a link. @returns {Promise<Spellings>} */
export async function read(content) {
  if (content.size > MAX_FILE_BYTES) {
    throw new ApiError(
      "invalid_level",
      `That is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.`,
      0,
    );
  }
  return api("POST", "/api/lights/read", content);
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
