/**
 * The one banner. It takes no room, so nothing shifts: on a page that a board fills it lies over
 * a line of text, and on any other it floats at the bottom.
 */

import { announce } from "../../../web/static/announce.js";
import { html, icon, setAttributes } from "../../../web/static/dom.js";
import { fadeIn } from "../../../web/static/fade-in.js";
import { signed, tr, trn } from "../../../web/static/words.js";
import { textOf } from "../../rooms/static/words.js";

/** @import { Notice } from "./types.js" */

const HEIGHT_PX = 44;
/**
 * The text without controls on each such page. The first that the page has counts.
 * Where it is `tight`, the board is right beside it, and the banner is no taller than the text.
 */
const BERTHS = [
  { page: ".study", over: "#result, #shares", tight: true },
  { page: ".maker", over: "#status" },
  { page: ".table", over: ".bar .titles" },
  { page: ".lights-game", over: "h1" },
  { page: ".setup", over: "h1" }, // its Start button keeps to the bottom
];

const berth = BERTHS.find(({ page }) => document.querySelector(page));
const covered = berth ? [...document.querySelectorAll(berth.over)] : [];
const text = html("span");
const more = html("b", { role: "img" });
const link = html("a", {}, text, more);
const stop = html("button", { type: "button", class: "banner-stop" }, tr("Stop waiting"));
const close = html(
  "button",
  { type: "button", "aria-label": tr("Dismiss") },
  icon("M6 6l12 12M18 6L6 18"),
);
const banner = html(
  "aside",
  { id: "banner", class: "banner", "aria-label": tr("Waiting for you"), "data-berthed": !!berth },
  link,
  stop,
  close,
);
/** @type {Set<string>} */
const announced = new Set();

if (berth) {
  const resizes = new ResizeObserver(moor);
  for (const part of [...covered, document.documentElement]) resizes.observe(part);
  addEventListener("resize", moor);
}

/**
 * @param {Notice | null} notice
 * @param {() => void} refresh called after the player has dismissed it
 */
export function drawBanner(notice, refresh) {
  if (!notice) return remove();
  const said = `${notice.key} ${textOf(notice.line)}`;
  if (!announced.has(said)) announce(textOf(notice.line));
  announced.add(said);

  const others = notice.more ?? 0;
  text.replaceChildren(notice.line);
  more.textContent = signed(others);
  const spoken = trn("and {count} more", "and {count} more", others);
  setAttributes(more, { hidden: others === 0, "aria-label": spoken });
  const isNew = !banner.isConnected || link.getAttribute("href") !== notice.path;
  link.href = notice.path;
  link.onclick = () => notice.follow?.();
  if (!notice.stopWaiting && document.activeElement === stop) link.focus();
  stop.hidden = !notice.stopWaiting;
  stop.onclick = () => notice.stopWaiting?.();
  close.onclick = () => {
    notice.dismiss();
    refresh();
  };
  banner.toggleAttribute("data-calm", notice.calm ?? false);
  if (!banner.isConnected) document.body.prepend(banner);
  if (isNew) fadeIn(banner);
  document.body.toggleAttribute("data-banner-below", !berth);
  moor();
}

function moor() {
  if (!berth) return;
  const boxes = covered.map((part) => part.getBoundingClientRect()).filter((box) => box.width > 0);
  if (boxes.length === 0) return;
  const { left, top, width } = boxes[0];
  const room = boxes[boxes.length - 1].bottom - top;
  const height = berth.tight ? Math.min(room, HEIGHT_PX) : HEIGHT_PX;
  Object.assign(banner.style, {
    left: `${scrollX + left}px`,
    top: `${Math.max(0, scrollY + top + (room - height) / 2)}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

function remove() {
  const heading = document.querySelector("h1");
  if (heading && banner.contains(document.activeElement)) {
    setAttributes(heading, { tabindex: -1 }).focus({ preventScroll: true });
  }
  banner.remove();
}
