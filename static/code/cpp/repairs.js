// Makes a paste compile where nothing is wrong with its solution. Apart from the first, each repair answers one of the
// compiler's errors, so code that compiles is never touched.
import { outline, plainName, reached } from "./outline.js";
import { blank, closing, codeOf, directivesOf, edited, insertion } from "./tokens.js";
/** @import { Mistake } from "./diagnostics.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Item } from "./outline.js" */
/** @import { Edit, Token } from "./tokens.js" */

/**
 * @typedef {{ source: string, items: Item[], entry: Entry, mayRepeat: boolean, hasDriver: boolean }} Paste It `mayRepeat` if it may hold several versions.
 * @typedef {(paste: Paste, mistake: Mistake & { at: number }) => Edit[]} Repair
 */

/** In a source that holds many changes, each has a line of its own that tests this. */
export const CHANGE = "pondhop::change()";

/**
 * Takes out `main` and the files that were beside the source, and lets any other header be missing.
 * @param {string} source
 */
export function withoutDriver(source) {
  const mains = outline(source).filter((item) => item.name === "main" && item.parameters && !item.owner);
  const includes = directivesOf(source, "include").map((tokens) => ({ from: tokens[0].from, to: tokens[tokens.length - 1].to, name: tokens[2]?.text }));
  const own = includes.filter(({ name }) => name?.startsWith('"'));
  const headers = includes.flatMap(({ from, to }) => source.slice(from, to).match(/<(\w[\w+-]*(?:\/\w[\w+-]*)*(?:\.\w+)*)>/)?.[1] ?? []);
  const hasDriver = mains.length > 0 || own.length > 0 || headers.some((name) => /[./]/.test(name) && name !== "bits/stdc++.h");
  return { source: edited(source, [...mains, ...own].map((range) => blank(source, range))), headers, hasDriver };
}

/** @type {(items: Item[], at: number) => Item[]} The outermost comes first. */
const around = (items, at) => items.filter(({ from, to }) => from <= at && at <= to);

/** @type {Repair} */
function dropChange({ source }, { at }) {
  const line = { from: source.lastIndexOf("\n", at - 1) + 1, to: source.indexOf("\n", at) };
  const text = source.slice(line.from, line.to);
  return text.includes(CHANGE) && /(;|} else)$/.test(text) ? [blank(source, line)] : [];
}

/** @type {Repair} */
function dropEarlierVersions({ source, items, mayRepeat }, { message, at }) {
  if (!mayRepeat || !/redefinition|cannot be redeclared|differ only in their return type/.test(message)) return [];
  const later = around(items, at).at(-1);
  const isName = later && codeOf(source.slice(later.from, at)).every(({ text }) => text !== "{");
  if (!later || !isName) return [];
  const shape = (/** @type {Item} */ item) => `${item.path}${item.name}(${item.parameters?.map(({ type }) => type)})`;
  const isSame = (/** @type {Item} */ item) => item.owner === later.owner && shape(item) === shape(later);
  const isItsMember = (/** @type {Item} */ item) => item.name.startsWith(`${later.name}::`);
  return items.filter((item) => item.to <= later.from && (isSame(item) || isItsMember(item))).map((item) => blank(source, item));
}

/**
 * What does not compile may go if the solution never uses it, and it may have served a driver.
 * @type {Repair}
 */
function dropUnused({ source, items, entry, hasDriver }, { message, at }) {
  const [item] = around(items, at);
  // Overloads for `long` and for `long long` have become one.
  const isOurClash = message.includes("redefinition") && item?.parameters?.some(({ type }) => type.includes("long"));
  if (!(hasDriver || isOurClash) || !item || !entry.item) return [];
  const outer = items.filter(({ owner }) => !owner);
  return reached(outer, [entry.item.owner ?? entry.item]).has(item) || plainName(item).startsWith("operator") ? [] : [blank(source, item)];
}

/**
 * GCC takes `int a[n] = {0}`. A further declarator does its work, since the declaration may go on.
 * @type {Repair}
 */
function initialiseArray({ source }, { message, at }) {
  if (!message.includes("variable-sized object may not be initialized")) return [];
  const code = codeOf(source);
  // The error points into one of the lengths, which follow the name.
  const named = code.findLastIndex((token, index) => {
    const end = token.from <= at && token.text !== "]" ? lengthsAfter(code, index).at(-1) : undefined;
    return end !== undefined && code[end].to > at && ["=", "{"].includes(code[end + 1]?.text);
  });
  if (named < 0) return [];
  const lengths = lengthsAfter(code, named);
  const last = lengths[lengths.length - 1];
  const open = last + (code[last + 1]?.text === "=" ? 2 : 1);
  const close = code[open]?.text === "{" ? closing(code, open) : -1;
  if (close < 0) return [];
  const { text: name } = code[named];
  const call = insertion(code[last].to, `, *pondhop_${at} = pondhop::initialise(&${name}${"[0]".repeat(lengths.length)}, sizeof ${name},`);
  const dropped = code.slice(last + 1, open);
  // The braces of a lone row go, so that its items are the array's first.
  for (let row = 1; row < lengths.length && code[open + row].text === "{" && closing(code, open + row) === close - row; row++) {
    dropped.push(code[open + row], code[close - row]);
  }
  return [call, ...dropped.map((token) => blank(source, token)), insertion(code[close].to, ")")];
}

/** @type {(code: Token[], name: number) => number[]} The index of each `]` that ends a length. */
function lengthsAfter(code, name) {
  const end = code[name + 1]?.text === "[" ? closing(code, name + 1) : -1;
  return end < 0 ? [] : [end, ...lengthsAfter(code, end)];
}

/**
 * In C, a `void*` needs no cast.
 * @type {Repair}
 */
function convertPointer({ entry }, { message, ranges }) {
  const range = ranges.at(-1);
  const isUntyped = /(cannot initialize|assigning to).* \*'.* (of type|from|incompatible type) '(const )?void \*'/.test(message);
  return isUntyped && range && !entry.item?.owner ? [insertion(range.from, "pondhop::Untyped{"), insertion(range.to, "}")] : [];
}

/**
 * The prelude's `using namespace std` makes a global such as `count` or `queue` ambiguous, and C has no such names.
 * @type {Repair}
 */
function renameGlobal({ source, entry }, { message }) {
  const name = message.match(/reference to '(\w+)' is ambiguous/)?.[1];
  const code = codeOf(source);
  if (!name || entry.item?.owner || code.some(({ text }) => text === "namespace" || text === "std")) return [];
  return code.filter(({ text }) => text === name).map((token) => ({ ...token, text: `${name}_` }));
}

/**
 * The source with the repairs that its mistakes call for, or as it was.
 * @param {Paste} paste
 * @param {Mistake[]} mistakes
 */
export function repaired(paste, mistakes) {
  const placed = mistakes.flatMap(({ at, ...mistake }) => (at === undefined ? [] : [{ ...mistake, at }]));
  // An earlier version may be the cause of the other errors.
  for (const repairs of [[dropEarlierVersions], [dropChange], [initialiseArray, convertPointer, renameGlobal], [dropUnused]]) {
    const edits = placed.flatMap((mistake) => repairs.flatMap((repair) => repair(paste, mistake)));
    if (edits.length > 0) return edited(paste.source, [...new Map(edits.map((edit) => [`${edit.from} ${edit.text}`, edit])).values()]);
  }
  return paste.source;
}
