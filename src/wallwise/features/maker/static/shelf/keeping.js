/** Keeps the open page in step with the site, and says where the open level is kept. */

import { toast } from "../../../../web/static/announce.js";
import { byId, write } from "../../../../web/static/dom.js";
import { tr } from "../../../../web/static/words.js";
import { whenShownAgain } from "../../../lights/static/shown-again.js";
import { entries, find, hasUnsaved } from "./shelf.js";
import { obstacle, onSync, sync } from "./sync.js";

/**
 * @import { Editor } from "../editor.js"
 * @import { News } from "./merge.js"
 */

/** A run of strokes is sent as one change. */
const PAUSE_MS = 1000;

/** @param {Editor} editor */
export function keepOnSite(editor) {
  let timer = 0;
  let warned = "";

  function show() {
    const kept = editor.entry && find(editor.entry.id);
    // Nothing is said of a version that another tab has replaced or deleted.
    const entry = kept?.draft && kept.revision === editor.entry?.revision ? kept : null;
    const onSite = entry?.onSite;
    const problem = entry && !onSite ? obstacle(entry.revision) : null;
    const words = onSite ? tr("Saved on the site.") : whyNot(problem);
    const state = onSite ? "on-site" : problem ? "held-up" : "waiting";
    byId("open-levels").dataset.kept = entry ? state : "";
    byId("open-levels").title = entry ? words : "";
    write(byId("kept"), entry ? words : "");
    byId("unsaved").hidden = !hasUnsaved();
    if (problem && problem.code !== warned) toast(words);
    if (problem || onSite) warned = problem?.code ?? "";
  }

  editor.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(sync, PAUSE_MS);
    show();
  });
  onSync((news) => {
    if (news) heed(editor, news);
    show();
  });
  addEventListener("storage", show);
  whenShownAgain(() => {
    followOtherTabs(editor);
    sync({ fetch: true });
  });
  document.addEventListener("visibilitychange", () => document.hidden && sync());
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
}

/** Otherwise the next stroke would make a second level of an old version. @param {Editor} editor */
function followOtherTabs(editor) {
  const kept = editor.entry && find(editor.entry.id);
  if (!kept?.draft || kept.revision === editor.entry?.revision) return;
  editor.open(kept);
  toast(tr("This level was changed in another tab."));
}

/** @param {Error | null} problem */
function whyNot(problem) {
  const place = hasUnsaved() ? tr("Not on the site yet.") : tr("Saved in this browser only.");
  return `${place} ${problem?.message ?? ""}`.trim();
}

/** @param {Editor} editor @param {News} news */
function heed(editor, { kind, id, own }) {
  const isOpen = id === editor.entry?.id;
  if (own) {
    if (isOpen && own.revision === editor.entry?.revision) {
      editor.entry = own;
      editor.refresh();
    }
    toast(tr("Another device changed a level too. Both versions are in My levels."));
  } else if (kind === "restored") {
    toast(tr("A level that you deleted is back, because another device changed it."));
  } else if (isOpen && kind === "changed") {
    editor.open(find(id));
    toast(tr("This level was changed on another device."));
  } else if (isOpen) {
    editor.open(entries().find(({ draft }) => draft) ?? null);
    toast(tr("The level that was open was deleted on another device."));
  }
}
