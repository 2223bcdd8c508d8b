/** The Lights hub does not lead to a gallery that is off. */

import { isSwitchedOff } from "./switch.js";

isSwitchedOff().then((off) => off && document.querySelector('[href="/lights/gallery"]')?.remove());
