// From a pasted text to a script that defines the solution and does nothing else, on the same lines.
import MagicString from "magic-string";
import { transform } from "sucrase";
import { findEntry } from "./entry.js";
import { isProvided } from "./libraries.js";
import { Outline } from "./outline.js";
import { lineOf, nameOf, nodesIn, requiresAmong, treeOf, Unreadable } from "./syntax.js";
import { trimmed } from "./trimming.js";
/** @import { ImportDeclaration, Program } from "acorn" */
/** @import { Load, Loaded, Type } from "../protocol" */

/** @typedef {{ code: string, tree: Program, call: string, parameters: Type[], loaded: Loaded }} Source `call` is an expression for a function of a case's arguments. */

/**
 * @param {Load} load
 * @returns {Source | undefined}
 */
export function read(load) {
  const { source, language, parameters } = load;
  const outline = new Outline(withoutModuleSyntax(asScript(source, language)));
  const entry = findEntry(outline, load);
  if (!entry) return undefined;
  const { code, repeats } = trimmed(outline, entry);
  const tree = treeOf(code);
  const missing = requiresAmong(nodesIn(tree)).find(({ name }) => !isProvided(name));
  if (missing) throw Object.assign(new Unreadable(`Cannot find module '${missing.name}'`, missing.line), { name: "Error" });
  return { code, tree, call: entry.call, parameters, loaded: { entry: entry.name, versions: Math.max(entry.versions, repeats) } };
}

/**
 * A lone method only parses inside a class.
 * @param {string} source
 * @param {string} language
 */
function asScript(source, language) {
  const errors = [];
  const plainText = source.replace(/^#!.*/, "");
  for (const text of [plainText, `class Solution { ${plainText}\n}`]) {
    try {
      const code = language === "typescript" ? transform(text, { transforms: ["typescript"], disableESTransforms: true }).code : text;
      treeOf(code);
      return code;
    } catch (/** @type {any} */ error) {
      errors.push(new Unreadable(String(error.message).replace(/ \(\d+:\d+\)$/, ""), error.loc?.line));
    }
  }
  // The reading that got further is the one that was meant.
  const [plain, inClass] = errors;
  throw (inClass.line ?? 0) > (plain.line ?? 0) ? inClass : plain;
}

/** @param {string} code */
function withoutModuleSyntax(code) {
  const edited = new MagicString(code);
  /** @type {(start: number, end: number, text: string) => void} */
  const put = (start, end, text) => void edited.overwrite(start, end, `;${text}${code.slice(start, end).replace(/[^\n]/g, "")}`);
  const tree = treeOf(code);
  const nested = nodesIn(tree).find((node) => /^(Import|Export).*Declaration$/.test(node.type) && !tree.body.some((each) => each === node));
  if (nested) throw new Unreadable("'import' and 'export' may only appear at the top level", lineOf(nested));
  for (const statement of tree.body) {
    const exported = "declaration" in statement ? statement.declaration : undefined;
    if (statement.type === "ImportDeclaration") {
      put(statement.start, statement.end, asRequire(statement));
    } else if (exported?.type.endsWith("Declaration") && Reflect.get(exported, "id") !== null) {
      put(statement.start, exported.start, "");
    } else if (exported) {
      const lead = code.slice(statement.start, exported.start).indexOf("default") + "default".length;
      put(statement.start, statement.start + lead, "exports.default =");
      edited.appendLeft(statement.end, ";");
    } else if (statement.type.startsWith("Export")) {
      put(statement.start, statement.end, "");
    }
  }
  return edited.toString();
}

/** @param {ImportDeclaration} statement */
function asRequire({ specifiers, source }) {
  const declarations = specifiers.map((each) => {
    const member = each.type === "ImportSpecifier" ? nameOf(each.imported) : "";
    return `const ${each.local.name} = require(${source.raw})${member && member !== "default" ? `.${member}` : ""};`;
  });
  return declarations.join("");
}
