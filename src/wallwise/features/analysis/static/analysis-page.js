/** The analysis board: one board, on which lines are tried or a position is set up. */

import { announce, toast } from "../../../web/static/announce.js";
import { byId, html, pageData, wireButtons, write } from "../../../web/static/dom.js";
import { canShare, copy, share } from "../../../web/static/share.js";
import { tr } from "../../../web/static/words.js";
import { WallsBoard } from "../../games/static/board/board.js";
import { drawWallControls, wireWallControls } from "../../games/static/board/wall-controls.js";
import { modeTitle } from "../../games/static/words.js";
import { drawable, layout, opening, setupOf, textOf } from "./boards.js";
import { offerText, wireDialogs } from "./editor/dialogs.js";
import { Draft } from "./editor/draft.js";
import { EditorView, labelWallButton } from "./editor/editor-view.js";
import { listenForGrips } from "./editor/grip.js";
import { Lines } from "./lines.js";
import { LinesView } from "./lines-view.js";
import { advance, fragmentOf, keep, linkedPlace, retreat } from "./link.js";
import { wirePlayOn } from "./play-on.js";
import { latest, spoken } from "./words.js";

const USUAL = textOf(opening("duel"));

/** @type {{link: string, reach: string}} */
const { link, reach } = pageData();
const board = byId("board", WallsBoard);
const menu = byId("menu", HTMLDialogElement);
const listedMove = byId("listed-move", HTMLSelectElement);
const lines = new Lines({ changed: draw, moved, answered, failed: toast, illegal: mend });
const draft = new Draft({ changed: draw, edited: drawAndKeep, judged });
const linesView = new LinesView(lines, board);
const editorView = new EditorView(draft, board);

let editing = false;
/** The seat at the bottom. */
let side = 0;
let laidOut = "";

const view = () => (editing ? editorView : linesView);
const place = () => ({ ...lines.tried, side, draft: editing ? editorView.text : null });

byId("replay").dataset.in = "lines";
wireWallControls(board);
wireDialogs(draft);
wirePlayOn(lines);
listenForGrips(board, { active: () => editing, take: (tool) => draft.take(tool) });
wireButtons({
  "set-up": startEditing,
  done: finishEditing,
  cancel: discard,
  share: () => (canShare() && reach !== "this_computer" ? share({ url: url() }) : copyLink()),
  "open-menu": openMenu,
  "copy-link": () => fromMenu(copyLink),
  "copy-position": () => fromMenu(() => copy(view().text, tr("Position copied"))),
  "paste-position": () => fromMenu(paste),
  "turn-board": () => fromMenu(turnBoard),
  "play-listed": () => fromMenu(() => board.choose(listedMove.value)),
});
for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
board.on("move", (move) => view().choose(move));
board.on("refuse", (move) => view().refuse(move));
board.on("aim", (aim) => {
  if (board.held) announce(view().aimText(aim));
  view().drawNote();
  drawWallInHand();
});
addEventListener("hashchange", openLink);
openLink();

function openLink() {
  const linked = linkedPlace(USUAL);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  [editing, side] = [false, linked.side];
  if (linked.draft !== null) edit(linked.draft);
  lines.open(linked);
}

/** @param {string} text what the board cannot show waits in the text's dialog, with its cause */
function edit(text) {
  const setup = drawable(text);
  editing = true;
  draft.open(setup ?? opening("duel"));
  draw();
  if (!setup) offerText(text, { check: true });
}

/** @param {string} text of a link's position, which is not legal */
function mend(text) {
  if (!editing) edit(text);
}

function startEditing() {
  edit(lines.position);
  advance(place());
}

async function finishEditing() {
  const legal = await draft.check();
  if (!editing) return;
  if (!legal) return void (draft.problem && toast(draft.problem.message));
  if (lines.ready && editorView.text === lines.position) return discard();
  editing = false;
  lines.open({ position: editorView.text });
  keep(place());
}

/** The browser's Forward button brings back what was set up. */
function discard() {
  if (!editing) return;
  editing = false;
  if (!retreat()) lines.open(lines.illegal ? { position: USUAL } : lines.tried);
  draw();
}

function paste() {
  if (!editing) startEditing();
  offerText(editorView.text);
}

function turnBoard() {
  side = (side + 1) % setupOf(view().text).pawns.length;
  drawAndKeep();
}

function url() {
  return link + fragmentOf(place());
}

function copyLink() {
  const local = reach === "this_computer";
  return copy(url(), local ? tr("Link copied. It works only on this computer.") : undefined);
}

/** Its list serves those who can neither aim at the board nor use its keys. */
function openMenu() {
  const options = board.scene.legal.map((value) =>
    html("option", { value }, view().listText(value)),
  );
  listedMove.replaceChildren(...options);
  byId("move-list").hidden = options.length === 0;
  menu.showModal();
}

/** @param {() => unknown} action what it says would be lost inside a dialog that closes */
function fromMenu(action) {
  menu.close();
  action();
}

function moved() {
  drawAndKeep();
  if (!editing) announce(`${latest(lines)} ${lines.analysis ? spoken(lines.analysis) : ""}`);
}

function answered() {
  if (editing) return;
  draw();
  announce(lines.problem ?? (lines.analysis ? spoken(lines.analysis) : ""));
}

function judged() {
  if (!editing) return;
  draw();
  announce(draft.problem?.message ?? tr("The position is legal."));
}

function drawAndKeep() {
  draw();
  keep(place());
}

function draw() {
  const { mode, pawns } = setupOf(view().text);
  const focused = document.activeElement;
  if (side >= pawns.length) side = 0;
  if (laidOut !== `${mode} ${side}`) {
    laidOut = `${mode} ${side}`;
    // Or the pawns of the last board would be drawn on this one.
    board.show({ position: { pawns: [], stocks: [], walls: [], turn: 0 }, legal: [], recent: [] });
    board.advise({});
    board.setUp(layout(mode), side);
  }
  const state = editing ? "editor" : "lines";
  byId("table").dataset.state = state;
  for (const part of document.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-in") !== state);
  }
  write(byId("mode"), modeTitle(mode));
  write(byId("board-help"), view().help);
  view().draw();
  drawWallInHand();
  if (focused?.closest("[hidden]")) board.focus();
}

function drawWallInHand() {
  const removing = editing && editorView.removing;
  board.toggleAttribute("data-removing", removing);
  labelWallButton(removing);
  drawWallControls(board);
}
