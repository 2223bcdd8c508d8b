/**
 * A double tap never does a second, different thing. Its second half is dropped if the control
 * that took the first has meanwhile gone, moved, been covered or changed its meaning. A control
 * that stays as it was, such as Undo, takes every tap, and the keyboard is never held back.
 */

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} at when the finger last touched, on the clock of this page's events
 * @property {Pressed | null} pressed null if that was on the page before this one
 *
 * @typedef {{control: Element, meaning: string, box: DOMRect}} Pressed a control as it was then
 */

/** From lifting the finger to putting it down again: too soon to have seen what changed. */
const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = { finger: 24, mouse: 6 };
const HANDED_ON_KEY = "wallwise.last-tap";

const LABELLED = "a, button, summary, label, input";
const CONTROLS = `${LABELLED}, select, textarea, dialog, [role=application]`;
/** On these boards a tap always changes what the next one there would do. */
const CHANGED_BY_EVERY_TAP = "walls-board, .maker-canvas";

/** @type {Tap | null} */
let last = null;
/**
 * The press under way, and the tap that it follows closely enough to be its second half.
 * @type {{own: Tap | null, follows: Tap | null, dropped: boolean} | null}
 */
let press = null;

// In the window's capture phase, which comes before every listener of the page's own.
addEventListener("pointerdown", down, true);
addEventListener("pointerup", up, true);
addEventListener("click", click, true);
for (const type of ["mousedown", "mouseup"]) addEventListener(type, dropIfUnmeant, true);
for (const type of ["pointercancel", "keydown"]) addEventListener(type, forget, true);
addEventListener("pagehide", handOn);
addEventListener("pageshow", (event) => event.persisted && takeOver());
takeOver();

/** @param {PointerEvent} event */
function down(event) {
  if (!event.isTrusted || !event.isPrimary || event.button !== 0) return forget();
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const follows = last && isSoon(at - last.at) && isNear(last, event) ? last : null;
  const control = controlOf(event);
  const pressed = control && {
    control,
    meaning: meaningOf(control),
    box: control.getBoundingClientRect(),
  };
  const dropped = follows !== null && hasChanged(follows, control);
  press = { own: pressed && { x, y, at, pressed }, follows, dropped };
  dropIfUnmeant(event);
}

/** @param {PointerEvent} event */
function up(event) {
  if (!press) return;
  // A dropped tap did nothing, so a third is still compared with the first.
  const tap = press.dropped ? press.follows : press.own;
  last = tap && isNear(tap, event) ? { ...tap, at: event.timeStamp } : null;
  dropIfUnmeant(event);
}

/** @param {MouseEvent} event */
function click(event) {
  if (!press) return;
  // The server's answer to the first tap can change the page while the finger is down again.
  const control = controlOf(event);
  if (press.follows && control !== press.own?.pressed?.control) {
    press.dropped ||= hasChanged(press.follows, control);
  }
  dropIfUnmeant(event);
  press = null;
}

/** @param {Event} event */
function dropIfUnmeant(event) {
  if (!press?.dropped || !event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function forget() {
  last = press = null;
}

/**
 * @param {Tap} first
 * @param {Element | null} target of the second tap
 */
function hasChanged({ pressed }, target) {
  if (pressed === null) return true;
  const { control, meaning, box } = pressed;
  if (target === control) {
    return control.matches(CHANGED_BY_EVERY_TAP) || meaningOf(control) !== meaning;
  }
  // While the first control is in its place, the finger has simply gone on to its neighbour.
  const { left, right } = control.getBoundingClientRect();
  const there = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return left !== box.left || right !== box.right || !control.contains(there);
}

/** @param {number} gap negative if the device's clock was put back between two pages */
function isSoon(gap) {
  return gap >= 0 && gap < DOUBLE_TAP_MS;
}

/**
 * @param {Tap} tap
 * @param {PointerEvent} event
 */
function isNear({ x, y }, { clientX, clientY, pointerType }) {
  const reach = pointerType === "mouse" ? SAME_SPOT_PX.mouse : SAME_SPOT_PX.finger;
  return Math.hypot(clientX - x, clientY - y) <= reach;
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;
}

/** @param {Element} control */
function meaningOf(control) {
  if (!control.matches(LABELLED)) return "";
  const states = ["aria-label", "aria-pressed", "aria-checked", "aria-expanded", "href"];
  const on = control.matches(":checked, [open] > summary") || !!control.querySelector(":checked");
  return [control.textContent, on, ...states.map((name) => control.getAttribute(name))].join();
}

/** A tap may load another page, which then gets the second half. Each page has its own clock. */
function handOn() {
  if (!last) return;
  const at = last.at - performance.now() + Date.now();
  try {
    sessionStorage.setItem(HANDED_ON_KEY, JSON.stringify({ x: last.x, y: last.y, at }));
  } catch {
    // Without storage, each page guards only itself.
  }
}

function takeOver() {
  forget();
  try {
    const { x, y, at } = JSON.parse(sessionStorage[HANDED_ON_KEY]);
    sessionStorage.removeItem(HANDED_ON_KEY);
    last = { x, y, at: at - Date.now() + performance.now(), pressed: null };
  } catch {
    // No tap led here.
  }
}
