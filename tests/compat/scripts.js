/**
 * The browser's features that scripts use. TypeScript's checker says what each name belongs to,
 * so a page's own `share` is not taken for the browser's.
 */

import {
  isCallExpression,
  isIdentifier,
  isPropertyAccessExpression,
  isTypeReferenceNode,
} from "typescript/ast";
import { API } from "typescript/sync";
import { featuresOfAttribute } from "./markup.js";
import { usesOfStyles } from "./styles.js";
import { lookUp } from "./support.js";

const TAKE_A_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches"];
const EVENT_TARGETS = ["Element", "HTMLElement", "Document", "Window"];
const BROWSER_TYPES = /\/lib\.[\w.]+\.d\.ts$/;

/** @param {string} config the full path of a tsconfig.json */
export function usesOfScripts(config) {
  const typescript = new API();
  try {
    const [{ program, checker }] = typescript
      .createSnapshot({ openProjects: [config] })
      .getProjects();
    const files = program.getSourceFileNames().filter((file) => file.endsWith(".js"));
    return files.flatMap((file) => usesOfSource(program.getSourceFile(file), checker));
  } finally {
    typescript.close();
  }
}

function usesOfSource(source, checker) {
  const nodes = descendants(source);
  const names = nodes.filter(isIdentifier);
  const symbols = checker.getSymbolAtLocation(names);
  const usesAt = (node, features) =>
    features.map((feature) => {
      const line = source.text.slice(0, node.getStart()).split("\n").length;
      return { file: source.fileName, line, feature };
    });
  return [
    ...names.flatMap((name, at) => usesAt(name, featuresOfName(name, symbols[at], checker))),
    ...nodes.filter(isCallExpression).flatMap((call) => usesAt(call, featuresOfArguments(call))),
  ];
}

/** Leaves out types, which the checker reads from comments and a browser never sees. */
function descendants(node, found = []) {
  node.forEachChild((child) => {
    if (isTypeReferenceNode(child)) return;
    found.push(child);
    descendants(child, found);
  });
  return found;
}

function featuresOfName(node, symbol, checker) {
  if (!symbol?.declarations.some(({ path }) => BROWSER_TYPES.test(path))) return [];
  const name = node.text;
  if (!isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    return firstKnown([`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`]);
  }
  const object = node.parent.expression;
  const type = checker.getNonNullableType(checker.getTypeAtLocation(object));
  const owners = [symbol.getParent()?.name ?? "", ...lineage(type, checker)];
  return firstKnown([
    `api.${object.text}.${name}_static`,
    ...owners.flatMap((owner) => [
      `api.${owner}.${name}`,
      `api.${owner}.${name.replace(/^on/, "")}_event`,
      `javascript.builtins.${owner.replace(/^Readonly|Constructor$/, "")}.${name}`,
    ]),
    `api.${name}`,
  ]);
}

/** TypeScript files some members under a mixin, and MDN under the interface that has it. */
function lineage(type, checker) {
  const symbol = type.getSymbol();
  if (!symbol) return (type.getTypes?.() ?? []).flatMap((part) => lineage(part, checker));
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.getBaseTypes?.() ?? [];
  return [symbol.name, ...bases.flatMap((base) => lineage(base, checker))];
}

/** Selectors, events and attributes are named in strings, which have no types. */
function featuresOfArguments({ expression, arguments: [first, second] }) {
  const called = (expression.name ?? expression).text;
  if (called === "html" || called === "setAttributes") {
    const names = [...(second?.properties ?? [])].map(({ name }) => name?.text);
    return names.flatMap((name) => featuresOfAttribute(first.text, name));
  }
  if (!first?.text || isIdentifier(first)) return [];
  if (TAKE_A_SELECTOR.includes(called)) {
    return usesOfStyles(first.text, "selectorList").map(({ feature }) => feature);
  }
  if (called === "addEventListener") {
    return firstKnown(EVENT_TARGETS.map((target) => `api.${target}.${first.text}_event`));
  }
  if (called === "setAttribute" || called === "toggleAttribute") {
    return [`html.global_attributes.${first.text}`];
  }
  return [];
}

function firstKnown(features) {
  return features.filter(lookUp).slice(0, 1);
}
