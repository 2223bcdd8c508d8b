/** The elements and attributes that a template uses. */

const JINJA = /\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs;
const TAG = /<([a-z][\w-]*)((?:"[^"]*"|[^>])*)>/g;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)")?/g;

/** @param {string} template */
export function usesOfMarkup(template) {
  const text = template.replace(JINJA, (code) => code.replace(/./g, " "));
  return [...text.matchAll(TAG)].flatMap(({ 1: tag, 2: attributes, index }) => {
    const line = text.slice(0, index).split("\n").length;
    const ofAttributes = [...attributes.matchAll(ATTRIBUTE)].flatMap(([, name, value]) =>
      featuresOfAttribute(tag, name, value),
    );
    return [`html.elements.${tag}`, ...ofAttributes].map((feature) => ({ feature, line }));
  });
}

export function featuresOfAttribute(tag, name, value = "") {
  const element = `html.elements.${tag}`;
  const owners = ["html.global_attributes", element];
  return [
    ...owners.flatMap((owner) => [`${owner}.${name}`, `${owner}.${name}.${value}`]),
    `${element}.${name}_${value}`,
  ];
}
