/** What is done with a playable level: test play, Check Solvability, share and export. */

import { toast } from "../../../web/static/announce.js";
import { api } from "../../../web/static/api.js";
import { byId } from "../../../web/static/dom.js";
import { canShare, copy, share } from "../../../web/static/share.js";
import { tr, trn } from "../../../web/static/words.js";
import { saveHelp } from "../../lights/static/save.js";
import { ask, SPOILER } from "./ask.js";
import { problemsOf } from "./draft.js";
import { download, messageOf, spell } from "./exchange.js";
import { beginTrial } from "./trial.js";

/**
 * @import { Level } from "../../lights/static/board/level.js"
 * @typedef {Api.Check} Result
 */

/** @param {import("./editor.js").Editor} editor */
export function connectActions(editor) {
  const status = byId("status");
  let busy = false;

  /** @param {string} id @param {(level: Level, isCurrent: () => boolean) => unknown} action */
  function onPress(id, action) {
    byId(id).addEventListener("click", async () => {
      const { draft, level } = editor;
      const problems = problemsOf(level);
      if (problems.length) return toast(problems.join(" "));
      if (busy) return;
      busy = true;
      try {
        await action(level, () => editor.draft === draft);
      } catch (error) {
        status.textContent = messageOf(error);
      } finally {
        busy = false;
      }
    });
  }

  /** @param {"check" | "solve"} call Only `solve` gives the moves away. @param {string} code */
  function search(call, code) {
    status.textContent = tr("Checking…");
    return api("POST", `/api/lights/${call}`, { level: code });
  }

  onPress("test", () => beginTrial(editor));
  byId("walk-route").addEventListener("click", () => beginTrial(editor));

  onPress("check", async (level, isCurrent) => {
    const { code, board, daily } = await spell(level);
    const spoil = !daily || (await ask(SPOILER));
    const { solution, ...result } = await search(spoil ? "solve" : "check", code);
    if (!isCurrent()) return toast(tr("The level changed meanwhile. Check it again."));
    const caption = describeVerdict({ moves: solution?.length, ...result });
    status.textContent = caption;
    if (!solution) return;
    saveHelp(board, "solution");
    beginTrial(editor, { moves: solution, caption });
  });

  onPress("share", async (level, isCurrent) => {
    const { code } = await spell(level);
    let text = tr("The level could not be checked just now.");
    const result = await search("check", code).catch((error) => {
      text = `${text} ${messageOf(error)}`;
    });
    if (!isCurrent()) return toast(tr("The level changed meanwhile. Share it again."));
    if (result) text = describeVerdict(result);
    status.textContent = text;
    const warning = { title: tr("Not proved solvable"), text, yes: tr("Share anyway") };
    if (result?.moves || (await ask(warning))) showLink(code, text);
  });

  onPress("export", async (level) => download(level.title ?? "", (await spell(level)).file));
}

/** @param {Result} result */
function describeVerdict({ verdict, moves, shortest }) {
  if (moves) {
    const length = trn("Solvable in {count} move.", "Solvable in {count} moves.", moves);
    return `${length} ${shortest ? tr("There is no shorter way.") : tr("There may be a shorter way.")}`;
  }
  return verdict === "unsolvable"
    ? tr("Unsolvable: no walk gets out through a gate.")
    : tr("Inconclusive: the search ran out of work. It may be solvable.");
}

/** @param {string} code @param {string} verdict */
function showLink(code, verdict) {
  const url = `${location.origin}/lights/play/${code}`;
  const field = byId("share-link", HTMLInputElement);
  field.value = url;
  byId("share-verdict").textContent = `${verdict} ${tr("The link holds the level as it is now.")}`;
  byId("share-send").hidden = !canShare();
  byId("share-send").onclick = () => share({ url });
  byId("share-copy").onclick = () => copy(url);
  byId("share-dialog", HTMLDialogElement).showModal();
  field.setSelectionRange(0, url.length, "backward");
  field.scrollLeft = 0;
}
