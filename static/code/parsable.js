// Lezer's grammar for C++ knows neither the operators that are words, nor the macros that stand for a loop's head.

/**
 * @typedef {object} LoopMacro
 * @property {string[]} parameters
 * @property {string | undefined} variable What it declares: one of the parameters, or a name of its own.
 * @property {boolean} isCounted False if it goes through items.
 */

/** @type {Record<string, string>} */
const SIGNS = { and: "&& ", or: "||", not: "!  " };
const FOR_MACRO = /^[ \t]*#[ \t]*define[ \t]+(\w+)\(([^)]*)\)[\s\\]*for\s*\((.*?)\)\s*(?:\/\/.*)?$/gm;

/** @type {(text: string) => boolean} */
const isBalanced = (text) => (/\([^()]*\)/.test(text) ? isBalanced(text.replace(/\([^()]*\)/g, "")) : !/[()]/.test(text));

/**
 * @param {string} source
 * @returns {Map<string, LoopMacro>}
 */
export function loopMacrosIn(source) {
  const heads = [...source.matchAll(FOR_MACRO)].filter(([, , , head]) => isBalanced(head));
  return new Map(
    heads.map(([, name, parameters, head]) => {
      const variable = head.match(/^[^=;]*?[\w)>][\s&*(]+(\w+)[\s)]*(?:=|:[^:])/)?.[1];
      return [name, { parameters: parameters.split(",").map((each) => each.trim()), variable, isCounted: head.includes(";") }];
    }),
  );
}

/** @type {(macros: Map<string, LoopMacro>, statement: string) => LoopMacro | undefined} */
export const loopMacroOf = (macros, statement) => macros.get(statement.match(/\w+/)?.[0] ?? "");

/**
 * A source of the same length, in which `rep(i, 0, n)` is `if (i, 0, n)`.
 * @param {string} source
 */
export function parsable(source) {
  const macros = loopMacrosIn(source);
  return source
    .replace(/\b(and|or|not)\b/g, (word) => SIGNS[word])
    .replace(/#.*|[ \t]?\b(\w+)(?=\s*\()/g, (found, name) => (macros.has(name) && found.length > 1 ? "if".padEnd(name.length).padStart(found.length) : found));
}
