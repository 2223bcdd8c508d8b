/** One lesson of the tutorial. It always opens unplayed; only having solved it is saved. */

import { pageData } from "../../../web/static/dom.js";
import { openPuzzle } from "./puzzle.js";
import { noteLesson } from "./tutorial.js";

const { lesson, ...puzzle } = pageData();
openPuzzle({ ...puzzle, saveKey: null, advice: "", onSolved: () => noteLesson(lesson) });
