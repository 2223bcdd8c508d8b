/** The profile: the way to the next rank and the next flame, and the record. */

import "./account.js";
import { byId, html, pageData, setAttributes } from "../../../web/static/dom.js";
import { showHistory } from "../../games/static/history.js";
import { flame, LOOKS } from "../../streaks/static/flame.js";
import { loadMe, watchMe } from "./me.js";
import { count, number } from "./words.js";

/** @import { Me, Streak } from "./types.js" */

/** @type {{ranks: {name: string, points: number}[], looks: number[]}} */
const { ranks, looks } = pageData();

watchMe((me) => {
  byId("name").textContent = me.name;
  showRank(me);
  showLooks(me.streak);
  for (const outcome of /** @type {const} */ (["wins", "losses", "draws"])) {
    byId(outcome).textContent = number(me.record[outcome]);
  }
  byId("progress").hidden = false;
});

// The profile shows the visitor as the guest they are, so opening it makes one.
loadMe().then(showHistory, (error) => {
  byId("unavailable").hidden = false;
  byId("problem").textContent = error.message;
  for (const control of document.querySelectorAll("[data-banned]")) {
    setAttributes(control, { hidden: error.code !== "banned" });
  }
});

/** @param {Me} me */
function showRank({ points, rank, next_rank }) {
  const floor = ranks.find(({ name }) => name === rank)?.points ?? 0;
  byId("way", HTMLProgressElement).value = next_rank
    ? (points - floor) / (next_rank.points - floor)
    : 1;
  byId("to-next").textContent = next_rank
    ? `${count(next_rank.points - points, "point")} to ${next_rank.name}`
    : "There is no higher rank.";
  byId("ranks").replaceChildren(
    ...ranks.map((step) =>
      html(
        "li",
        { "aria-current": step.name === rank && "step", "data-reached": points >= step.points },
        html("span", {}, step.name),
        " ",
        html("span", {}, number(step.points)),
      ),
    ),
  );
}

/** @param {Streak} streak */
function showLooks({ days, look, lit }) {
  const next = LOOKS[look + 1];
  byId("to-next-look").textContent = next
    ? `${count(looks[look + 1] - days, "more day")} to ${next.name}`
    : "Your flame has its last look.";
  byId("looks").replaceChildren(
    ...LOOKS.map(({ name }, index) => {
      const from = Math.max(looks[index], 1);
      return html(
        "li",
        { "aria-current": index === look && "step" },
        flame(index, index === look ? lit : index < look),
        name,
        " ",
        html("small", {}, count(from, "day")),
      );
    }),
  );
}
