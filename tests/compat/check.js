/**
 * Fails if a page uses what one of the oldest supported browsers lacks.
 *
 *     node tests/compat/check.js [--firefox 115] FOLDER TSCONFIG...
 */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { usesOfMarkup } from "./markup.js";
import { usesOfScripts } from "./scripts.js";
import { usesOfStyles } from "./styles.js";
import { lacking } from "./support.js";

/** Firefox 121 is the first with :has(), which shows the choice and the focus in radio groups. */
const OLDEST = {
  safari: { type: "string", default: "16.4" },
  firefox: { type: "string", default: "121" },
  chrome: { type: "string", default: "111" },
};

/** The pages work without these. An entry also covers the feature's values. */
const OPTIONAL = [
  // Finer looks
  "css.properties.font-family.ui-monospace",
  "css.properties.forced-color-adjust",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
  "html.elements.script.blocking",
  // The screen dims as usual
  "api.Navigator.wakeLock",
  "api.WakeLock",
  "api.WakeLockSentinel",
  // Only for a mouse, or only for a phone
  "api.Element.contextmenu_event",
  "api.Element.touchmove_event",
  "api.Element.touchstart_event",
  "api.Window.beforeunload_event",
  "css.properties.cursor",
  "css.properties.resize",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.autocorrect",
  // The browser's own frame, and installing
  "api.Window.beforeinstallprompt_event",
  "html.elements.link.rel.icon",
  "html.elements.link.rel.manifest",
  "html.elements.meta.name",
  // Looked for before it is used
  "api.Navigator.share",
  "api.NotificationEvent.notification",
];

const READERS = { ".css": usesOfStyles, ".html": usesOfMarkup };

/** A name with a prefix is addressed to one browser, and the others pass over it. */
function isOptional(feature) {
  const listed = OPTIONAL.some((optional) => `${feature}.`.startsWith(`${optional}.`));
  return listed || /\.-(webkit|moz)-/.test(feature);
}

function usesOfFolder(folder) {
  return readdirSync(folder, { recursive: true }).flatMap((name) => {
    const file = join(folder, name);
    const uses = READERS[extname(name)]?.(readFileSync(file, "utf8")) ?? [];
    return uses.map((use) => ({ file, ...use }));
  });
}

const { values: oldest, positionals } = parseArgs({ options: OLDEST, allowPositionals: true });
const [folder, ...configs] = positionals.map((path) => resolve(path));

for (const use of [...usesOfFolder(folder), ...configs.flatMap(usesOfScripts)]) {
  if (isOptional(use.feature)) continue;
  const browsers = lacking(use.feature, oldest, use.prefixes).join(", ");
  if (!browsers) continue;
  console.log(`${relative(".", use.file)}:${use.line}: ${use.feature} is missing in ${browsers}`);
  process.exitCode = 1;
}
