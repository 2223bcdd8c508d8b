/** Signing up, in and out, changing name and password, and deleting one's data. */

import { toast } from "../site/announce.js";
import { api } from "../site/api.js";
import { byId, html, setAttributes } from "../site/dom.js";
import { dialogForm } from "./forms.js";
import { setMe, watchMe } from "./me.js";
import { count } from "./words.js";

/** @import { Me } from "./types.js" */

watchMe((me) => {
  byId("guest-note").hidden = !me.guest;
  for (const control of document.querySelectorAll("[data-members]")) {
    setAttributes(control, { hidden: me.guest });
  }
  for (const id of ["sign-up-name", "rename-name", "new-password-user"]) {
    byId(id, HTMLInputElement).defaultValue = me.name;
  }
  byId("sign-in-about").replaceChildren(...leftBehind(me));
});

dialogForm("sign-up", async (fields) => {
  setMe(await api("POST", "/api/me/account", fields));
  byId("sign-up", HTMLDialogElement).close();
  byId("title").focus(); // The button that opened the dialog is gone.
  toast("Your account is ready. Sign in with it on any device.");
});

dialogForm("sign-in", async (fields) => {
  await api("POST", "/api/sessions", fields);
  location.reload();
});

dialogForm("rename", async (fields) => {
  setMe(await api("PATCH", "/api/me", fields));
  toast("Your name is changed.");
});

dialogForm("new-password", async (fields) => {
  setMe(await api("PUT", "/api/me/password", fields));
  toast("Your password is changed.");
});

dialogForm("delete", () => leave("/api/me"));

byId("sign-out").addEventListener("click", () =>
  leave("/api/sessions").catch((error) => toast(error.message)),
);

/**
 * Replaces this page in the history, so that Back does not show the player who left.
 * @param {string} path
 */
async function leave(path) {
  await api("DELETE", path);
  location.replace("/");
}

/** @param {Me} guest */
function leftBehind({ name, points, streak, record }) {
  const games = record.wins + record.losses + record.draws;
  const held = points || streak.days || games;
  const what = held
    ? `${count(points, "point")}, a ${streak.days}-day streak and ${count(games, "online game")}`
    : "Any games played here";
  return [
    html("strong", {}, what),
    " stay with ",
    html("bdi", {}, name),
    ", a guest that you can't return to.",
    held ? " To keep them, cancel and sign up instead." : "",
  ];
}
