/** How large a level may be, as the server states it. */

import { pageData } from "../../../web/static/dom.js";

/** @type {Record<string, number>} */
const limits = pageData().limits;

export const MIN_SIZE = limits.min_size;
export const MAX_SIZE = limits.max_size;
export const MAX_GATES = limits.gates;
export const MAX_NEEDED = limits.needed;
export const MAX_TITLE_LENGTH = limits.title_length;
export const MAX_FILE_BYTES = limits.file_bytes;
