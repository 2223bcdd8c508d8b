/** What stands around the review's board: the chances, the list of moves and the buttons. */

import { byId, html, offerButtons, write } from "../../../web/static/dom.js";
import { number, tr, trc } from "../../../web/static/words.js";
import { pawnIcon } from "../../games/static/board/pieces.js";
import { drawWallControls } from "../../games/static/board/wall-controls.js";
import { wallCount } from "../../games/static/words.js";
import { duration, MARKS, nameOf, percentages, progress, SIGNS } from "./words.js";

/** @typedef {import("./study.js").Study} Study */

/** @param {Study} study */
const atEnd = ({ ply, record, trying }) => !trying && ply === record.moves.length;

/** @param {Study} study */
export function drawShares(study) {
  const { outlook, record, scene } = study;
  const ended = study.trying ? outlook?.lines.length === 0 : record.over && atEnd(study);
  const labels = record.names.map((_, seat) => nameOf(study, seat));
  drawChances(scene.position, { labels, names: record.names, chances: outlook?.chances, ended });
}

/**
 * Each seat with its stock and its chances. The one to move is outlined.
 * @param {import("../../games/static/board/notation.js").Position} position
 * @param {{names: string[], labels?: string[], chances?: number[], ended: boolean}} seats
 */
export function drawChances({ pawns, stocks, turn }, { names, labels = names, chances, ended }) {
  const shares = percentages(chances ?? []);
  const items = pawns.map((square, seat) =>
    html(
      "li",
      { "data-seat": seat, "aria-current": seat === turn && !ended && "true" },
      pawnIcon(seat),
      html("bdi", { title: names[seat] }, labels[seat]),
      square === null ? html("small", {}, trc("seat", "out")) : stock(stocks[seat]),
      html("b", {}, shares[seat] ?? "…"),
    ),
  );
  byId("shares").replaceChildren(...items);
}

/**
 * Whose the best moves are, and a link to the position that they are for.
 * @param {Study} study
 */
export function drawLinesHeading({ chooser, mark, ply, position, record }) {
  const words = mark ? tr("Instead of {move}", { move: record.moves[ply - 1] }) : tr("Best moves");
  byId("lines-title").replaceChildren(pawnIcon(chooser), words);
  const from = mark ? record.positions[ply - 1] : position;
  byId("analyse", HTMLAnchorElement).hash = `position=${encodeURIComponent(from)}`;
}

/** @param {number} walls */
function stock(walls) {
  const figure = html("span", { class: "walls-left", "aria-hidden": "true" }, number(walls));
  const words = html("span", { class: "sr-only" }, wallCount(walls));
  return html("small", { title: wallCount(walls) }, figure, words);
}

/**
 * @param {Study} study
 * @param {import("../../games/static/table/move-list.js").MoveList} list
 */
export function fillMoves({ movers, record }, list) {
  list.fill(record.moves, record.names, { buttons: true, movers });
  for (const [index, ms] of record.durations?.entries() ?? []) {
    if (ms === null) continue;
    list.button(index + 1)?.append(html("small", { class: "took" }, ` ${duration(ms, "narrow")}`));
  }
}

/**
 * @param {Study} study
 * @param {import("../../games/static/table/move-list.js").MoveList} list
 */
export function drawMoves(study, list) {
  const { marks, ply, trying } = study;
  for (const { ply: marked, mark, seat } of marks) {
    const button = list.button(marked);
    if (!button || button.querySelector("b")) continue;
    const words = html("span", { class: "sr-only" }, ` ${MARKS[mark]}`);
    button.insertBefore(
      html("b", { class: study.whose(seat) }, SIGNS[mark], words),
      button.querySelector(".took"),
    );
  }
  list.select(trying ? null : ply);
}

/**
 * @param {Study} study
 * @param {import("./retry.js").Retry} retry
 * @param {import("../../games/static/board/board.js").WallsBoard} board
 */
export function drawButtons(study, retry, board) {
  const { answer, findings, mark, marks, ply, retrying, trying } = study;
  const inGame = !trying && !retrying;
  const stopped = findings.problem !== null;
  const shown = {
    "load-again": inGame && stopped,
    "open-summary": inGame && !stopped,
    "next-mistake": inGame && !stopped,
    retry: inGame && !stopped,
    "leave-line": !inGame,
    "play-best": trying,
    "give-up": retrying && retry.open,
    "next-retry": retrying && !retry.open,
    "show-lines": !retrying,
  };
  const focused = document.activeElement;
  for (const [id, show] of Object.entries(shown)) byId(id).hidden = !show;
  if (focused instanceof HTMLElement && focused.hidden) byId(retrying ? "board" : "graph").focus();
  drawWallControls(board);
  write(byId("play-best"), answer ? tr("Play {move}", { move: answer }) : tr("Best move"));
  offerButtons({
    "open-summary": findings.summary,
    "next-mistake": marks.length,
    retry: mark,
    "next-retry": retry.next,
    "play-best": answer,
    "to-start": trying || ply > 0,
    "step-back": trying || ply > 0,
    "step-on": trying ? answer : !atEnd(study),
    "to-end": !atEnd(study),
  });
  write(byId("progress"), progress(study));
  byId("progress").style.setProperty("--done", String(findings.summary ? 0 : findings.done));
}
