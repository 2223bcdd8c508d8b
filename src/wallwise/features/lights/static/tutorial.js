/** How far the tutorial has come. Loading this tells the site, if it does not know yet. */

import { lessonProgress } from "../../lessons/static/progress.js";
import { savedLesson, saveLesson } from "./save.js";

const progress = lessonProgress("lights");

/** @param {number} lesson */
export function noteLesson(lesson) {
  saveLesson(lesson);
  if (!progress.isDone(`lights-${lesson}`)) progress.noteDone(`lights-${lesson}`);
}

if (savedLesson()) noteLesson(savedLesson());
