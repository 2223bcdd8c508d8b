/** The strip above the board, and what it draws there: always of the level as it is now. */

import { announce } from "../../../../web/static/announce.js";
import { byId, write } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { replay } from "../../../lights/static/board/walk.js";
import { saveHelp } from "../../../lights/static/save.js";
import { ask, SPOILER } from "../ask.js";
import { problemsOf } from "../draft.js";
import { neededIn } from "../needs.js";
import { isTesting } from "../trial.js";
import { Inspector } from "./inspector.js";
import { drawNeed, drawReach } from "./marks.js";
import { listPatterns } from "./patterns.js";
import { describeNeeds, describeReach, headline, routesOf, spellMoves } from "./wording.js";

/** @import { Place } from "../../../lights/static/board/level.js" */

export class Findings {
  #editor;
  #canvas;
  #inspector = new Inspector(() => this.#show());
  #dialog = byId("patterns-dialog", HTMLDialogElement);
  /** Seeing a walk is help, so each level is opened without. */
  #wantsWalks = false;
  /** The daily whose solution the maker has agreed to see. @type {string | null} */
  #spoiled = null;
  /** @type {string | undefined} */
  #levelId;
  #marks = 0;
  #route = 0;
  #spoken = "";

  /** @param {import("../editor.js").Editor} editor @param {import("../canvas.js").Canvas} canvas */
  constructor(editor, canvas) {
    this.#editor = editor;
    this.#canvas = canvas;
    editor.listen(() => this.#update());
    byId("show-walks").addEventListener("click", () => this.#toggleWalks());
    byId("next-walk").addEventListener("click", () => {
      this.#route += 1;
      this.#show();
    });
    byId("open-patterns").addEventListener("click", () => this.#dialog.showModal());
  }

  /** For the keyboard's cursor. @param {Place} place @returns {string[]} */
  about(place) {
    const { answer } = this.#inspector;
    const isHere = (/** @type {readonly number[]} */ at) => String(at) === String(place);
    if (answer?.unreached.some(isHere)) return [tr("can’t be reached")];
    return answer?.unsettled_tiles.some(isHere) ? [tr("unsettled")] : [];
  }

  /** A daily's walks are held back until the maker agrees. */
  get #showsWalks() {
    const daily = this.#inspector.answer?.daily;
    return this.#wantsWalks && (!daily || daily === this.#spoiled);
  }

  async #toggleWalks() {
    const [wanted, daily] = [!this.#showsWalks, this.#inspector.answer?.daily];
    if (wanted && daily && daily !== this.#spoiled) {
      if (!(await ask(SPOILER))) return;
      this.#spoiled = daily;
    }
    this.#wantsWalks = wanted;
    this.#update();
  }

  #update() {
    const { draft, level, entry, past } = this.#editor;
    const marks = draft.needed?.length ?? 0;
    if (entry?.id !== this.#levelId) this.#wantsWalks = false;
    // Whoever marks a piece wants to see the walk that skips it.
    else if (marks > this.#marks && past.length) this.#wantsWalks = true;
    this.#levelId = entry?.id;
    this.#marks = marks;
    const question = {
      level: { format: 1, ...level, title: undefined },
      needed: neededIn(draft),
      walks: this.#wantsWalks,
      spoil: this.#spoiled,
    };
    if (this.#inspector.ask(problemsOf(level).length ? null : question)) {
      this.#route = 0;
      this.#dialog.close();
    }
    this.#show();
  }

  #show() {
    const { draft, level } = this.#editor;
    const { answer } = this.#inspector;
    const pieces = neededIn(draft);
    const routes = answer ? routesOf(level, pieces, answer) : [];
    const route = routes.length ? routes[this.#route % routes.length] : null;
    const unsolvable = answer?.verdict === "unsolvable";
    const problems = problemsOf(level).length;
    const unfinished = problems > 0;
    if (answer && route) saveHelp(answer.board, "solution");
    if (unsolvable) listPatterns(this.#editor, answer.gates);

    this.#canvas.showFindings(
      route && replay(level, route.moves),
      answer ? drawReach(answer) : [],
      pieces.map((piece, index) => drawNeed(level, piece, answer?.needed[index]?.verdict)),
    );
    this.#say(unfinished, route);
    byId("findings").dataset.verdict = answer?.verdict ?? "";
    byId("walk-route").hidden = level.gates.length > 0 || problems > 1;
    byId("open-patterns").hidden = !unsolvable;
    byId("next-walk").hidden = routes.length < 2;
    byId("show-walks").hidden = unfinished;
    byId("show-walks").setAttribute("aria-pressed", String(this.#showsWalks));
  }

  /** @param {boolean} unfinished @param {import("./wording.js").Route | null} route */
  #say(unfinished, route) {
    const { answer, final, problem } = this.#inspector;
    const waiting = unfinished ? tr("Nothing to check yet") : problem ? "" : tr("Checking…");
    const lines = [
      answer ? headline(answer, final) : waiting,
      problem || (answer ? this.#detail(answer, route) : ""),
      route ? spellMoves(route.moves) : "",
    ];
    ["verdict", "verdict-detail", "verdict-moves"].forEach((id, index) => {
      write(byId(id), lines[index]);
    });
    // A screen reader hears neither "Checking…" nor the same news after each stroke.
    const news = lines.filter(Boolean).join("\n");
    if (!(answer || problem) || news === this.#spoken || isTesting()) return;
    announce(news);
    this.#spoken = news;
  }

  /** @param {Api.Inspection} answer @param {import("./wording.js").Route | null} route */
  #detail(answer, route) {
    if (!answer.moves) return answer.verdict === "unsolvable" ? describeReach(answer) : "";
    const needs = describeNeeds(this.#editor.level, neededIn(this.#editor.draft), answer);
    if (!route) return needs || (this.#wantsWalks ? tr("Your daily: its solution is hidden.") : "");
    const skips = answer.needed.some(({ walk }) => walk);
    return skips || this.#route ? route.caption : needs || route.caption;
  }
}
