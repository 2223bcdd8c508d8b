/** The hint and the routes, in games against the AI and on one device. */

import { announce, toast } from "../../../../web/static/announce.js";
import { api } from "../../../../web/static/api.js";
import { byId } from "../../../../web/static/dom.js";
import { tr, trn } from "../../../../web/static/words.js";
import { isWall } from "../board/notation.js";
import { isYou } from "../words.js";

export class Help {
  /** Each answer is kept with its position, so that a late one is never drawn on another. */
  #hint = { position: "", move: "" };
  /** @type {{position: string, routes: string[][]}} */
  #routes = { position: "", routes: [] };
  #routesAsked = "";
  #showRoutes = false;
  #thinking = false;
  #session;
  #board;
  #changed;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("../board/board.js").WallsBoard} board
   * @param {() => void} changed
   */
  constructor(session, board, changed) {
    this.#session = session;
    this.#board = board;
    this.#changed = changed;
    byId("hint").addEventListener("click", () => this.#askHint());
    byId("routes").addEventListener("click", () => {
      this.#showRoutes = !this.#showRoutes;
      this.#routesAsked = "";
      changed();
    });
  }

  get caption() {
    const move = this.#move;
    if (this.#board.heldWall) return null;
    if (move && isWall(move))
      return tr("Hint: a wall at {move}. Press Wall to pick it up.", { move });
    if (move) return tr("Hint: move to {move}.", { move });
    if (this.#thinking && this.#session.myTurn) return tr("Looking for a good move…");
    return null;
  }

  draw() {
    const { game, myTurn, unconfirmed } = this.#session;
    const offered = game.terms.help_allowed && !game.over && game.you !== null;
    byId("hint").hidden = byId("routes").hidden = !offered;
    byId("hint").setAttribute("aria-disabled", String(!myTurn || this.#thinking));
    byId("routes").setAttribute("aria-pressed", String(this.#showRoutes));
    const wanted = offered && this.#showRoutes;
    if (wanted && this.#routesAsked !== game.position) this.#askRoutes();
    const current = wanted && !unconfirmed && this.#routes.position === game.position;
    const routes = current ? this.#routes.routes : [];
    this.#board.advise({ move: this.#move, seat: game.turn, routes });
  }

  get #move() {
    const { game, myTurn } = this.#session;
    return myTurn && this.#hint.position === game.position ? this.#hint.move : null;
  }

  async #askHint() {
    const { game, myTurn } = this.#session;
    if (!myTurn || this.#thinking) return;
    if (this.#move) return announce(this.caption ?? "");
    this.#thinking = true;
    this.#changed();
    try {
      const { move } = await api("POST", `/api/games/${game.id}/hint`, { ply: game.ply });
      this.#hint = { position: game.position, move };
    } catch (error) {
      if (this.#session.game.ply === game.ply) toast(/** @type {Error} */ (error).message);
    }
    this.#thinking = false;
    this.#changed();
    if (this.#move) announce(this.caption ?? "");
  }

  async #askRoutes() {
    const { game } = this.#session;
    const justTurnedOn = this.#routesAsked === "";
    this.#routesAsked = game.position;
    try {
      const answer = await api("GET", `/api/games/${game.id}/routes`);
      if (this.#routesAsked === game.position) this.#routes = answer;
      if (justTurnedOn) announce(routesText(game, answer.routes));
    } catch (error) {
      this.#showRoutes = false;
      toast(/** @type {Error} */ (error).message);
    }
    this.#changed();
  }
}

/**
 * @param {Api.GameView} game
 * @param {string[][]} routes
 */
function routesText(game, routes) {
  const sentences = routes.map(([, ...steps], seat) => {
    if (steps.length === 0) return "";
    const values = { name: game.seats[seat].name, squares: steps.join(", ") };
    return isYou(game, seat)
      ? trn(
          "You, {count} to go: {squares}.",
          "You, {count} to go: {squares}.",
          steps.length,
          values,
        )
      : trn(
          "{name}, {count} to go: {squares}.",
          "{name}, {count} to go: {squares}.",
          steps.length,
          values,
        );
  });
  return `${tr("Shortest routes.")} ${sentences.join(" ")}`;
}
