/** What stands around the review's board: the chances, the list of moves and the buttons. */

import { byId, html } from "../../../web/static/dom.js";
import { number, tr, trc } from "../../../web/static/words.js";
import { pawnIcon } from "../../games/static/board/pieces.js";
import { drawWallControls } from "../../games/static/board/wall-controls.js";
import { wallCount } from "../../games/static/words.js";
import { MARKS, nameOf, percentages, progress, SIGNS } from "./words.js";

/** @typedef {import("./study.js").Study} Study */

/** @param {Study} study */
export function drawShares(study) {
  const { outlook, record, scene } = study;
  const shares = percentages(outlook?.chances ?? []);
  const { pawns, stocks, turn } = scene.position;
  const items = record.names.map((name, seat) =>
    html(
      "li",
      { "data-seat": seat, "aria-current": seat === turn && outlook?.best !== null && "true" },
      pawnIcon(seat),
      html("bdi", { title: name }, nameOf(study, seat)),
      pawns[seat] === null ? html("small", {}, trc("seat", "out")) : stock(stocks[seat]),
      html("b", {}, shares[seat] ?? "…"),
    ),
  );
  byId("shares").replaceChildren(...items);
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
export function drawMoves({ ply, slips, trying }, list) {
  for (const { ply: marked, mark } of slips) {
    const button = list.button(marked);
    if (!mark || button?.querySelector("b")) continue;
    button?.append(
      html("b", {}, SIGNS[mark], html("span", { class: "sr-only" }, ` ${MARKS[mark]}`)),
    );
  }
  list.select(trying ? null : ply);
}

/**
 * @param {Study} study
 * @param {import("../../games/static/board/board.js").WallsBoard} board
 */
export function drawButtons(study, board) {
  const { better, outlook, ply, problem, record, slips, trying } = study;
  drawWallControls(board);
  byId("retry").hidden = trying || problem === null;
  byId("next-mistake").hidden = trying || problem !== null;
  byId("leave-line").hidden = !trying;
  const answer = trying && outlook?.best;
  byId("play-best").textContent = better
    ? tr("Try {move}", { move: better })
    : answer
      ? tr("Play {move}", { move: answer })
      : tr("Best move");
  const atEnd = !trying && ply === record.moves.length;
  const usable = {
    "next-mistake": slips.length > 0,
    "play-best": Boolean(better ?? outlook?.best),
    "to-start": trying || ply > 0,
    "step-back": trying || ply > 0,
    "step-on": trying ? Boolean(answer) : !atEnd,
    "to-end": !atEnd,
  };
  for (const [id, can] of Object.entries(usable))
    byId(id).setAttribute("aria-disabled", String(!can));
  // It is a live region, which speaks each time that it is written.
  if (byId("progress").textContent !== progress(study)) {
    byId("progress").textContent = progress(study);
  }
}
