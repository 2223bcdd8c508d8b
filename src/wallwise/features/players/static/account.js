/** Signing up, in and out, changing name and password, and deleting one's data. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId, html, setAttributes, whileResting } from "../../../web/static/dom.js";
import { forgetSaves } from "../../../web/static/storage.js";
import { tr, trn, withParts } from "../../../web/static/words.js";
import { dialogForm } from "./forms.js";
import { loadMe, setMe, watchMe } from "./me.js";

watchMe((me) => {
  byId("guest-note").hidden = !me.guest;
  for (const control of document.querySelectorAll("[data-members]")) {
    setAttributes(control, { hidden: me.guest });
  }
  for (const id of ["sign-up-name", "rename-name", "new-password-user"]) {
    byId(id, HTMLInputElement).defaultValue = me.name;
  }
  byId("change-name").hidden = me.name_locked;
  byId("sign-up-name", HTMLInputElement).readOnly = me.name_locked;
  for (const note of document.querySelectorAll("[data-name-locked]")) {
    setAttributes(note, { hidden: !me.name_locked });
  }
  const takenAlong = tr("Your lessons and your stars in Lights come with you.");
  byId("sign-in-about").replaceChildren(...(me.guest ? [...leftBehind(me), " ", takenAlong] : []));
  for (const warning of document.querySelectorAll("[data-live-game]")) {
    setAttributes(warning, { hidden: !me.live_game });
    warning.querySelector("a")?.setAttribute("href", `/games/${me.live_game}`);
  }
});

// A game may have started since the page was opened. If this fails, so will the form, and say why.
for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => loadMe({ quiet: true }).catch(() => {}));
}

// Other pages lead here when their player was signed out, and may give the name to fill in.
addEventListener("hashchange", offerSignIn);
offerSignIn();

dialogForm("sign-up", async (fields) => {
  setMe(await api("POST", "/api/me/account", fields));
  byId("sign-up", HTMLDialogElement).close();
  byId("title").focus(); // The button that opened the dialog is gone.
  toast(tr("Your account is ready. Sign in with it on any device."));
});

dialogForm("sign-in", async (fields) => {
  await api("POST", "/api/sessions", fields);
  location.reload();
});

dialogForm("rename", async (fields) => {
  setMe(await api("PATCH", "/api/me", fields));
  toast(tr("Your name is changed."));
});

dialogForm("new-password", async (fields) => {
  setMe(await api("PUT", "/api/me/password", fields));
  toast(tr("Your password is changed."));
});

dialogForm("delete", async () => {
  await api("DELETE", "/api/me");
  forgetSaves();
  leave();
});

dialogForm("sign-out-live", signOut);

byId("sign-out").addEventListener("click", async () => {
  try {
    if ((await loadMe()).live_game) byId("sign-out-live", HTMLDialogElement).showModal();
    else await signOut();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
});

// A link alone would leave a refusal to the browser's list of downloads.
for (const link of document.querySelectorAll("[data-export]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    whileResting(link, () =>
      api("GET", "/api/me/export").then(download, (error) => toast(error.message)),
    );
  });
}

function offerSignIn() {
  const name = new URLSearchParams(location.hash.slice(1)).get("sign-in");
  if (name === null) return;
  history.replaceState(null, "", location.pathname);
  byId("sign-in", HTMLDialogElement).showModal();
  byId("sign-in-name", HTMLInputElement).value = name;
  if (name) byId("sign-in-password").focus();
}

async function signOut() {
  await api("DELETE", "/api/sessions");
  leave();
}

/** Replaces this page in the history, so that Back does not show the player who left. */
function leave() {
  location.replace("/");
}

/** @param {object} data */
function download(data) {
  const file = new Blob([JSON.stringify(data)], { type: "application/json" });
  html("a", { href: URL.createObjectURL(file), download: "wallwise.json" }).click();
}

/** @param {Api.Me} guest */
function leftBehind({ name, points, streak, record }) {
  const games = record.wins + record.losses + record.draws;
  if (!(points || streak.days || games)) {
    return aboutGuest(
      name,
      tr("<b>Any games played here</b> stay with {name}, a guest that you can't return to."),
    );
  }
  const warning = tr(
    "<b>{points}, {streak} and {games}</b> stay with {name}, a guest that you can't return to.",
    {
      points: trn("{count} point", "{count} points", points),
      streak: trn("a {count}-day Walls streak", "a {count}-day Walls streak", streak.days),
      games: trn("{count} online game", "{count} online games", games),
    },
  );
  return [...aboutGuest(name, warning), " ", tr("To keep them, cancel and sign up instead.")];
}

/**
 * @param {string} name
 * @param {string} sentence with `{name}`, and a part in `<b>`
 */
function aboutGuest(name, sentence) {
  return sentence.split(/<\/?b>/).flatMap((piece, index) => {
    const parts = withParts(piece, { name: html("bdi", {}, name) });
    return index % 2 ? html("strong", {}, ...parts) : parts;
  });
}
