/** JSON in localStorage, which may be full, damaged or turned off. Pages work without it. */

/** @param {string} key @returns {any} null unless something readable is stored */
export function stored(key) {
  try {
    return JSON.parse(localStorage[key]);
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value `undefined` removes the key. */
export function store(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The value lasts as long as the page.
  }
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
