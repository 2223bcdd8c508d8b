/** A level of a race that is over: an ordinary puzzle, which begins with the walk made in the race. */

import { pageData } from "../../../../web/static/dom.js";
import { openPuzzle } from "../../../lights/static/puzzle.js";

openPuzzle(pageData());
