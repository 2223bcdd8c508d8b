/** The review page: joins the study, the board and the graph. */

import { announce, toast } from "../../site/announce.js";
import { api } from "../../site/api.js";
import { byId, html, pageData } from "../../site/dom.js";
import { WallsBoard } from "../board.js";
import { isWall } from "../notation.js";
import { whyRefused } from "../refusals.js";
import { wallText } from "../words.js";
import { wireControls } from "./controls.js";
import { Graph } from "./graph.js";
import { drawButtons, drawMoves, drawShares, listMoves } from "./panels.js";
import { Study } from "./study.js";
import { caption, spoken } from "./words.js";

/**
 * @type {{boards: Record<string, import("../types.js").Layout>, id: string | null,
 *   record: import("./study.js").GameRecord | null, seat: number}}
 */
const data = pageData();
const board = byId("board", WallsBoard);

addEventListener("hashchange", () => location.reload());
const text = new URLSearchParams(location.hash.slice(1)).get("game");
if (data.record) open(data.record);
else if (text) api("POST", "/api/walls/import", { text }).then(open, showRefusal);
else location.replace("/walls/import");

/** @param {import("./study.js").GameRecord} record */
function open(record) {
  const study = new Study(record, { changed: draw, moved, failed: toast });
  const graph = new Graph(byId("graph"), study);
  if (record.title) document.title = `${record.title} · Review · Wallwise`;
  board.setUp(data.boards[record.mode], data.seat);
  listMoves(record);
  wireControls(study, board, data.id);
  onBoard("move", (move) => study.play(move));
  onBoard("refuse", (move) => explain(study, move));
  onBoard("aim", (move) => {
    if (board.held) announce(isWall(move) ? wallText(move) : move);
    drawButtons(study, board);
    drawNote(study);
  });
  study.go(0);
  study.load(data.id);

  function draw() {
    board.show(study.scene);
    board.advise({ move: study.trying ? study.outlook?.best : study.better });
    graph.draw();
    drawShares(study);
    drawMoves(study);
    drawButtons(study, board);
    drawNote(study);
  }

  function moved() {
    draw();
    // The graph is a slider, which speaks for itself.
    if (document.activeElement !== byId("graph")) announce(spoken(study));
  }
}

/**
 * @param {string} type
 * @param {(move: string) => void} listener
 */
function onBoard(type, listener) {
  board.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {Study} study */
function drawNote(study) {
  const problem = study.outlook || study.trying ? null : study.problem;
  writeNote(problem ?? caption(study), { warning: problem !== null });
  if (board.heldWall && !board.allows(board.heldWall)) explain(study, board.heldWall);
}

/**
 * @param {Study} study
 * @param {string} move one that is not on offer
 */
async function explain(study, move) {
  const { aim } = board;
  const reason = isWall(move)
    ? (await whyRefused(study.position, move)).message
    : `The pawn can't reach ${move}. Choose a square with a dot.`;
  if (aim !== board.aim) return;
  writeNote(reason, { warning: true });
  announce(reason);
}

/**
 * @param {string} note
 * @param {{warning: boolean}} options
 */
function writeNote(note, { warning }) {
  byId("note").textContent = note;
  byId("note").classList.toggle("warning", warning);
}

/** @param {Error} error */
function showRefusal({ message }) {
  const card = html(
    "div",
    { class: "card prose" },
    html("h1", {}, "This game can't be opened"),
    html("p", { role: "alert" }, message),
    html("a", { class: "button", href: "/walls/import" }, "Import a game"),
  );
  document.querySelector(".study")?.replaceWith(card);
}
