/** The whole lists, behind the three buttons under the first steps. */

import { byId, html } from "../../../web/static/dom.js";
import { number, tr } from "../../../web/static/words.js";
import { drawSteps, shelfParts } from "./step-drawing.js";

/**
 * @import { Agenda } from "./agenda.js"
 * @typedef {object} Shelf
 * @property {string} title
 * @property {[Exclude<keyof Agenda, "daily">, string][]} lists each with its heading
 * @property {string} empty
 * @property {[string, string]} add the words and the path of the way to more
 */

/** @type {Record<string, Shelf>} */
const SHELVES = {
  games: {
    title: tr("Games"),
    lists: [
      ["yourTurn", tr("Your turn")],
      ["theirTurn", tr("Their turn")],
      ["unfinished", tr("Against the AI, or on one device")],
    ],
    empty: tr("You have no game going."),
    add: [tr("Find a game"), "/walls/online"],
  },
  challenges: {
    title: tr("Challenges"),
    lists: [
      ["challenges", tr("Waiting for your answer")],
      ["sent", tr("Waiting for them")],
    ],
    empty: tr("No challenge is waiting. To send one, tap a player’s name."),
    add: [tr("Invite a friend"), "/walls/online#invite"],
  },
  offers: {
    title: tr("Offers"),
    lists: [
      ["waiting", tr("Waiting now")],
      ["ownOffers", tr("Yours")],
      ["offers", tr("By the day")],
    ],
    empty: tr("Nobody is looking for a game. Leave an offer, and it waits while you are away."),
    add: [tr("Leave an offer"), "/walls/online#offer"],
  },
};

/** @type {Agenda} */
let agenda;
/** @type {Shelf | null} */
let opened = null;

const dialog = byId("shelf", HTMLDialogElement);
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

/** @param {Agenda} latest */
export function drawShelves(latest) {
  agenda = latest;
  for (const [name, shelf] of Object.entries(SHELVES)) {
    const steps = shelf.lists.flatMap(([list]) => agenda[list]);
    const button = byId(`open-${name}`);
    // The badge counts what waits for the player, and with nothing of that, all that there is.
    const pressing = steps.filter((step) => step.pressing).length;
    const count = pressing || steps.length;
    const why = html("span", { class: "sr-only" }, ` ${tr("for you")}`);
    const badge = [...(count ? [number(count)] : []), ...(pressing ? [why] : [])];
    button.querySelector("b")?.replaceChildren(...badge);
    button.toggleAttribute("data-pressing", pressing > 0);
    button.onclick = () => open(shelf);
  }
  if (opened) fill(opened);
}

/** @param {Shelf} shelf */
function open(shelf) {
  const [words, href] = shelf.add;
  byId("shelf-title").textContent = shelf.title;
  Object.assign(byId("shelf-new"), { textContent: words, href });
  byId("shelf-lists").replaceChildren(
    ...shelf.lists.map(([list, heading]) =>
      html("section", {}, html("h3", {}, heading), html("ul", { id: list, class: "steps" })),
    ),
    html("p", { id: "shelf-empty", class: "muted" }, shelf.empty),
  );
  opened = shelf;
  fill(shelf);
  dialog.style.height = "";
  dialog.showModal();
  // It keeps its size while its lists change, or every row would move.
  dialog.style.height = `${dialog.offsetHeight}px`;
  byId("shelf-lists").scrollTop = 0;
}

/** @param {Shelf} shelf */
function fill({ lists }) {
  for (const [list] of lists) {
    const section = /** @type {HTMLElement} */ (byId(list).parentElement);
    drawSteps(byId(list), agenda[list], shelfParts);
    section.hidden = agenda[list].length === 0;
  }
  byId("shelf-empty").hidden = lists.some(([list]) => agenda[list].length > 0);
}
