/** Publish, in the Level Maker's Test play. It appears once the maker has walked out. */

import { ApiError, api } from "../../../web/static/api.js";
import { byId } from "../../../web/static/dom.js";
import { share } from "../../../web/static/share.js";
import { tr } from "../../../web/static/words.js";
import { onOwnWalk, ownWalk } from "../../maker/static/own-walk.js";
import { dialogForm } from "../../players/static/forms.js";
import { isSwitchedOff } from "./switch.js";

const button = byId("open-publish");
const link = byId("published-link", HTMLAnchorElement);

/** What the open dialog is about. @type {import("../../maker/static/own-walk.js").OwnWalk} */
let solved;
/** @type {Promise<boolean> | undefined} */
let switchedOff;

const askTitle = dialogForm("publish", async ({ title }) => {
  const body = { level: { format: 1, ...solved.level }, title, moves: solved.moves };
  try {
    /** @type {Api.OpenedLevel} */
    const entry = await api("POST", "/api/lights/gallery", body);
    showLink(tr("It is published"), entry.title, `/lights/gallery/${entry.id}`);
  } catch (error) {
    const twin = error instanceof ApiError && error.message.match(/\/lights\/gallery\/\w+/);
    if (!twin) throw error;
    showLink(tr("That board is in the gallery already"), tr("Open it"), twin[0]);
  }
});

/** @param {string} heading @param {string} text @param {string} path */
function showLink(heading, text, path) {
  byId("publish", HTMLDialogElement).close();
  byId("published-title").textContent = heading;
  Object.assign(link, { href: path, textContent: text });
  byId("published", HTMLDialogElement).showModal();
}

button.addEventListener("click", () => {
  const walk = ownWalk();
  if (!walk?.moves) return;
  solved = walk;
  byId("publish-name", HTMLInputElement).defaultValue = walk.level.title ?? "";
  askTitle();
});
byId("published-share").addEventListener("click", () => share({ url: link.href }));

onOwnWalk(async (walk) => {
  if (walk) switchedOff ??= isSwitchedOff();
  button.hidden = (await switchedOff) || !ownWalk()?.moves;
});
