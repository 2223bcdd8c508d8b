/** The profile's card for refusing all challenges, and for letting refused senders back in. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { watchMe } from "../../players/static/me.js";
import { nameLink } from "../../players/static/name-link.js";

const PATH = "/api/me/refusals";

const all = byId("refuse-all", HTMLInputElement);
const problem = byId("refusals-error");
let everyone = false;
/** Calls go one after another, so that the last tap is the one that stands. */
let queue = Promise.resolve(false);

watchMe(() => all.disabled && send("GET", PATH));
all.addEventListener("change", () => send("PUT", PATH, { everyone: all.checked }));

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<boolean>} whether it worked
 */
function send(method, path, body) {
  const sent = queue.then(async () => {
    const failure = await api(method, path, body).then(show, (error) => error.message);
    problem.textContent = failure ?? "";
    if (queue === sent) all.checked = everyone;
    return !failure;
  });
  queue = sent;
  return sent;
}

/** @param {Api.RefusalsView} refusals */
function show(refusals) {
  everyone = refusals.everyone;
  all.disabled = false;
  byId("refused-list").replaceChildren(...refusals.senders.map(row));
  byId("refused").hidden = refusals.senders.length === 0;
}

/** @param {{id: string, name: string}} sender */
function row(sender) {
  const { id, name } = sender;
  const label = tr("Allow {name}", { name });
  const allow = html(
    "button",
    { class: "button", type: "button", "aria-label": label },
    tr("Allow"),
  );
  allow.addEventListener("click", async () => {
    if (!(await send("DELETE", `${PATH}/${id}`))) return;
    toast(tr("{name} is off your list.", { name }));
    byId("refusals-title").focus();
  });
  return html("li", {}, html("span", {}, nameLink(sender)), allow);
}
