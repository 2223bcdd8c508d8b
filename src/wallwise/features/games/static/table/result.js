/** The end screen: who won, what was scored and why, the way to the next rank, and the rematch. */

import { api } from "../../../../web/static/api.js";
import { byId, html, setAttributes } from "../../../../web/static/dom.js";
import { signed, tr, trn } from "../../../../web/static/words.js";
import { pawnIcon } from "../board/pieces.js";
import { leadTo } from "../start.js";
import { ending, headlineParts, rematchText } from "../words.js";
import { drawHeadline } from "./headline.js";
import { drawNextOpponent } from "./next-opponent.js";

/** @typedef {import("./session.js").Session} Session */

const newRoom = html("button", { id: "new-room", class: "button primary large", type: "button" });
byId("result-again").after(newRoom);

/** What went wrong with the last thing that was pressed here. It outlasts a redraw. */
let failure = "";

/** @param {string} message */
export function showFailure(message) {
  failure = message;
  byId("result-note").textContent = message;
}

byId("result").addEventListener(
  "click",
  () => {
    failure = "";
  },
  { capture: true },
);

/** @param {Session} session */
export function showResult({ game }) {
  if (!game.over) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("result-pawn").replaceChildren(...(game.winner === null ? [] : [pawnIcon(game.winner)]));
  byId("result", HTMLDialogElement).showModal();
  // Without the answer, the screen still says all that the game itself knows.
  if (scored(game)) api("GET", "/api/me").then(drawRank, () => {});
}

/**
 * Keeps the end screen up to date, open or not.
 * @param {Session} session
 */
export function drawResult({ game, takenBack }) {
  if (!game.over) return;
  const seat = game.you === null ? null : game.seats[game.you];
  drawHeadline(byId("result-title"), headlineParts(game));
  byId("result-text").textContent = ending(game);
  byId("result-note").textContent = failure || (takenBack?.text ?? "");

  byId("score").hidden = !scored(game);
  const { online, scores, paired } = game.terms;
  byId("unranked").hidden = !online || scores || paired || seat === null;
  const change = seat?.points_change ?? 0;
  byId("score-change").textContent = signed(change);
  byId("score-change").dataset.sign = String(Math.sign(change));
  byId("score-reason").textContent = seat?.points_reason ? `: ${seat.points_reason}` : "";

  const worth = game.next_game === null ? (seat?.rematch_worth ?? null) : null;
  byId("rematch-worth").textContent = worth === null ? "" : worthText(worth);
  byId("rematch-status").textContent = game.terms.online ? rematchText(game) : "";
  byId("result-again").hidden = paired || (seat === null && game.next_game === null);
  for (const id of ["again", "result-again"]) {
    byId(id).textContent = againText(game);
    byId(id).classList.toggle("primary", game.next_game !== null || !seat?.wants_rematch);
  }
  drawNewRoom(game);
  drawNextOpponent(game);
}

/**
 * A rematch needs everyone. When one of four has left, the others can meet in a new room.
 * @param {Api.GameView} game
 */
function drawNewRoom({ id, you, seats, next_game, next_room }) {
  const left = seats.length > 2 && seats.some(({ away }, seat) => away && seat !== you);
  newRoom.hidden = you === null || next_game !== null || !(left || next_room !== null);
  if (newRoom.hidden) return;
  if (document.activeElement === byId("result-again")) newRoom.focus();
  byId("result-again").hidden = true;
  newRoom.textContent = next_room === null ? tr("New room") : tr("Join the room");
  const sitDown = async () => `/r/${(await api("POST", `/api/games/${id}/room`, {})).code}`;
  newRoom.onclick = () =>
    leadTo(newRoom, sitDown, (message) => {
      showFailure(message);
    });
}

/** @param {Api.GameView} game */
const scored = ({ you, seats }) => you !== null && seats[you].points_change !== null;

/** @param {number} worth */
const worthText = (worth) =>
  worth === 0
    ? tr("A win in a rematch would score nothing.")
    : tr("A win in a rematch is worth {points}.", { points: signed(worth) });

/** @param {Api.GameView} game */
function againText(game) {
  if (!game.terms.online) return tr("Play again");
  if (game.next_game !== null || game.you === null) return tr("Next game");
  if (game.seats[game.you].wants_rematch) return tr("Cancel rematch");
  const asked = game.seats.some((seat) => seat.wants_rematch && seat.ai_skill === null);
  return asked ? tr("Accept rematch") : tr("Rematch");
}

/** @param {{points: number, rank: string, next_rank: {name: string, points: number} | null}} me */
function drawRank({ points, rank, next_rank: next }) {
  byId("rank-now").textContent = `${rank} · ${trn("{count} point", "{count} points", points)}`;
  byId("rank-next").textContent = next
    ? tr("{points} to {rank}", { points: next.points - points, rank: next.name })
    : tr("The highest rank");
  setAttributes(byId("rank-way"), { value: points, max: next?.points ?? points });
  byId("rank").hidden = false;
}
