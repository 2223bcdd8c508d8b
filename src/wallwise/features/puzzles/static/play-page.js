/** The page that plays one level. */

import { byId, pageData } from "../../../web/static/dom.js";
import { openScoredPuzzle } from "../../results/static/scored-puzzle.js";
import { fetchAhead } from "./next-puzzle.js";

const puzzle = pageData();
// The address is what gets shared, so drop whatever a chat app added to it.
history.replaceState(null, "", `/lights/play/${puzzle.code}`);
openScoredPuzzle(puzzle);
fetchAhead(/** @type {HTMLAnchorElement} */ (byId("next-puzzle")));
