/**
 * What the banner shows.
 * @typedef {object} Notice
 * @property {string} key the same for as long as it is the same news
 * @property {string | HTMLElement} line
 * @property {string} path where it leads
 * @property {() => void} dismiss
 * @property {() => void} [follow]
 * @property {number} [more] how many other calls it stands for
 * @property {() => void} [stopWaiting]
 * @property {boolean} [calm] not worth the tab's title
 */

export {};
