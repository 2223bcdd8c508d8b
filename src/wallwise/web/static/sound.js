/** The site's few sounds, synthesised so that there are no files to fetch. */

import { store, stored } from "./storage.js";

/** @typedef {"start" | "warning" | "move"} Sound */
/** @typedef {{hertz: number, at: number, seconds: number, volume: number}} Note */

const MUTED_KEY = "wallwise.muted";
const SILENT = 0.0001;

/** @type {Record<Sound, Note[]>} */
const SOUNDS = {
  start: [
    { hertz: 523, at: 0, seconds: 0.18, volume: 0.25 },
    { hertz: 659, at: 0.12, seconds: 0.18, volume: 0.25 },
    { hertz: 784, at: 0.24, seconds: 0.35, volume: 0.25 },
  ],
  warning: [
    { hertz: 880, at: 0, seconds: 0.12, volume: 0.2 },
    { hertz: 880, at: 0.18, seconds: 0.12, volume: 0.2 },
  ],
  move: [{ hertz: 330, at: 0, seconds: 0.08, volume: 0.18 }],
};

/** @type {AudioContext | null} */
let audio = null;
let muted = Boolean(stored(MUTED_KEY));

export function isMuted() {
  return muted;
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  store(MUTED_KEY, Number(value));
}

/**
 * Play a sound, unless muted or the browser allows none yet.
 * @param {Sound} sound
 * @returns {number} How long it lasts, in milliseconds: 0 when nothing plays.
 */
export function play(sound) {
  // Some browsers carry a gesture over from the page that led here.
  if (!audio && navigator.userActivation?.hasBeenActive) unlock();
  if (muted || !audio) return 0;
  const notes = SOUNDS[sound];
  for (const note of notes) strike(audio, note);
  return 1000 * Math.max(...notes.map((note) => note.at + note.seconds));
}

/** @param {AudioContext} context @param {Note} note */
function strike(context, { hertz, at, seconds, volume }) {
  const start = context.currentTime + at;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  tone.connect(fade).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** Browsers start audio only after a gesture, and suspend it when a phone sleeps. */
function unlock() {
  if (muted) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => navigator.userActivation?.hasBeenActive !== false && unlock());
}
