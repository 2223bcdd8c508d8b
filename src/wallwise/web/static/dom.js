/** Building and finding elements. A string child always becomes text, never markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes. `true` sets an empty one; `false`, `null` and `undefined` remove it.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

/**
 * A line drawing to stand beside words, or on a labelled button.
 * @param {string} d its path, in a square of 24
 * @param {Attributes} [stroke]
 */
export function icon(d, stroke = {}) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d, ...stroke }));
}

/**
 * An element that the page's template is known to hold.
 * @template {Element} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [type]
 * @returns {E}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {E} */ (/** @type {Element} */ (element));
}

/** @returns {any} what the server put in the page's `#page-data` script */
export function pageData() {
  return JSON.parse(byId("page-data").textContent ?? "");
}

/**
 * Text that is left alone stays selected, and under a screen reader's cursor.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes these the parent's children, in this order, and leaves the focus where it is.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
export function arrange(parent, wanted) {
  const present = [...parent.children];
  if (wanted.length === present.length && wanted.every((child, i) => child === present[i])) return;
  // An element that is moved loses the focus, so the others are moved around that one.
  const held = wanted.findIndex((child) => child.contains(document.activeElement));
  if (held < 0) return parent.replaceChildren(...wanted);
  for (const child of present) if (child !== wanted[held]) child.remove();
  wanted[held].before(...wanted.slice(0, held));
  wanted[held].after(...wanted.slice(held + 1));
}

/** @param {Record<string, () => unknown>} actions by the id of each button */
export function wireButtons(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus on a button that cannot be used.
 * @param {Record<string, unknown>} usable by the id of each button
 */
export function offerButtons(usable) {
  for (const [id, can] of Object.entries(usable)) {
    byId(id).setAttribute("aria-disabled", String(!can));
  }
}

/**
 * The button rests during its work, so that a double tap counts once.
 * @template T
 * @param {Element} button
 * @param {() => Promise<T>} work
 * @returns {Promise<T | undefined>} nothing if it was resting already
 */
export async function whileResting(button, work) {
  if (button.hasAttribute("aria-disabled")) return undefined;
  button.setAttribute("aria-disabled", "true");
  try {
    return await work();
  } finally {
    button.removeAttribute("aria-disabled");
  }
}
