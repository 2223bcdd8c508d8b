/** Where a password link leads. Its token stands after the `#`, and so is in no server's log. */

import { api } from "../../../web/static/api.js";
import { byId, html } from "../../../web/static/dom.js";
import { tr, withParts } from "../../../web/static/words.js";
import { sendingForm } from "../../players/static/forms.js";

const token = location.hash.slice(1);

/**
 * Whoever this browser's player is, if anybody, has no part in it.
 * @param {string} step
 * @param {object} [fields]
 * @returns {Promise<Api.NameView>}
 */
const call = (step, fields) =>
  api("POST", `/api/password-link/${step}`, { token, ...fields }, { quiet: true });

/** @param {string} sentence @param {string} name */
const naming = (sentence, name) =>
  withParts(sentence, { name: html("strong", {}, html("bdi", {}, name)) });

sendingForm("choose", async (fields) => {
  const { name } = await call("use", fields);
  history.replaceState(null, "", location.pathname);
  byId("title").textContent = tr("Your password is set");
  byId("done-about").append(...naming(tr("Sign in as {name} with it."), name));
  byId("sign-in-link", HTMLAnchorElement).hash = `sign-in=${encodeURIComponent(name)}`;
  byId("choose").hidden = true;
  byId("done").hidden = false;
  byId("title").focus();
});

addEventListener("hashchange", () => location.reload());
byId("again").addEventListener("click", () => location.reload());

call("check").then(
  ({ name }) => {
    const about = tr("This link is for {name}. Saving signs that player out on every device.");
    byId("choose-about").append(...naming(about, name));
    byId("choose-user", HTMLInputElement).defaultValue = name;
    byId("choose").hidden = false;
    byId("choose-password").focus();
  },
  (error) => {
    byId("problem").textContent = error.message;
    byId("again").hidden = error.code === "bad_link";
    byId("stuck").hidden = false;
  },
);
