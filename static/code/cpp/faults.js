// Words what the sanitizers and the library report.
/** @import { Limit } from "../protocol" */

/** Ends a run from inside one of its imports. */
export class Halted extends Error {
  /**
   * @param {string} message
   * @param {{ limit?: Limit, line?: number }} [facts]
   */
  constructor(message, facts = {}) {
    super(message);
    this.facts = facts;
  }
}

const STACK = "stack-buffer-overflow: % is out of bounds of a local array";
/** @type {Record<number, string>} What each mark in the shadow means. `%` is the read or the write. */
const MARKS = {
  0xca: STACK,
  0xf1: STACK,
  0xf2: STACK,
  0xf3: STACK,
  0xf8: "stack-use-after-scope: % of a variable whose block has ended",
  0xf9: "global-buffer-overflow: % is out of bounds of a global array",
  0xfa: "heap-buffer-overflow: % is out of bounds of its array",
  0xfc: "container-overflow: % is out of bounds, past a vector's end",
  0xfd: "heap-use-after-free: % of memory that was freed, as when a vector grows or an item is erased",
  0xfe: "% through a null pointer",
};

/** @type {(mark: number, isWrite: boolean) => string} */
export const badAccess = (mark, isWrite) => (MARKS[mark] ?? "% is out of bounds").replace("%", isWrite ? "a write" : "a read");

/** @type {Record<string, string>} What the library means by an exception that names only its container. */
const EXCEPTIONS = { out_of_range: "an index is out of bounds", length_error: "the size is negative or too large" };

/**
 * @param {string} type As the linker spells it.
 * @param {string} what
 */
export function thrown(type, what) {
  const name = type.replace(/^St\d+/, "");
  const meaning = Object.hasOwn(EXCEPTIONS, name) && /^(vector|basic_string|deque|array)/.test(what) ? `: ${EXCEPTIONS[name]}` : "";
  return what ? `std::${name}: ${what}${meaning}` : "throw";
}

/** @type {(fault: { limit?: string, message: string }) => boolean} */
export const isException = ({ limit, message }) => !limit && /^(std::\w+: |throw$)/.test(message);

/**
 * The library names its own file and test first, or else how it was built.
 * @param {string} message
 */
export function failed(message) {
  return message.replace(/^.*? failed: /s, "").replace(/^(\w+) was thrown in -fno-exceptions mode with message "(.*)"/, "std::$1: $2").trim();
}

/**
 * `value` reads an operand whose type is described by the nth field of a report, and `type` names that type.
 * @typedef {{ value: (field: number, operand: number) => bigint, type: (field: number) => string }} Report
 * @type {Record<string, (report: Report, first: number, second: number) => string>}
 */
const UNDEFINED_BEHAVIOUR = {
  add_overflow_abort: overflow("+"),
  sub_overflow_abort: overflow("-"),
  mul_overflow_abort: overflow("*"),
  divrem_overflow_abort: (report, left, right) => (report.value(0, right) === 0n ? "division by zero" : overflow("/")(report, left, right)),
  negate_overflow_abort: ({ value, type }, operand) => `signed integer overflow: the negation of ${value(0, operand)} does not fit in ${type(0)}`,
  shift_out_of_bounds_abort: ({ value, type }, _, by) => `shift exponent ${value(1, by)} is ${value(1, by) < 0n ? "negative" : `too large for ${type(0)}`}`,
  out_of_bounds_abort: ({ value, type }, index) => `index ${value(1, index)} is out of bounds for ${type(0)}`,
  vla_bound_not_positive_abort: ({ value }, length) => `an array's length must be positive, and is ${value(0, length)}`,
  missing_return: () => "the function reached its end without returning a value",
};

/** @type {(sign: string) => (report: Report, left: number, right: number) => string} */
function overflow(sign) {
  return ({ value, type }, left, right) => `signed integer overflow: ${value(0, left)} ${sign} ${value(0, right)} does not fit in ${type(0)}`;
}

export const SANITIZER_IMPORTS = Object.keys(UNDEFINED_BEHAVIOUR).map((name) => `__ubsan_handle_${name}`);

/**
 * UndefinedBehaviorSanitizer's handlers. Each gets a report (a file, a line, a column and then types) and operands.
 * @param {() => DataView} memory
 * @param {(at: number) => string} text
 * @param {string} fileName The solution's.
 */
export function sanitizerImports(memory, text, fileName) {
  const word = (/** @type {number} */ at) => memory().getUint32(at, true);
  const handlers = Object.values(UNDEFINED_BEHAVIOUR).map((describe) => (/** @type {number[]} */ ...[at, first, second]) => {
    const typeAt = (/** @type {number} */ field) => word(at + 12 + 4 * field);
    /** @type {Report["value"]} */
    const value = (field, operand) => {
      const form = memory().getUint16(typeAt(field) + 2, true);
      const bits = 1 << (form >> 1);
      // An operand that is wider than a pointer is passed by its address.
      const halves = bits > 32 ? [0, 8].slice(0, bits / 64).map((offset) => memory().getBigUint64(operand + offset, true)) : [BigInt(operand)];
      return (form & 1 ? BigInt.asIntN : BigInt.asUintN)(bits, halves[0] + ((halves[1] ?? 0n) << 64n));
    };
    const message = describe({ value, type: (field) => text(typeAt(field) + 4) }, first, second);
    throw new Halted(message, { line: text(word(at)).endsWith(fileName) ? word(at + 4) : undefined });
  });
  return Object.fromEntries(SANITIZER_IMPORTS.map((name, index) => [name, handlers[index]]));
}
