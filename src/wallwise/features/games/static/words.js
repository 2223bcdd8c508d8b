/** The game in sentences, for the screen and for screen readers. */

import { list, tr, trc, trn, withParts } from "../../../web/static/words.js";
import { isWall } from "./board/notation.js";
import { sizeOf } from "./board/sizes.js";

/** @typedef {import("./types.js").Limits} Limits */

const SHORT_NAME = 14;

/**
 * On one device nobody is "you": everyone goes by their colour.
 * @param {Api.GameView} game
 * @param {number | null} seat
 */
export const isYou = (game, seat) => !game.terms.one_device && seat !== null && seat === game.you;

/**
 * For labels and lists. A sentence about the reader has a wording of its own.
 * @param {Api.GameView} game
 * @param {number} seat
 */
export const nameOf = (game, seat) => (isYou(game, seat) ? tr("You") : game.seats[seat].name);

/**
 * For lines that may have to hold several names.
 * @param {string} name
 */
function shortened(name) {
  const letters = [...name];
  return letters.length > SHORT_NAME ? `${letters.slice(0, SHORT_NAME - 1).join("")}…` : name;
}

/** @param {{name: string}[]} seats */
const listed = (seats) => list(seats.map(({ name }) => shortened(name)));

/** @param {number} count */
export const wallCount = (count) => trn("{count} wall", "{count} walls", count);

/**
 * The words before a name, the name, and those after it. A narrow screen cuts only the name short.
 * @param {Api.GameView} game
 */
export function headlineParts(game) {
  const { over, winner, turn, seats } = game;
  if (over) {
    if (winner === null) return [tr("No winner")];
    if (isYou(game, winner)) return [tr("You win!")];
    return withParts(tr("{name} wins"), { name: seats[winner].name });
  }
  if (isYou(game, turn)) return [tr("Your turn")];
  const { name, ai_skill } = seats[turn];
  return withParts(ai_skill === null ? tr("{name} to move") : tr("{name} is thinking…"), { name });
}

/** @param {Api.GameView} game */
export const headline = (game) => headlineParts(game).join("");

/** @param {Api.GameView} game a finished one */
export function ending(game) {
  const { winner, end_reason, seats } = game;
  if (end_reason === "move_limit") return tr("The game reached its limit of moves.");
  if (end_reason === "goal" && winner !== null) {
    return isYou(game, winner)
      ? tr("You reached the goal first.")
      : tr("{name} reached the goal first.", { name: seats[winner].name });
  }
  if (winner === null) return tr("The last players went out at the same moment.");
  const losers = [...seats.keys()].filter((seat) => seats[seat].out);
  return losers.length === 1 ? outText(game, losers[0]) : tr("Everyone else is out.");
}

/**
 * @param {Api.GameView} game
 * @param {number} seat one that is out
 */
export function outText(game, seat) {
  const { name, out_reason } = game.seats[seat];
  return wayOutText(out_reason ?? "resigned", isYou(game, seat) ? null : name);
}

/**
 * @param {NonNullable<Api.SeatView["out_reason"]>} way
 * @param {string | null} name null for the reader
 */
export function wayOutText(way, name) {
  const you = name === null;
  if (way === "time") {
    return you ? tr("You ran out of time.") : tr("{name} ran out of time.", { name });
  }
  if (way === "away") {
    return you ? tr("You stayed away too long.") : tr("{name} stayed away too long.", { name });
  }
  return you ? tr("You resigned.") : tr("{name} resigned.", { name });
}

/**
 * @param {Api.GameView} game
 * @param {Limits} limits
 */
export function resignText({ terms, seats, resign_cost }, { fewest_moves }) {
  const playing = seats.filter(({ out }) => !out).length;
  const effect =
    playing > 2 ? tr("The pawn leaves the board, its walls stay, and the others play on.") : "";
  if (terms.paired) return tr("It counts as a loss in the event.");
  if (!terms.scores) return effect || tr("That ends the game. No points are at stake.");
  if (!resign_cost) return tr("You lose the game, but no points.");
  if (seats.length === 2) {
    return trn(
      "It counts as a loss, and costs {count} point.",
      "It counts as a loss, and costs {count} points.",
      resign_cost,
    );
  }
  const price = trn(
    "Walking out costs {count} point, unless the game ends in under {fewest_moves} moves.",
    "Walking out costs {count} points, unless the game ends in under {fewest_moves} moves.",
    resign_cost,
    { fewest_moves },
  );
  return `${price} ${effect}`;
}

