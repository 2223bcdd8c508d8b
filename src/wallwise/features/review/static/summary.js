/** The summary: the turning point, and each player's accuracy and mistakes, the reader's first. */

import { byId, html } from "../../../web/static/dom.js";
import { number, percent, tr, trc } from "../../../web/static/words.js";
import { pawnIcon } from "../../games/static/board/pieces.js";
import { MARKS, nameOf, SIGNS } from "./words.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {Record<"show" | "retry", (mark: Api.MarkView) => void>} Choices */

/**
 * No better move is named here, so that each is still there to be found.
 * @param {Study} study
 * @param {Choices} choices
 */
export function openSummary(study, choices) {
  const { summary } = study.findings;
  if (!summary) return;
  const turn = summary.marks.find(({ ply }) => ply === summary.turning_point);
  const seats = [...study.names.keys()].sort((a, b) => study.precedence(a) - study.precedence(b));
  byId("summary-parts").replaceChildren(
    turn
      ? button(tr("Turning point: move {ply}", { ply: turn.ply }), () => choices.show(turn))
      : html("p", {}, tr("No single move decided the game.")),
    ...seats.map((seat) => section(study, seat, summary.accuracy[seat], choices)),
  );
  byId("summary", HTMLDialogElement).showModal();
}

/**
 * @param {Study} study
 * @param {number} seat
 * @param {number | null} accuracy
 * @param {Choices} choices
 */
function section(study, seat, accuracy, choices) {
  const marks = study.marks.filter((mark) => mark.seat === seat);
  const share = accuracy === null ? "" : tr("{share} accuracy", { share: percent(accuracy / 100) });
  const heading = [
    pawnIcon(seat),
    html("bdi", {}, nameOf(study, seat)),
    " ",
    html("span", {}, share),
  ];
  return html(
    "section",
    {},
    html("h3", {}, ...heading),
    marks.length
      ? html("ol", {}, ...marks.map((mark) => row(study, mark, choices)))
      : html("p", { class: "muted" }, tr("No mistakes found")),
  );
}

/**
 * @param {Study} study
 * @param {Api.MarkView} mark
 * @param {Choices} choices
 */
function row({ record }, mark, { show, retry }) {
  const { ply, lost } = mark;
  const move = button(`${number(ply)}. ${record.moves[ply - 1]} `, () => show(mark));
  move.classList.add("quiet");
  move.append(
    html("b", { "aria-hidden": "true" }, SIGNS[mark.mark]),
    html("small", {}, `${MARKS[mark.mark]}, ${percent(-lost).replace("-", "−")}`),
  );
  const again = button(trc("a mistake", "Retry"), () => retry(mark));
  again.setAttribute("aria-label", tr("Retry move {ply}", { ply }));
  return html("li", {}, move, again);
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  const element = html("button", { class: "button", type: "button" }, label);
  element.addEventListener("click", () => {
    byId("summary", HTMLDialogElement).close(); // first, so that the action may move the focus
    action();
  });
  return element;
}
