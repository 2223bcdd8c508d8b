/** The gallery on the host's page: its switch, and its reported and hidden levels. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html, write } from "../../../web/static/dom.js";
import { tr, trn, withParts } from "../../../web/static/words.js";
import { findLink } from "./words.js";

const CALL = "/api/host/gallery";

/** What is shown, as JSON. Drawing it again would take the focus away. */
let shown = "";
/** How many hidden levels come before the page that the host asked for. */
let skip = 0;

export async function loadGallery() {
  const asked = skip;
  /** @type {Api.HostedGallery} */
  const { on, reported, hidden, older } = await api("GET", `${CALL}?skip=${asked}`);
  const wanted = JSON.stringify([on, reported, hidden, older, asked]);
  if (wanted === shown || asked !== skip) return;
  shown = wanted;
  const state = on
    ? tr("Players can publish levels, and browse them.")
    : tr("It is switched off. Its levels are kept.");
  write(byId("gallery-note"), reported.length ? state : `${state} ${tr("Nothing is reported.")}`);
  const toggle = byId("gallery-switch");
  toggle.textContent = on ? tr("Switch the gallery off") : tr("Switch the gallery on");
  toggle.onclick = () => act("PUT", "", { on: !on });
  toggle.hidden = false;
  const list = byId("gallery-levels");
  if (list.contains(document.activeElement)) byId("gallery-title").focus();
  list.replaceChildren(...reported.map(reportedRow), ...hidden.map(hiddenRow));
  leadToPage(byId("gallery-newest"), skip ? 0 : null);
  leadToPage(byId("gallery-older"), older);
}

/** @param {HTMLElement} turner @param {number | null} to */
function leadToPage(turner, to) {
  turner.hidden = to === null;
  turner.onclick = () => {
    skip = to ?? 0;
    byId("gallery-title").focus();
    loadGallery().catch((error) => toast(error.message));
  };
}

/** @param {Api.ReportedLevel} level */
function reportedRow(level) {
  const count = trn("{count} report", "{count} reports", level.reports);
  const reasons = level.reasons.map((reason) => html("q", { dir: "auto" }, reason));
  return row(
    level,
    [count, ...reasons],
    button(tr("Keep it"), level, "DELETE", "reports"),
    button(tr("Hide level"), level, "PUT", "hidden", "danger"),
  );
}

/** @param {Api.GalleryLevel} level */
function hiddenRow(level) {
  return row(level, [tr("Hidden")], button(tr("Put it back"), level, "DELETE", "hidden"));
}

/** @param {Api.GalleryLevel} level @param {(Node | string)[]} notes @param {Node[]} buttons */
function row({ id, code, title, maker }, notes, ...buttons) {
  const link = html(
    "a",
    { id: `level-${id}`, href: `/lights/play/${code}` },
    html("bdi", {}, title),
  );
  const name = withParts(tr("{title} by {player}"), { title: link, player: findLink(maker) });
  const about = html("span", {}, ...name, ...notes.map((note) => html("small", {}, note)));
  return html("li", {}, about, html("div", { class: "actions" }, ...buttons));
}

/** @param {string} label @param {Api.GalleryLevel} level @param {string} method @param {string} part */
function button(label, { id }, method, part, look = "") {
  const attributes = { class: `button ${look}`, type: "button", "aria-describedby": `level-${id}` };
  const made = html("button", attributes, label);
  made.onclick = () => act(method, `/${id}/${part}`);
  return made;
}

/** @param {string} method @param {string} part @param {object} [body] */
async function act(method, part, body) {
  try {
    await api(method, CALL + part, body);
    toast(tr("Saved."));
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  document.dispatchEvent(new Event("wallwise:acted"));
}
