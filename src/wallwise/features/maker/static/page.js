/** The Level Maker's page: joins its parts, and opens the first draft. */

import { toast } from "../../../web/static/announce.js";
import { byId, pageData, write } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { connectActions } from "./actions.js";
import { Canvas } from "./canvas.js";
import { copyOf, draftOf, problemsOf } from "./draft.js";
import { Editor } from "./editor.js";
import { Findings } from "./findings/findings.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { keepOnSite } from "./shelf/keeping.js";
import { connectMyLevels } from "./shelf/my-levels.js";
import { entries, find } from "./shelf/shelf.js";
import { obstacle, onSync, sync } from "./shelf/sync.js";
import { Toolbox } from "./toolbox.js";
import { endTrial, isTesting } from "./trial.js";

const editor = new Editor();
const toolbox = new Toolbox(editor);
const canvas = new Canvas();
const title = byId("title", HTMLInputElement);

function show() {
  const { level, entry, past, future } = editor;
  const [problem] = problemsOf(level);
  // The missing gate is no news while a new tool wants explaining.
  const urgent = problem && (level.gates.length || toolbox.tool === "palette");
  const status = urgent
    ? problem
    : [toolbox.advice, ["size", "needed"].includes(toolbox.tool) ? "" : problem].join("\n");
  endTrial();
  canvas.show(level);
  if (title.value !== level.title) title.value = level.title ?? "";
  write(byId("status"), status);
  byId("undo").setAttribute("aria-disabled", String(!past.length));
  byId("redo").setAttribute("aria-disabled", String(!future.length));
  // The address names the level, so that a reload neither opens another nor copies it again.
  const address = entry ? `?level=${entry.id}` : "";
  if (location.search !== address) history.replaceState(null, "", location.pathname + address);
}

function backToEditing() {
  show();
  canvas.element.focus();
}

/** What this browser has opens at once. The site may then have the level that was meant. */
async function openFirstDraft() {
  const { original } = pageData();
  if (original) return editor.add(copyOf(draftOf(original)));
  const wanted = new URLSearchParams(location.search).get("level");
  const all = entries();
  const readable = all.filter(({ draft }) => draft);
  if (readable.length < all.length)
    toast(tr("A saved level can’t be read. It is kept in My levels."));
  editor.open(readable.find(({ id }) => id === wanted) ?? readable[0] ?? null);
  let opened = editor.draft;
  const isUntouched = () => editor.draft === opened && !isTesting();
  let fetching = true;
  // The latest level comes first, and need not wait for hundreds more.
  onSync((news) => {
    const found = news && find(news.id);
    if (!fetching || !found?.draft || !isUntouched() || editor.entry?.id === wanted) return;
    if (found.id !== wanted && found.savedAt <= (editor.entry?.savedAt ?? 0)) return;
    editor.open(found);
    opened = editor.draft;
  });
  await sync({ fetch: true });
  fetching = false;
  if (!wanted || find(wanted)?.draft || !isUntouched()) return;
  const unknown = tr("That level is not among yours. Share makes a link for others.");
  toast(obstacle()?.message ?? unknown);
}

editor.listen(show);
listenToPointer(editor, toolbox, canvas);
listenToKeyboard(editor, toolbox, canvas, new Findings(editor, canvas));
connectActions(editor);
connectMyLevels(editor);
keepOnSite(editor);

title.addEventListener("input", () =>
  editor.change({ ...editor.draft, title: title.value }, title),
);
title.addEventListener(
  "keydown",
  ({ key, isComposing }) => key === "Enter" && !isComposing && title.blur(),
);
byId("undo").addEventListener("click", () => isTesting() || editor.undo());
byId("redo").addEventListener("click", () => editor.redo());
byId("trial-end").addEventListener("click", backToEditing);
byId("maker").addEventListener(
  "keydown",
  ({ key }) => key === "Escape" && isTesting() && backToEditing(),
);
openFirstDraft();
