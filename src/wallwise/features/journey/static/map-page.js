/** The map. The site draws it, and it is fetched again whenever it may have fallen behind. */

import { byId, write } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { keepRedrawing } from "../../lights/static/redrawing.js";
import { walkOuts } from "../../results/static/walk-outs.js";

const redraw = keepRedrawing("map");

// A player can get here sooner than the result that they have just made.
walkOuts.listen(({ error }) => {
  const words = tr("Some of your stars are not shown yet. {cause}", {
    cause: error?.message ?? "",
  });
  write(byId("unsent"), error ? words : "");
  if (!error) redraw();
});
