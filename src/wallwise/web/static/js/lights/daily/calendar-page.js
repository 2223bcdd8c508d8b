/** The calendar is drawn by the server. Only the countdown moves. */

import { pageData } from "../../site/dom.js";
import { startCountdown } from "./countdown.js";
import { sendWaitingReports } from "./outbox.js";

startCountdown(pageData().next_in_ms);
if ((await sendWaitingReports()).length > 0) location.reload();
