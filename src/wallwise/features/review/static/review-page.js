/** The review page: joins the study, the board and the graph. */

import { announce, toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html, pageData } from "../../../web/static/dom.js";
import { trc } from "../../../web/static/words.js";
import { WallsBoard } from "../../games/static/board/board.js";
import { aimText } from "../../games/static/board/board-words.js";
import { whyRefused } from "../../games/static/board/refusals.js";
import { layoutOf } from "../../games/static/board/sizes.js";
import { MoveList } from "../../games/static/table/move-list.js";
import { wireControls } from "./controls.js";
import { Findings } from "./findings.js";
import { Graph } from "./graph.js";
import { BestLines } from "./lines.js";
import { fragmentOf, linkedText } from "./link.js";
import { drawButtons, drawLinesHeading, drawMoves, drawShares, fillMoves } from "./panels.js";
import { Retry } from "./retry.js";
import { Study } from "./study.js";
import { caption, result, spoken } from "./words.js";

/**
 * @type {{boards: Record<string, import("../../games/static/types.js").Layout>, id: string | null,
 *   record: import("./study.js").GameRecord | null, you: number | null,
 *   durations: (number | null)[], ways_out: (import("./words.js").WayOut | null)[]}}
 */
const data = pageData();
const board = byId("board", WallsBoard);

addEventListener("hashchange", () => location.reload());
const linked = linkedText();
// The import page says what is wrong with a text, and lets it be mended.
const toImport = () => location.replace(`/walls/import${location.hash}`);
if (data.record) open({ ...data.record, durations: data.durations });
else if (linked) api("POST", "/api/walls/import", linked).then(openImported, toImport);
else toImport();

/** @param {import("./link.js").Imported} game */
function openImported(game) {
  byId("back", HTMLAnchorElement).hash = location.hash;
  byId("notes").replaceChildren(...game.notes.map((note) => html("li", {}, note)));
  // The text as the site writes it keeps this reading, whoever opens the link and whenever.
  open(game, new URL(fragmentOf({ text: game.text }), location.href).href);
}

/**
 * @param {import("./study.js").GameRecord} record
 * @param {string} link to this review
 */
function open(record, link = location.href) {
  const findings = new Findings(data.id, record.text);
  const study = new Study(record, data.you, findings, { changed: draw, moved, failed: toast });
  const graph = new Graph(byId("graph"), study);
  const list = new MoveList((ply) => study.go(ply));
  const lines = new BestLines(byId("lines"), (line) => study.follow(line));
  const retry = new Retry(study, board, draw);
  if (record.title) document.title = `${record.title} · ${trc("of a game", "Review")} · Wallwise`;
  byId("result").textContent = result(study, data.ways_out);
  board.setUp(layoutOf(record.mode, data.boards), data.you ?? 0);
  fillMoves(study, list);
  wireControls(study, board, { retry, load, link });
  board.on("move", (move) => study.retrying || study.play(move));
  board.on("refuse", (move) => study.retrying || explain(study, move));
  board.on("aim", (move) => {
    drawButtons(study, retry, board);
    if (study.retrying) return;
    if (board.held) announce(aimText(board, move, study.names, board.scene.position.turn));
    drawNote(study);
  });
  study.go(0);
  load();

  async function load() {
    await findings.load(draw);
    if (findings.problem) toast(findings.problem);
  }

  function draw() {
    // In a retry, the board and the note are the exercise's.
    if (!study.retrying) {
      board.show(study.scene);
      board.advise(study.advice);
      drawNote(study);
    }
    board.toggleAttribute("data-marked", study.mark !== undefined);
    byId("insight").toggleAttribute("data-retrying", study.retrying !== null);
    graph.draw();
    lines.draw(study.lines);
    drawLinesHeading(study);
    drawShares(study);
    drawMoves(study, list);
    drawButtons(study, retry, board);
  }

  function moved() {
    retry.close();
    draw();
    // The graph is a slider, which speaks for itself, and so does the exercise.
    if (document.activeElement !== byId("graph") && !study.retrying) announce(spoken(study));
  }
}

/** @param {Study} study */
function drawNote(study) {
  const { problem } = study.findings;
  const { lead, text } = caption(study);
  const said = lead ? [html("b", {}, lead), " ", text] : [text];
  if (problem && !study.trying && !study.outlook) writeNote(problem, { warning: true });
  else writeNote(html("span", {}, ...said), { warning: false });
  if (board.heldWall && !board.allows(board.heldWall)) explain(study, board.heldWall);
}

/**
 * @param {Study} study
 * @param {string} move one that is not on offer
 */
async function explain(study, move) {
  const { aim } = board;
  const reason = await whyRefused(study.position, move, study.names);
  if (aim !== board.aim) return;
  writeNote(reason, { warning: true });
  announce(reason);
}

/**
 * @param {string | Node} note
 * @param {{warning: boolean}} options
 */
function writeNote(note, { warning }) {
  byId("note").replaceChildren(note);
  byId("note").className = warning ? "note warning" : "note";
}
