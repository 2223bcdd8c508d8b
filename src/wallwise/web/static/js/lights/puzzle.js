/** The whole play screen of templates/lights/play.html: save, controls, help and result. */

import { announce } from "../site/announce.js";
import { byId } from "../site/dom.js";
import { share } from "../site/share.js";
import { LightsBoard } from "./board.js";
import { throwConfetti } from "./confetti.js";
import { connectControls } from "./controls.js";
import { describeHelp, describeResult } from "./describe.js";
import { offerHints } from "./hints.js";
import { Play } from "./play.js";
import { savedHelp, savedPuzzle, savePuzzle } from "./save.js";
import { offerSolution } from "./solution.js";

/**
 * @import { Level } from "./level.js"
 * @import { Help } from "./save.js"
 * @typedef {object} Puzzle
 * @property {string} code
 * @property {string} name
 * @property {Level} level
 * @property {string | null} [saveKey] Keeps a save apart from that of the level's link;
 *   null saves nothing.
 * @property {Partial<Help>} [help] Help that was taken elsewhere.
 * @property {string} [advice] What the status line says before the first move.
 * @property {(kind: keyof Help) => unknown} [onHelp] Called each time help is given.
 * @property {(result: {moves: string} & Help) => unknown} [onSolved] Called when the player walks
 *   out, and on opening a save that is solved.
 */

/** @param {Puzzle} puzzle */
export function openPuzzle({ code, name, level, saveKey, help: seed, advice, onHelp, onSolved }) {
  const saved = saveKey === null ? undefined : savedPuzzle(code, saveKey);
  const play = new Play(level, saved?.moves);
  let help = together(seed, savedHelp(code));
  // Looking at the solution after walking out does not change the result.
  let solvedWith = play.walk.escaped ? together(saved?.solvedWith ?? seed) : undefined;

  function save() {
    if (saveKey === null) return;
    const { moves, escaped } = play.walk;
    help = together(help, savedHelp(code)); // another tab may have taken some
    savePuzzle({ code, key: saveKey, name, moves, solved: escaped, help, solvedWith });
  }

  /** @param {keyof Help} kind */
  function noteHelp(kind) {
    help = { ...help, [kind]: true };
    save();
    onHelp?.(kind);
  }

  connectControls(play, advice);
  offerHints(play, code, () => noteHelp("hint"));
  offerSolution(level, code, () => noteHelp("solution"));
  connectMenu(code);
  showResult(play, solvedWith);
  save();

  play.listen((walk, event) => {
    if (event.type === "bump") return;
    // The result's buttons are about to go, and would take the focus with them.
    if (byId("result-actions").contains(document.activeElement)) byId("board").focus();
    solvedWith = walk.escaped ? together(help, savedHelp(code)) : undefined;
    showResult(play, solvedWith);
    save();
    if (!solvedWith) return;
    celebrate(level);
    onSolved?.({ moves: walk.moves, ...solvedWith });
  });

  // Later, so that the caller already holds the Play.
  const earlier = solvedWith && { moves: play.walk.moves, ...solvedWith };
  if (earlier) queueMicrotask(() => onSolved?.(earlier));
  return play;
}

/** @param {...(Partial<Help> | undefined)} helps @returns {Help} */
function together(...helps) {
  return {
    hint: helps.some((help) => help?.hint),
    solution: helps.some((help) => help?.solution),
  };
}

/** @param {Play} play @param {Help | undefined} solvedWith */
function showResult({ walk: { level, moves } }, solvedWith) {
  byId("game").classList.toggle("solved", Boolean(solvedWith));
  if (!solvedWith) return;
  const perfect = moves.length === level.par && !solvedWith.hint && !solvedWith.solution;
  byId("result-title").textContent = perfect ? "Perfect!" : "You’re out!";
  byId("result-text").textContent =
    `${describeResult(moves.length, level.par)}\n${describeHelp(solvedWith)}`;
}

/** @param {Level} level */
function celebrate(level) {
  announce(byId("result-text").textContent ?? "");
  throwConfetti(byId("board", LightsBoard), level.colors);
  const next = byId("result-actions").querySelector(".primary");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {string} code */
function connectMenu(code) {
  const menu = byId("menu", HTMLDialogElement);
  byId("open-menu").addEventListener("click", () => menu.showModal());
  byId("edit-copy", HTMLAnchorElement).href = `/lights/maker?from=${code}`;
  byId("share-link").addEventListener("click", () => share({ url: location.href }));
}
