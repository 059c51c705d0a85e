// The file that includes a solution, and calls it.
import { isCheck } from "../checks.js";
import { codeOf, directivesOf } from "./tokens.js";
/** @import { Load, Type } from "../protocol" */
/** @import { Entry } from "./entry.js" */
/** @import { Slot } from "./signature.js" */

export const FILE_NAME = "solution.cpp";
const MOST_CALLS_TRIED = 64;
/** A judge has these headers too. They are seldom used and slow to read, so the prelude leaves them out. */
const RARE_HEADERS = { regex: ["regex"], format: ["format", "format_to"], valarray: ["valarray"] };
const DECLARED_TYPES = { integer: "int", wide: "long long", decimal: "double", boolean: "bool", text: "std::string" };

/**
 * @param {string} source
 * @param {boolean} isWrapped Whether the source is the inside of a class.
 * @param {string} call
 */
export function mainFile(source, isWrapped, call) {
  const included = `#include "${FILE_NAME}"\n`;
  // A macro such as `#define int long long` is not meant for our code.
  const undone = directivesOf(source, "define").map((tokens) => (/^[a-z_]/i.test(tokens[2]?.text ?? "") ? `#undef ${tokens[2].text}\n` : ""));
  // The assertion ends whatever the source has left open, so that the error is the source's.
  const whole = isWrapped ? `struct Solution {\n${included}};` : `${included}static_assert(true);`;
  const words = new Set(codeOf(source).map(({ text }) => text));
  const rare = Object.entries(RARE_HEADERS).map(([header, names]) => (names.some((name) => words.has(name)) ? `#include <${header}>\n` : ""));
  return `${rare.join("")}#define main unused_main\n${whole}\n${undone.join("")}${call}`;
}

/**
 * C++ that calls the entry in the first way that compiles. It is a template, so that the others are no error.
 * @param {Entry} entry
 * @param {string | undefined} className
 * @param {Load} load
 */
export function callOf({ name, item, slots }, className, { entry, parameters, answerIn, returnsCount }) {
  // As on LeetCode, the members of a class with no constructor of its own start as zeros.
  const [object, path] = ["pondhop::held(new PondhopClass()).", `::${item?.path ?? ""}`];
  // Only an entry with `auto` or template parameters fits the second form.
  const [callee, templateCallee] = className ? [object + name, `${object}template ${name}<>`] : [path + name, `${item?.path ?? ""}${name}<>`];
  const forms = slots.map((slot) => formsOf(slot, parameters, answerIn));
  /** @type {string[][]} */
  let forTemplate = [[]];
  for (const form of forms) forTemplate = forTemplate.flatMap((args) => form.forTemplate.map((arg) => [...args, arg])).slice(0, MOST_CALLS_TRIED);
  const changed = (/** @type {string} */ call) => (returnsCount ? `pondhop::answer_first(${call});` : `(void) ${call}, pondhop::answer_changed();`);
  const answer = (/** @type {string} */ call) =>
    isCheck(entry) ? `pondhop::answer(bool(${call}));` : answerIn === null ? `pondhop::answer(${call});` : changed(call);
  /** @type {(tried: string, args: string[]) => string} */
  const branch = (tried, args) => `if constexpr (requires { ${tried}(${args}); }) ${answer(`${callee}(${args})`)} else`;
  // The declared types come last. They settle a tie between overloads, or else give a readable error.
  return `
template <class PondhopClass> void pondhop_call() {
  ${parameters.length > 0 ? forTemplate.map((args) => branch(templateCallee, args)).join("\n") : ""}
  ${branch(callee, forms.map((form) => form.converted))}
  ${answer(`${callee}(${forms.map((form) => form.asDeclared)})`)}
}
extern "C" void pondhop_run() {
  pondhop_call<${className ? path + className : "void"}>();
  pondhop::end_case();
}
`;
}

/**
 * The ways to write one argument.
 * @param {Slot} slot
 * @param {Type[]} parameters
 * @param {number | null} answerIn
 */
function formsOf({ role, index }, parameters, answerIn) {
  if (role !== "argument") {
    const form = {
      length: `pondhop::length(${index})`,
      rowLengths: `pondhop::row_lengths(${index})`,
      returnedLength: "&pondhop::returned_length",
      returnedRowLengths: "&pondhop::returned_row_lengths",
    }[role];
    return { converted: form, asDeclared: form, forTemplate: [form] };
  }
  const type = parameters[index];
  // Naming the template's parameter puts off checking a call until its branch is chosen.
  const given = `std::conditional_t<true, ${declared(type)}, PondhopClass>`;
  const [converter, reader] = index === answerIn ? ["Changed", "changed"] : ["Argument", "argument"];
  const [converted, asDeclared] = [`pondhop::${converter}<${given}>{${index}}`, `pondhop::${reader}<${given}>(${index})`];
  // `auto` must get the declared type. It refuses braces, and a number's own type takes them.
  const isNumber = typeof type === "string" && type !== "text";
  return { converted, asDeclared, forTemplate: isNumber ? [`{${converted}}`, asDeclared] : [asDeclared, converted] };
}

/**
 * @param {Type} type
 * @returns {string}
 */
function declared(type) {
  return typeof type === "string" ? DECLARED_TYPES[type] : `std::vector<${declared(type.list)}>`;
}