/** @param {Api.GameView} game an online one */
export function rematchText({ terms, seats, you, next_game, next_room }) {
  if (next_game !== null) return tr("A rematch followed this game.");
  if (next_room !== null) return tr("A new room was opened for this table.");
  const people = seats.filter(({ ai_skill }) => ai_skill === null);
  const asking = people.filter((seat) => seat.wants_rematch);
  const missing = people.filter((seat) => !seat.wants_rematch);
  if (asking.length === 0 || missing.length === 0) return "";
  if (terms.pace === "days" && you !== null && seats[you].wants_rematch) {
    return tr("{name} has your challenge. You can close this page.", { name: listed(missing) });
  }
  const gone = seats.filter(({ away }, seat) => away && seat !== you);
  if (terms.pace === "live" && you !== null && gone.length > 0) {
    return trn("{names} left the game.", "{names} left the game.", gone.length, {
      names: listed(gone),
    });
  }
  if (you !== null && seats[you].wants_rematch) {
    return trn("Waiting for {names} to accept.", "Waiting for {names} to accept.", missing.length, {
      names: listed(missing),
    });
  }
  return trn("{names} wants a rematch.", "{names} want a rematch.", asking.length, {
    names: listed(asking),
  });
}

/**
 * @param {Api.GameView} game
 * @param {{seat: number, move: string}} turn
 */
export function moveText(game, { seat, move }, name = nameOf(game, seat)) {
  if (isYou(game, seat)) {
    if (move === "pass") return tr("You had no move and passed.");
    return isWall(move)
      ? tr("You placed a wall at {move}.", { move })
      : tr("You moved to {move}.", { move });
  }
  if (move === "pass") return tr("{name} had no move and passed.", { name });
  return isWall(move)
    ? tr("{name} placed a wall at {move}.", { name, move })
    : tr("{name} moved to {move}.", { name, move });
}

/**
 * The latest moves in few words, so that they fit under the board.
 * @param {Api.GameView} game
 * @param {Api.LastMoveView[]} moves
 */
export function movesText(game, moves) {
  const names = moves.map(({ seat }) => shortened(nameOf(game, seat)));
  if (moves.length === 1) return moveText(game, moves[0], names[0]);
  const sentences = moves.map(({ move }, index) => {
    const values = { name: names[index], move };
    return isWall(move) ? tr("{name}: wall {move}.", values) : tr("{name}: {move}.", values);
  });
  // The line breaks between moves only.
  return sentences.map((sentence) => sentence.replaceAll(" ", "\u00a0")).join(" ");
}

/**
 * @param {Api.GameView} game
 * @param {number[]} seats those that had to pass
 */
export function passesText(game, seats) {
  const names = list(seats.map((seat) => shortened(nameOf(game, seat))));
  if (seats.length === 1) return moveText(game, { seat: seats[0], move: "pass" }, names);
  return seats.some((seat) => isYou(game, seat))
    ? trc("you and others", "{names} had no move and passed.", { names })
    : trc("several others", "{names} had no move and passed.", { names });
}

/**
 * Each seat's name, with null for the reader's own.
 * @param {Api.GameView} game
 */
export const otherNames = (game) =>
  game.seats.map(({ name }, seat) => (isYou(game, seat) ? null : name));

/** @param {string} mode its name in the API */
export function modeTitle(mode) {
  const size = sizeOf(mode);
  if (size) return tr("Duel {width}×{height}", size);
  const titles = {
    duel: trc("mode", "Duel"),
    race: trc("mode", "Race"),
    four: trc("mode", "Four"),
  };
  return titles[/** @type {keyof typeof titles} */ (mode)] ?? mode;
}
