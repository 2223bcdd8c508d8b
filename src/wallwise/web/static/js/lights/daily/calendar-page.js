/** The calendar is drawn by the server. Only the countdown moves. */

import { pageData } from "../../site/dom.js";
import { startCountdown } from "./countdown.js";
import { onDelivered } from "./outbox.js";

startCountdown(pageData().next_in_ms);
onDelivered(() => location.reload());
