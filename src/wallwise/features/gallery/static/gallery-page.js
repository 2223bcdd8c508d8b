/** A page of the gallery: draws each level's picture, and withdraws the player's own. */

import { api } from "../../../web/static/api.js";
import { byId } from "../../../web/static/dom.js";
import { LightsBoard } from "../../lights/static/board/board.js";
import { replay } from "../../lights/static/board/walk.js";
import { dialogForm } from "../../players/static/forms.js";

for (const picture of document.querySelectorAll(".gallery-picture")) {
  const board = new LightsBoard();
  board.show(replay(JSON.parse(picture.getAttribute("data-level") ?? ""), ""));
  picture.append(board);
}

/** The id of the level that the open dialog is about. */
let chosen = "";

const askWithdraw = dialogForm("withdraw", async () => {
  await api("DELETE", `/api/lights/gallery/${chosen}`);
  location.reload();
});

for (const button of document.querySelectorAll("[data-withdraws]")) {
  button.addEventListener("click", () => {
    chosen = button.getAttribute("data-withdraws") ?? "";
    byId("withdraw-name").textContent = byId(`title-${chosen}`).textContent;
    askWithdraw();
  });
}
