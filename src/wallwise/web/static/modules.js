/**
 * Runs the modules that the server has joined into one file (see web/scripts.py). A module is named
 * by its path in the package, and runs once on a page, however many joined files hold it.
 * The `$` keeps these names apart from the modules' own.
 */

/** @type {Map<string, () => object>} */
const bodies = new Map();
/** @type {Map<string, object>} */
const exported = new Map();

/** @param {string} name @param {() => object} body It returns the module's exports. */
export function $define(name, body) {
  bodies.set(name, body);
}

/** Stands for an `import`. @param {string} name */
export function $use(name) {
  if (!exported.has(name)) exported.set(name, /** @type {() => object} */ (bodies.get(name))());
  return exported.get(name);
}

/** Stands for `import()`. @param {string} name */
export async function $load(name) {
  if (!bodies.has(name)) await import(import.meta.url.replace(/common\.js$/, name));
  return $use(name);
}

/** Stands for a page's script tags: one that fails does not stop the next. @param {string[]} names */
export function $start(names) {
  for (const name of names) {
    try {
      $use(name);
    } catch (error) {
      reportError(error);
    }
  }
}
