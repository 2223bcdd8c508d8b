/** Handing text to other people. Plain HTTP has neither the clipboard API nor Web Share. */

import { toast } from "./announce.js";
import { html } from "./dom.js";
import { tr } from "./words.js";

export const canShare = () => typeof navigator.share === "function";

/**
 * Opens the device's share sheet, or copies where there is none. Call it from a tap.
 * @param {{url: string, text?: string}} content
 */
export async function share(content) {
  try {
    await navigator.share(content);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (cancelled) return;
    if (content.text) await copy(`${content.text}\n${content.url}`, tr("Text and link copied"));
    else await copy(content.url);
  }
}

/**
 * Copies text and says so; if the browser refuses, shows it to copy by hand. Call it from a tap.
 * @param {string} text
 * @param {string} [done]
 */
export async function copy(text, done = tr("Link copied")) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return void prompt(tr("Copy this:"), text);
  }
  toast(done);
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = html("textarea", { class: "sr-only", readonly: true }, text);
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
