/** What stands around the review's board: the chances, the list of moves and the buttons. */

import { byId, html, setAttributes } from "../../site/dom.js";
import { pawnIcon } from "../pieces.js";
import { wallCount } from "../words.js";
import { percent, progress, SIGNS } from "./words.js";

/** @typedef {import("./study.js").Study} Study */

let scrolledTo = -1;

/** @param {Study} study */
export function drawShares({ outlook, record, scene }) {
  const { pawns, stocks, turn } = scene.position;
  const items = record.names.map((name, seat) =>
    html(
      "li",
      { "data-seat": seat, "aria-current": seat === turn && outlook?.best !== null && "true" },
      pawnIcon(seat),
      html("bdi", { title: name }, name),
      pawns[seat] === null ? html("small", {}, "out") : stock(stocks[seat]),
      html("b", {}, outlook ? percent(outlook.chances[seat]) : "…"),
    ),
  );
  byId("shares").replaceChildren(...items);
}

/** @param {number} walls */
function stock(walls) {
  const figure = html("span", { class: "walls-left", "aria-hidden": "true" }, String(walls));
  const words = html("span", { class: "sr-only" }, wallCount(walls));
  return html("small", { title: wallCount(walls) }, figure, words);
}

/**
 * Makes the list once, so that it keeps the keyboard's focus while the marks come in.
 * @param {import("./study.js").GameRecord} record
 */
export function listMoves({ moves, names }) {
  const items = moves.map((entry, index) => {
    const seat = Number(entry.slice(3));
    const parts = entry.startsWith("out")
      ? [pawnIcon(seat), html("span", { class: "sr-only" }, names[seat]), " out"]
      : [entry];
    const step = { type: "button", value: index + 1, tabindex: -1 };
    const number = html("small", {}, `${index + 1}. `);
    return html("li", {}, html("button", step, number, ...parts, html("b")));
  });
  byId("record").replaceChildren(...items);
}

/** @param {Study} study */
export function drawMoves({ ply, slips, trying }) {
  const buttons = byId("record").querySelectorAll("button");
  for (const [index, button] of buttons.entries()) {
    setAttributes(button, { "aria-current": !trying && index + 1 === ply && "step" });
  }
  for (const { ply: marked, mark } of slips) {
    const sign = buttons[marked - 1].querySelector("b:empty");
    if (mark) sign?.append(SIGNS[mark], html("span", { class: "sr-only" }, ` ${mark}`));
  }
  if (ply !== scrolledTo) {
    buttons[Math.max(ply - 1, 0)]?.scrollIntoView({ block: "nearest", inline: "center" });
  }
  scrolledTo = ply;
}

/**
 * @param {Study} study
 * @param {import("../board.js").WallsBoard} board
 */
export function drawButtons(study, board) {
  const { better, outlook, ply, problem, record, slips, trying } = study;
  const holding = board.heldWall !== null;
  byId("turn-controls").hidden = holding;
  byId("wall-controls").hidden = !holding;
  byId("retry").hidden = trying || problem === null;
  byId("next-mistake").hidden = trying || problem !== null;
  byId("leave-line").hidden = !trying;
  const answer = trying && outlook?.best;
  byId("play-best").textContent = better
    ? `Try ${better}`
    : answer
      ? `Play ${answer}`
      : "Best move";
  const atEnd = !trying && ply === record.moves.length;
  const usable = {
    "next-mistake": slips.length > 0,
    "play-best": Boolean(better ?? outlook?.best),
    "hold-wall": board.playable,
    "place-wall": board.allows(board.heldWall),
    "to-start": trying || ply > 0,
    "step-back": trying || ply > 0,
    "step-on": trying ? Boolean(answer) : !atEnd,
    "to-end": !atEnd,
  };
  for (const [id, can] of Object.entries(usable)) byId(id).ariaDisabled = String(!can);
  // It is a live region, which speaks each time that it is written.
  if (byId("progress").textContent !== progress(study)) {
    byId("progress").textContent = progress(study);
  }
}
