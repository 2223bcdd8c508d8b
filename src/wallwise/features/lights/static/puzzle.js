/** The whole play screen of templates/play.html: save, controls, help and result. */

import { announce } from "../../../web/static/announce.js";
import { byId } from "../../../web/static/dom.js";
import { share } from "../../../web/static/share.js";
import { tr } from "../../../web/static/words.js";
import { LightsBoard } from "./board/board.js";
import { describeHelp, describeResult } from "./board/describe.js";
import { throwConfetti } from "./confetti.js";
import { connectControls } from "./controls.js";
import { offerHints } from "./hints.js";
import { Pencil } from "./pencil/pencil.js";
import { Play } from "./play.js";
import { forgetOldHelp, savedHelp, savedPuzzle, saveHelp, savePuzzle, together } from "./save.js";
import { whenSavesMayHaveChanged } from "./shown-again.js";
import { offerSolution } from "./solution.js";

/**
 * @import { Level } from "./board/level.js"
 * @import { Help } from "./save.js"
 * @typedef {object} Puzzle
 * @property {string} code
 * @property {string} board The same for every copy of the level, even one that is turned.
 * @property {string} name
 * @property {Level} level
 * @property {string | null} [saveKey] Keeps a save apart from that of the level's link;
 *   null saves nothing.
 * @property {string} [advice] What the status line says before the first move.
 * @property {boolean} [unaided] As in the template: no hint, no solution, no link and no copy.
 * @property {(kind: keyof Help) => unknown} [onHelp] Called each time help is given.
 * @property {(result: {moves: string} & Help) => unknown} [onSolved] Called when the player walks
 *   out on this page.
 * @property {(result: {moves: string} & Help) => unknown} [onResultShown] A saved one too.
 * @property {() => unknown} [onStep] Called at each move that is made on this page.
 */

/** @param {Puzzle} puzzle */
export function openPuzzle(puzzle) {
  const { code, board, name, level, saveKey, advice, unaided, onHelp, onSolved } = puzzle;
  const isSaved = saveKey !== null;
  const load = () => (isSaved ? savedPuzzle(code, saveKey) : undefined);
  /** The save as this page last saw it. */
  let saved = load();
  const play = new Play(level, saved?.moves);
  const pencil = new Pencil(level, saved?.marks);
  let help = together();
  // Looking at the solution after walking out does not change the result.
  let solvedWith = play.walk.escaped ? together(saved?.solvedWith) : undefined;

  /** Another tab may have taken some, and its day may have passed. */
  function allHelp() {
    if (!isSaved) return help;
    if (forgetOldHelp(code, board)) help = together();
    return together(help, savedHelp(code, board));
  }

  function show() {
    showResult(play, solvedWith);
    if (solvedWith) puzzle.onResultShown?.({ moves: play.walk.moves, ...solvedWith });
  }

  function showAndSave() {
    show();
    if (!isSaved) return;
    const { moves, escaped } = play.walk;
    const marks = pencil.isBlank ? undefined : pencil.marks;
    savePuzzle({
      code,
      key: saveKey,
      name,
      moves,
      marks,
      solved: escaped,
      help: allHelp(),
      solvedWith,
    });
    saved = load();
  }

  /** Tabs on one puzzle show the same walk, so that none writes an old one over a newer. */
  function followOtherTabs() {
    const latest = load();
    if (!latest) return;
    const seen = saved;
    saved = latest;
    if (JSON.stringify(latest.marks) !== JSON.stringify(seen?.marks)) pencil.load(latest.marks);
    if (latest.moves !== seen?.moves) play.load(latest.moves);
  }

  /** Counts help that was taken, here or elsewhere. @param {Partial<Help>} taken */
  function countHelp(taken) {
    if (!taken.hint && !taken.solution) return;
    followOtherTabs();
    help = together(allHelp(), taken);
    showAndSave();
  }

  /**
   * The site knows of help before a walk out that this page may not.
   * @param {Partial<Help>} taken
   * @param {string} moves
   */
  function amendResult(taken, moves) {
    if (!taken.hint && !taken.solution) return;
    followOtherTabs();
    if (!solvedWith || moves !== play.walk.moves) return;
    solvedWith = together(solvedWith, taken);
    showAndSave();
  }

  /** @param {keyof Help} kind */
  function noteHelp(kind) {
    if (isSaved) saveHelp(board, kind);
    countHelp({ [kind]: true });
    onHelp?.(kind);
  }

  connectControls(play, pencil, advice);
  byId("open-menu").addEventListener("click", () => byId("menu", HTMLDialogElement).showModal());
  if (!unaided) {
    offerHints(play, code, () => noteHelp("hint"));
    offerSolution(play, code, () => noteHelp("solution"));
    offerLinks(code);
  }
  showAndSave();
  whenSavesMayHaveChanged(followOtherTabs);
  pencil.onEdit(showAndSave);

  play.listen((walk, event) => {
    if (event.type === "bump") return;
    if (event.type === "move") puzzle.onStep?.();
    // The result's buttons are about to go, and would take the focus with them.
    if (byId("result-actions").contains(document.activeElement)) byId("board").focus();
    if (event.type === "load") {
      solvedWith = walk.escaped ? together(saved?.solvedWith) : undefined;
      return show();
    }
    solvedWith = walk.escaped ? allHelp() : undefined;
    showAndSave();
    if (!solvedWith) return;
    celebrate(level);
    onSolved?.({ moves: walk.moves, ...solvedWith });
  });

  return { countHelp, amendResult, walk: () => play.walk };
}

/** @param {Play} play @param {Help | undefined} solvedWith */
function showResult({ walk: { level, moves } }, solvedWith) {
  byId("game").classList.toggle("solved", Boolean(solvedWith));
  if (!solvedWith) return;
  const perfect = moves.length === level.par && !solvedWith.hint && !solvedWith.solution;
  byId("result-title").textContent = perfect ? tr("Perfect!") : tr("You’re out!");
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
function offerLinks(code) {
  byId("edit-copy", HTMLAnchorElement).href = `/lights/maker?from=${code}`;
  byId("share-link").addEventListener("click", () => share({ url: location.href }));
}
