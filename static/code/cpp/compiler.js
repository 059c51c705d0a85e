// From a solution's text to a WebAssembly module.
import { isCheck } from "../checks.js";
import { withPlainAddresses } from "./addresses.js";
import { build } from "./building.js";
import { callOf, mainFile } from "./caller.js";
import { counted } from "./counting.js";
import { findEntry } from "./entry.js";
import { outline } from "./outline.js";
import { CHANGE, repaired, withoutDriver } from "./repairs.js";
import { closing, codeOf, directivesOf } from "./tokens.js";
import { traced } from "./tracing.js";
import { widened } from "./widening.js";
/** @import { Command } from "@yowasp/clang" */
/** @import { Fault, Load, Loaded } from "../protocol" */
/** @import { Built } from "./building.js" */
/** @import { Mistake } from "./diagnostics.js" */
/** @import { Entry } from "./entry.js" */

/** @typedef {Built & { loaded: Loaded } | { unreadable: Fault } | "noEntry"} Compiled */

const MOST_REPAIRS = 8;

/**
 * @param {Command} clang
 * @param {Record<string, ArrayBuffer>} files
 * @param {Load} load
 * @param {boolean} isTraced
 * @returns {Promise<Compiled>}
 */
export async function compile(clang, files, load, isTraced) {
  const { source: pasted, headers, hasDriver } = withoutDriver(load.source);
  const prepared = counted(withPlainAddresses(widened(isTraced ? traced(pasted) : pasted)));

  const found = findEntry(prepared, outline(prepared), load);
  if (!found && isCheck(load.entry)) return "noEntry";
  /** @type {Entry} */
  const assumed = { name: load.entry, slots: load.parameters.map((_, index) => ({ role: "argument", index })), versions: 1 };
  const { name, versions } = found ?? assumed;

  /** @type {(isWrapped: boolean) => Promise<Built | Mistake>} */
  async function buildWithRepairs(isWrapped) {
    for (let [source, round] = [prepared, 0]; ; round++) {
      const items = outline(source);
      const entry = findEntry(source, items, load) ?? assumed;
      const hasClass = isWrapped || (!entry.item && items.some((item) => item.name === "Solution"));
      const className = entry.item?.owner?.name ?? (hasClass ? "Solution" : undefined);
      const built = await build(clang, files, { source, headers, isQuick: isTraced || source.includes(CHANGE), main: mainFile(source, isWrapped, callOf(entry, className, load)) });
      if (!Array.isArray(built)) return built;
      const next = repaired({ source, items, entry, mayRepeat: versions > 1 || isCheck(load.entry), hasDriver }, built);
      if (next === source || round === MOST_REPAIRS) return built[0];
      source = next;
    }
  }

  /** @type {Mistake[]} */
  const mistakes = [];
  for (const isWrapped of wrappings(prepared, found, hasDriver)) {
    const built = await buildWithRepairs(isWrapped);
    if ("binary" in built) return { ...built, loaded: { entry: name, versions } };
    mistakes.push(built);
  }
  // Report the reading that compiled furthest. An error with no line lies after the solution's last.
  const { line, message } = mistakes.reduce((best, mistake) => ((mistake.line ?? Infinity) > (best.line ?? Infinity) ? mistake : best));
  if (!found && message.includes(`'${load.entry}'`) && /no member named|undeclared identifier/.test(message)) return "noEntry";
  return { unreadable: (line ? undefined : unclosedBrace(load.source)) ?? { line, message: message.replaceAll("pondhop_", "") } };
}

/**
 * The compiler finds this only in our code that follows the source.
 * @param {string} source
 * @returns {Fault | undefined}
 */
function unclosedBrace(source) {
  const code = codeOf(source);
  if (!code.some(({ text }, index) => text === "{" && closing(code, index) < 0)) return undefined;
  return { line: source.slice(0, code[code.length - 1].to).split("\n").length, message: "error: expected '}' at the end" };
}

/**
 * Whether to read the source as the inside of a class, the likelier way first. Its variables are then new in each case.
 * @param {string} source
 * @param {Entry | undefined} entry
 * @param {boolean} hasDriver
 */
function wrappings(source, entry, hasDriver) {
  if (!entry?.item || entry.item.owner || entry.item.path) return [false];
  const isWholeFile = hasDriver || directivesOf(source, "include").length > 0 || codeOf(source).some(({ text }) => text === "namespace");
  // A method that was copied from its class is still indented.
  const isIndented = /^\s/.test(source.slice(source.lastIndexOf("\n", entry.item.to - 1) + 1));
  return isIndented && !isWholeFile ? [true, false] : [false, true];
}
