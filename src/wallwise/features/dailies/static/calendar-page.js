/** The calendar is drawn by the server, and drawn again whenever it may be out of date. */

import { byId, pageData } from "../../../web/static/dom.js";
import { keepRedrawing } from "../../lights/static/redrawing.js";
import { startCountdown } from "./countdown.js";
import { reports } from "./reports.js";

const redraw = keepRedrawing("dailies", (page) => {
  byId("page-data").textContent = page.getElementById("page-data")?.textContent ?? "";
  startCountdown(pageData().next_in_ms);
});

startCountdown(pageData().next_in_ms);
reports.listen(({ answer }) => answer && redraw());
