/** Every page sends the daily's reports that are still waiting. */

import { sendWaitingReports } from "./outbox.js";

sendWaitingReports();
addEventListener("online", sendWaitingReports);
