/** The streak's flame. Each look has a shape of its own, so none is told by colour alone. */

import { svg } from "../../../web/static/dom.js";
import { trc } from "../../../web/static/words.js";

const SPARK = "M24 14c2 7 10 11 10 20a10 10 0 0 1-20 0c0-8 8-11 10-20z";
const FLAME =
  "M24 6c2 9 13 14 13 26 0 7-6 12-13 12s-13-5-13-12c0-4 2-8 4-11 1 3 2 4 4 5-1-8 1-14 5-20z";
const BLAZE =
  "M24 3c5 6 7 11 7 17 3-1 5-4 6-7 2 6 3 11 3 16 0 9-7 15-16 15S8 38 8 29c0-5 1-10 3-16 1 3 3 6 6 7 0-6 2-11 7-17z";
const WILDFIRE = "M24 2l5 14 7-8 1 15 8-4c0 15-7 25-21 25S3 34 3 19l8 4 1-15 7 8z";
const PHOENIX =
  "M24 5c4 6 6 12 5 19 7-2 13-7 17-14 1 7-1 12-4 16l3 1c-2 5-5 7-9 8-2 6-6 9-12 9s-10-3-12-9c-4-1-7-3-9-8l3-1C3 22 1 17 2 10c4 7 10 12 17 14-1-7 1-13 5-19z";
const DROP = "M24 28c1 4 5 5 5 9a5 5 0 0 1-10 0c0-4 4-5 5-9z";
const DIAMOND = "M24 23l7 9-7 10-7-10z";
const STAR = "M24 22l3 6 6 1-4 5 1 6-6-3-6 3 1-6-4-5 6-1z";
const SPARKS = "M7 6l2 4-2 4-2-4zM41 4l2 4-2 4-2-4zM43 33l2 3-2 3-2-3zM5 32l2 3-2 3-2-3z";
const CROWN = "M14 12L12 2l7 4 5-5 5 5 7-4-2 10z";
const SUN =
  "M24 15c3 2 5 5 5 8l5-5c2 4 3 8 3 13 0 8-6 14-13 14s-13-6-13-14c0-5 1-9 3-13l5 5c0-3 2-6 5-8z";

/** In the order of `streak.look`. */
export const LOOKS = [
  { name: trc("flame", "Spark"), body: SPARK, core: DROP, trim: "" },
  { name: trc("flame", "Flame"), body: FLAME, core: DROP, trim: "" },
  { name: trc("flame", "Blaze"), body: BLAZE, core: DROP, trim: "" },
  { name: trc("flame", "Wildfire"), body: WILDFIRE, core: DIAMOND, trim: "" },
  { name: trc("flame", "Starfire"), body: FLAME, core: STAR, trim: SPARKS },
  { name: trc("flame", "Phoenix"), body: PHOENIX, core: DIAMOND, trim: "" },
  { name: trc("flame", "Eternal"), body: SUN, core: STAR, trim: CROWN },
];

/**
 * @param {number} look
 * @param {boolean} lit an unlit flame is a grey outline
 */
export function flame(look, lit) {
  const { body, core, trim } = LOOKS[look];
  const parts = Object.entries({ body, core, trim }).filter(([, d]) => d);
  return svg(
    "svg",
    {
      class: "flame",
      viewBox: "0 0 48 48",
      "data-look": look,
      "data-lit": lit,
      "aria-hidden": "true",
    },
    ...parts.map(([part, d]) => svg("path", { class: part, d })),
  );
}
