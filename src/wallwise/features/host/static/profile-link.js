/** The way from a host's profile to their page. */

import { byId } from "../../../web/static/dom.js";
import { watchMe } from "../../players/static/me.js";

watchMe((me) => {
  byId("host-link").hidden = !me.host;
});
