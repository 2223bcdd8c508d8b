/** The profile's card of the flame's looks, with the way to the next. */

import { byId, html } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/words.js";
import { watchMe } from "../../players/static/me.js";
import { flame, LOOKS } from "./flame.js";

/** @type {number[]} The streak that each look takes. */
const needed = JSON.parse(byId("looks").dataset.days ?? "");

watchMe(({ streak: { days, look, lit } }) => {
  const next = LOOKS[look + 1];
  byId("to-next-look").textContent = next
    ? trn("{count} more day to {look}", "{count} more days to {look}", needed[look + 1] - days, {
        look: next.name,
      })
    : tr("Your flame has its last look.");
  byId("looks").replaceChildren(
    ...LOOKS.map(({ name }, index) =>
      html(
        "li",
        { "aria-current": index === look && "step" },
        flame(index, index === look ? lit : index < look),
        name,
        " ",
        html("small", {}, trn("{count} day", "{count} days", Math.max(needed[index], 1))),
      ),
    ),
  );
});
