/** Putting news in the tab's title, even while the page goes on writing its own. */

/** @type {{started: string | null, call: string | null}} The first that is set shows. */
const marks = { started: null, call: null };
const observer = new MutationObserver(draw);
let own = document.title;
/** @type {string | null} */
let written = null;

/**
 * @param {keyof typeof marks} cause
 * @param {string | null} text null gives the title back
 */
export function markTitle(cause, text) {
  marks[cause] = text;
  draw();
}

function draw() {
  observer.disconnect();
  if (document.title !== written) own = document.title;
  const mark = marks.started ?? marks.call;
  if (mark !== null || written !== null) document.title = mark ?? own;
  written = mark === null ? null : document.title;
  if (mark !== null) observer.observe(document.head, { childList: true, subtree: true });
}
