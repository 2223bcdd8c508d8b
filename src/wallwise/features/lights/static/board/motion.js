/** For animation that scripts start, which the style sheets cannot switch off. */

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
