/** Two ways to replace the whole position: an empty board, and a text. Undo takes either back. */

import { announce } from "../../../../web/static/announce.js";
import { ChoiceForm } from "../../../../web/static/choice-form.js";
import { byId, setAttributes, wireButtons } from "../../../../web/static/dom.js";
import { sizeOf } from "../../../games/static/board/sizes.js";
import { chosenBoard, usualStock } from "../../../games/static/board-choice.js";
import { drawable, opening, setupOf, textOf } from "../boards.js";
import { playLine } from "../lines.js";
import { positionText } from "../words.js";

/** @import { Setup } from "../boards.js" */
/** @import { Draft } from "./draft.js" */

const STORAGE_KEY = "wallwise.walls.analysis-board.v1";

const boardsDialog = byId("boards", HTMLDialogElement);
const textDialog = byId("text", HTMLDialogElement);
const textForm = byId("text-form", HTMLFormElement);
const field = byId("position-text", HTMLTextAreaElement);

/** @param {Draft} draft */
export function wireDialogs(draft) {
  const choices = new ChoiceForm(byId("board-choices", HTMLFormElement), STORAGE_KEY);

  /**
   * @param {HTMLDialogElement} dialog
   * @param {Setup} setup
   */
  function use(dialog, setup) {
    dialog.close();
    draft.change(setup);
    announce(positionText(setup));
  }

  wireButtons({
    "open-text": () => offerText(textOf(draft.setup)),
    "open-boards": () => {
      const size = sizeOf(draft.setup.mode);
      const sized = size && { mode: "sized", width: `${size.width}`, height: `${size.height}` };
      choices.choose(sized ?? { mode: draft.setup.mode });
      boardsDialog.showModal();
    },
  });
  choices.onSubmit(() => {
    const { chosen } = choices;
    use(boardsDialog, opening(chosenBoard(chosen).mode, usualStock(chosen)));
  });
  textForm.onsubmit = async (event) => {
    event.preventDefault();
    const setup = await read(field.value);
    if (setup && textDialog.open) use(textDialog, setup);
  };
  field.oninput = () => refuse("");
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    textForm.requestSubmit();
  };
}

/**
 * @param {string} text
 * @param {{check?: boolean}} [options] whether to read it at once, and so say what is wrong with it
 */
export function offerText(text, { check = false } = {}) {
  field.value = text;
  refuse("");
  if (!textDialog.open) textDialog.showModal();
  field.select();
  if (check) textForm.requestSubmit();
}

/**
 * What can be drawn is taken even if it is illegal, since it is easier to mend on the board.
 * The server reads any other spelling, or says what is wrong with it.
 * @param {string} text
 */
async function read(text) {
  try {
    return drawable(text) ?? setupOf((await playLine(text)).positions[0]);
  } catch (error) {
    if (field.value === text) refuse(/** @type {Error} */ (error).message);
    return null;
  }
}

/** @param {string} message empty to clear */
function refuse(message) {
  byId("text-problem").textContent = message;
  setAttributes(field, { "aria-invalid": message !== "" && "true" });
}
