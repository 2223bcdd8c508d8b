/**
 * Sentences, numbers and dates in the page's language.
 * `make words` collects the first arguments of `tr`, `trn` and `trc`, so those must be literals.
 */

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{plural(count: number): number, entries: Record<string, string | string[]>}} Catalogue */

export const LOCALE = document.documentElement.lang;

const PLACEHOLDER = /\{(\w+)(?::,)?\}/g;
const NUMBERS = new Intl.NumberFormat(LOCALE);

/** @type {Catalogue} Each joined file adds the sentences of its modules. */
const catalogue = Reflect.get(globalThis, "catalogue") ?? { plural: () => 0, entries: {} };

/**
 * @param {string} text a whole sentence, with `{placeholders}`
 * @param {Values} [values]
 */
export function tr(text, values = {}) {
  return filled(String(catalogue.entries[text] || text), values);
}

/**
 * The form that `count` calls for. The count is also the placeholder `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function trn(singular, plural, count, values = {}) {
  const forms = catalogue.entries[singular];
  const form = Array.isArray(forms) && forms[catalogue.plural(Math.abs(count))];
  return filled(form || (Math.abs(count) === 1 ? singular : plural), { count, ...values });
}

/**
 * For a short text that is spelled like another in English, but means something else.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function trc(context, text, values = {}) {
  return filled(String(catalogue.entries[`${context}\x04${text}`] || text), values);
}

/**
 * Puts elements into the placeholders that a translated sentence still has.
 * @param {string} sentence
 * @param {Record<string, Node | string>} parts
 */
export function withParts(sentence, parts) {
  return sentence.split(PLACEHOLDER).map((piece, index) => (index % 2 ? parts[piece] : piece));
}

/** @param {number} value */
export function number(value) {
  return NUMBERS.format(value).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return `${value > 0 ? "+" : ""}${number(value)}`;
}

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return share.toLocaleString(LOCALE, { style: "percent" });
}

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type] "conjunction" for "and", "disjunction" for "or"
 */
export function list(items, type = "conjunction") {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}

/**
 * @param {string} text
 * @param {Values} values
 */
function filled(text, values) {
  return text.replace(PLACEHOLDER, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? number(value) : value;
  });
}
