/** A page can stay open for days. This moves it to a new release of the site. */

/** The address of this release's static files. No other release serves it. */
export const STATIC = new URL("../../", import.meta.url).href;

/** Games and puzzles come back whole after a reload, but half-typed text would not. */
export async function reloadIfStale() {
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
    () => {},
  );
  if (answer?.status === 404 && !hasTypedText()) location.reload();
}

function hasTypedText() {
  const fields = [...document.querySelectorAll("input"), ...document.querySelectorAll("textarea")];
  return fields.some((field) => field.value !== field.defaultValue && field.offsetParent);
}
