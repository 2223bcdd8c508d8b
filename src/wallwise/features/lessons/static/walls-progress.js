/** The Walls lessons that are done. Loading this sends those that the site does not have. */

import { lessonProgress } from "./progress.js";

export const { isDone, noteKept, noteDone } = lessonProgress("walls");
