/** The My levels list, and importing into it. */

import { toast } from "../../../../web/static/announce.js";
import { byId, html, icon, write } from "../../../../web/static/dom.js";
import { LOCALE, tr, trc } from "../../../../web/static/words.js";
import { ask } from "../ask.js";
import { copyOf, draftOf, levelOf, problemsOf } from "../draft.js";
import { download, messageOf, read } from "../exchange.js";
import { entries, otherPlayersEntries, remove } from "./shelf.js";
import { obstacle, onSync, sync } from "./sync.js";

/**
 * @import { Editor } from "../editor.js"
 * @import { Entry } from "./entry.js"
 */

const COPY = { path: "M9 9h11v11H9zM5 15H4V4h11v1", tip: tr("Copy") };
const DELETE = { path: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13", tip: tr("Delete") };
const WHEN = new Intl.DateTimeFormat(LOCALE, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});
/** Hundreds of levels may be on their way, and the list is not redrawn for each. */
const REDRAW_MS = 300;

/** @param {Editor} editor */
export function connectMyLevels(editor) {
  const dialog = byId("levels-dialog", HTMLDialogElement);

  let shown = "";
  let redraw = 0;

  function showSoon() {
    if (redraw || !dialog.open) return;
    redraw = setTimeout(() => {
      redraw = 0;
      show();
    }, REDRAW_MS);
  }

  function show() {
    const [own, other] = [entries(), otherPlayersEntries()];
    const waiting = own.filter(({ draft, onSite }) => draft && !onSite);
    const problem = waiting.map(({ revision }) => obstacle(revision)).find(Boolean) ?? obstacle();
    write(byId("levels-problem"), problem?.message ?? "");
    const state = String([editor.entry?.id, ...[...own, ...other].map(appearanceOf)]);
    if (state === shown) return;
    shown = state;
    const focused = document.activeElement?.closest("#levels button")?.getAttribute("data-key");
    const rows = own.map(row);
    byId("levels").replaceChildren(
      ...(rows.length ? rows : [html("li", {}, tr("No levels yet."))]),
    );
    for (const button of dialog.querySelectorAll("button")) {
      if (focused && button.dataset.key === focused) button.focus();
    }
    const others = other.map(otherPlayersRow);
    byId("other-levels").replaceChildren(...others);
    byId("other-players").hidden = !others.length;
  }

  /** It can only be copied. @param {Entry} entry */
  function otherPlayersRow(entry) {
    const copy = levelButton(entry, false, () => {
      if (entry.draft) editor.add(entry.draft);
      dialog.close();
      toast(tr("Copied to My levels."));
    });
    return html("li", {}, copy);
  }

  /** @param {Entry} entry */
  function row(entry) {
    const { draft } = entry;
    const title = titleOf(entry);
    const current = entry.id === editor.entry?.id;
    const open = levelButton(entry, current, () => {
      if (!draft) return download("unreadable level", entry.text);
      if (entry.revision !== editor.entry?.revision || !current) editor.open(entry);
      dialog.close();
    });
    const copy = iconButton(COPY, tr("Copy {title}", { title }), () => {
      if (draft) editor.add(copyOf(draft));
      dialog.close();
    });
    copy.hidden = !draft;
    const bin = iconButton(DELETE, tr("Delete {title}", { title }), () => discard(entry, title));
    if (draft) open.append(html("small", { class: "muted" }, placeOf(entry)));
    // The focus finds its button again when the list is redrawn.
    [open, copy, bin].forEach((button, index) => {
      button.dataset.key = `${entry.id} ${index}`;
    });
    return html("li", {}, open, copy, bin);
  }

  /** @param {Entry} entry @param {string} title */
  async function discard({ id }, title) {
    const text = tr("“{title}” will be gone for good, on all your devices.", { title });
    if (!(await ask({ title: tr("Delete this level?"), text, yes: tr("Delete") }))) return;
    remove(id);
    if (id === editor.entry?.id) editor.open(entries().find(({ draft }) => draft) ?? null);
    else editor.refresh();
    show();
    byId("new-level").focus();
    sync();
  }

  byId("open-levels").addEventListener("click", () => {
    show();
    dialog.showModal();
    sync({ fetch: true });
  });
  onSync(showSoon);
  byId("new-level").addEventListener("click", () => editor.open(null));
  addEventListener("storage", showSoon);
  connectImport(editor);
}

/** @param {Editor} editor */
function connectImport(editor) {
  const dialog = byId("import-dialog", HTMLDialogElement);
  const form = byId("import-form", HTMLFormElement);
  const chooser = byId("import-file", HTMLInputElement);

  /** @param {Blob} content */
  async function bringIn(content) {
    byId("import-error").textContent = "";
    try {
      const { level } = await read(content);
      if (!dialog.open) return;
      editor.add(draftOf(level));
      form.reset();
      dialog.close();
      toast(tr("Imported as a new level."));
    } catch (error) {
      byId("import-error").textContent = messageOf(error);
      chooser.value = ""; // so that the same file can be chosen again, once mended
    }
  }

  byId("open-import").addEventListener("click", () => {
    byId("levels-dialog", HTMLDialogElement).close();
    byId("import-error").textContent = "";
    dialog.showModal();
  });
  byId("import-cancel").addEventListener("click", () => dialog.close());
  chooser.addEventListener("change", () => chooser.files?.[0] && bringIn(chooser.files[0]));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    bringIn(new Blob([byId("import-text", HTMLTextAreaElement).value]));
  });
}

/** @param {Entry} entry @param {boolean} current @param {() => void} onPress */
function levelButton(entry, current, onPress) {
  const button = html(
    "button",
    { type: "button", class: "button quiet maker-open", "aria-current": current && "true" },
    html("span", {}, titleOf(entry)),
    html("small", { class: "muted" }, detailOf(entry)),
  );
  button.addEventListener("click", onPress);
  return button;
}

/** @param {Entry} entry */
function appearanceOf({ id, revision, onSite }) {
  return [id, revision, Boolean(onSite)];
}

/** @param {Entry} entry */
function placeOf({ onSite }) {
  return onSite ? tr("On the site") : tr("Not on the site yet");
}

/** @param {Entry} entry */
function titleOf({ draft }) {
  return draft ? draft.title.trim() || tr("Untitled level") : tr("Unreadable level");
}

/** @param {Entry} entry */
function detailOf({ draft, savedAt }) {
  if (!draft) return tr("Damaged, or from a later release. Tap to download.");
  const unfinished = problemsOf(levelOf(draft)).length ? ` · ${trc("a level", "unfinished")}` : "";
  return `${draft.rows} × ${draft.columns}${unfinished} · ${WHEN.format(savedAt)}`;
}

/** @param {{path: string, tip: string}} kind @param {string} label @param {() => void} onPress */
function iconButton({ path, tip }, label, onPress) {
  const names = { "aria-label": label, title: tip };
  const button = html(
    "button",
    { type: "button", class: "button quiet square", ...names },
    icon(path),
  );
  button.addEventListener("click", onPress);
  return button;
}
