/** Levels going in and out. The server alone reads and writes level files and codes. */

import { ApiError, api } from "../../../web/static/api.js";
import { html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { MAX_FILE_BYTES } from "./limits.js";

/**
 * @import { Level } from "../../lights/static/board/level.js"
 * @typedef {Api.ReadLevel} Spellings
 */

/** @param {Blob} content A level file, a code or a link. @returns {Promise<Spellings>} */
export async function read(content) {
  const problem = problemOf(content);
  if (problem) throw new ApiError("invalid_level", problem, 0);
  return api("POST", "/api/lights/read", content);
}

/** What is plain without sending it. @param {Blob} content */
function problemOf({ type, size }) {
  if (type.startsWith("image/")) {
    return tr(
      "That is a picture, not a level. Import the level’s link, its code or its .json file.",
    );
  }
  const most = MAX_FILE_BYTES / 1e6;
  return size > MAX_FILE_BYTES && tr("That is larger than the limit of {most} MB.", { most });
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
