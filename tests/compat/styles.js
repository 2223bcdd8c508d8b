/** The features that a style sheet or a selector uses. */

import { parse, walk } from "css-tree";
import { data } from "./support.js";

/** The data files a function under the type that it returns, or at the top. */
const TYPES = ["css.types", ...Object.keys(data.css.types).map((type) => `css.types.${type}`)];

/**
 * @param {string} text
 * @param {"stylesheet" | "selectorList"} context
 */
export function usesOfStyles(text, context = "stylesheet") {
  const uses = [];
  const tree = parse(text, { context, positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    // Code that asks first may use anything.
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const prefixes = node.type === "Declaration" ? prefixesOf(node.property, this.block) : [];
    for (const feature of featuresOf(node, this)) {
      uses.push({ feature, line: node.loc.start.line, prefixes });
    }
  });
  return uses;
}

function featuresOf(node, { declaration, rule }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Function": {
      const name =
        node.children.first?.name === "from" ? `${node.name}.relative_syntax` : node.name;
      return [property, ...TYPES].map((type) => `${type}.${name}`);
    }
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Feature":
      return [`css.at-rules.${node.kind}.${node.name}`];
    // The parser leaves a nested rule raw unless it begins with "&".
    case "Rule":
    case "Raw":
      return rule && !declaration ? ["css.selectors.nesting"] : [];
    default:
      return [];
  }
}

function prefixesOf(property, block) {
  const siblings = block?.children.toArray().map((sibling) => sibling.property) ?? [];
  return ["-webkit-", "-moz-"].filter((prefix) => siblings.includes(prefix + property));
}
