/** What MDN's compatibility data says about a feature, named by its path there. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Each browser's names in the data: on a desktop and on a phone. */
const EDITIONS = {
  safari: ["safari", "safari_ios"],
  firefox: ["firefox", "firefox_android"],
  chrome: ["chrome", "chrome_android"],
};

/** @param {string} feature such as "css.selectors.has" */
export function lookUp(feature) {
  return feature.split(".").reduce((node, key) => node?.[key], data)?.__compat;
}

/**
 * The oldest browsers that lack a feature. A name that the data does not know is the page's own.
 * @param {string} feature
 * @param {Record<string, string>} oldest a version of each browser
 * @param {string[]} prefixes under which the code also asks for the feature
 */
export function lacking(feature, oldest, prefixes = []) {
  const support = lookUp(feature)?.support;
  if (!support) return [];
  const has = (edition, version) =>
    [support[edition] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name)
      .filter((way) => !way.prefix || prefixes.includes(way.prefix))
      .some((way) => reached(way.version_added, version) && !reached(way.version_removed, version));
  return Object.entries(oldest).flatMap(([browser, version]) =>
    EDITIONS[browser].filter((name) => !has(name, version)).map((name) => `${name} ${version}`),
  );
}

/** @param {string | false | undefined} release such as "16.4", "≤18" or "preview" */
function reached(release, version) {
  if (!release || release === "preview") return false;
  return release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
}
