/** Numbers, as the progress pages write them. */

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en").replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return `${value > 0 ? "+" : ""}${number(value)}`;
}

/**
 * @param {number} value
 * @param {string} noun one that takes an "s"
 */
export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}
