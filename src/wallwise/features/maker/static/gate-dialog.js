/** The full-size editor of one gate. */

import { toast } from "../../../web/static/announce.js";
import { byId } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/words.js";
import { gateIn, toggled, withGate } from "./draft.js";
import { MAX_GATES } from "./limits.js";
import { lightSwitch, showSwitches } from "./toolbox.js";

/**
 * Edit the gate in a slot, adding it if need be. All of it is one step of undo.
 * @param {import("./editor.js").Editor} editor @param {import("./draft.js").Slot} slot
 */
export function editGate(editor, slot) {
  const isNew = !gateIn(editor.draft, slot);
  if (isNew && editor.level.gates.length >= MAX_GATES) {
    return toast(tr("A level has at most {most} gates.", { most: MAX_GATES }));
  }
  const lights = byId("gate-lights");
  const pattern = () => gateIn(editor.draft, slot)?.on ?? "";
  /** @param {string | null} on */
  const set = (on) => {
    editor.change(withGate(editor.draft, slot, on), slot);
    showSwitches(lights, pattern());
  };
  lights.replaceChildren(
    ...[...editor.draft.colors].map((color) =>
      lightSwitch(color, () => set(toggled(pattern(), color))),
    ),
  );
  if (isNew) set("");
  showSwitches(lights, pattern());
  byId("gate-title").textContent = isNew ? tr("New gate") : tr("Gate");
  byId("gate-remove").onclick = () => set(null);
  byId("gate-dialog", HTMLDialogElement).showModal();
}
