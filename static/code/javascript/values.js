// A solution's values, from text and to text.
/** @import { Type } from "../protocol" */

// A solution may replace what is global.
const { parse, stringify } = JSON;

const DEEPEST_ANSWER = 8;
/** Room for a million short lists. It also ends the walk through a list that holds one list many times. */
const MOST_ANSWER_ITEMS = 5_000_000;
const CHARACTERS_PER_ITEM = 8;
const LONGEST_TEXT = 200;
const MOST_ITEMS = 20;

/**
 * @param {unknown} value
 * @returns {value is unknown[]}
 */
export const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/**
 * The arguments of a case.
 * @param {string} json
 * @param {Type[]} types
 * @returns {unknown[]}
 */
export function readArguments(json, types) {
  if (!types.some(isWide)) return parse(json);
  // A number is read as a string first, since parsing it would round it.
  const quoted = json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|-?\d[\d.eE+-]*/g, (token, string) => string ?? `"${token}"`);
  return parse(quoted).map((/** @type {unknown} */ arg, /** @type {number} */ index) => asType(arg, types[index]));
}

/** @type {(type: Type) => boolean} */
export const isWide = (type) => (typeof type === "object" ? isWide(type.list) : type === "wide");

/** @type {(value: any, type: Type) => unknown} */
function asType(value, type) {
  if (typeof type === "object") return value.map((/** @type {unknown} */ item) => asType(item, type.list));
  return type === "wide" ? BigInt(value) : type === "integer" || type === "decimal" ? Number(value) : value;
}

/**
 * JSON, if it is made of finite numbers, booleans, strings and lists.
 * @param {unknown} answer
 */
export function answerText(answer) {
  let room = MOST_ANSWER_ITEMS;
  /** @type {(value: unknown, levels: number) => string | undefined} */
  const asJson = (value, levels) => {
    if (typeof value === "boolean" || typeof value === "bigint" || Number.isSafeInteger(value)) return String(value);
    // `String` would round the last digits of a large integer.
    if (typeof value === "number") return Number.isFinite(value) ? String(Number.isInteger(value) ? BigInt(value) : value) : undefined;
    if (typeof value === "string") return (room -= value.length / CHARACTERS_PER_ITEM) < 0 ? undefined : stringify(value);
    if (!isList(value) || levels === 0 || (room -= value.length) < 0) return undefined;
    const items = [];
    for (let index = 0; index < value.length; index++) {
      const item = asJson(value[index], levels - 1);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return `[${items.join(",")}]`;
  };
  return asJson(answer, DEEPEST_ANSWER) ?? text(answer);
}

/**
 * Short, and as a console would show it.
 * @param {unknown} value
 * @returns {string}
 */
export function text(value, levels = 3) {
  /** @type {<T>(items: Iterable<T>, show: (item: T) => string) => string} */
  const listed = (items, show) => {
    const shown = [];
    for (const item of items) {
      if (levels === 0 || shown.length === MOST_ITEMS) return [...shown, "…"].join(", ");
      shown.push(show(item));
    }
    return shown.join(", ").slice(0, LONGEST_TEXT);
  };
  const inner = (/** @type {unknown} */ item) => text(item, levels - 1);
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_TEXT));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) return "Promise";
  if (isList(value)) return `[${listed(value, inner)}]`;
  if (value instanceof Set) return `{${listed(value, inner)}}`;
  if (value instanceof Map) return `{${listed(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  return `{${listed(Object.keys(value), (key) => `${key}: ${inner(Reflect.get(value, key))}`)}}`;
}

/** @param {unknown[]} values What `console.log` is given. */
export const printedLine = (values) => `${values.map((value) => (typeof value === "string" ? value : text(value))).join(" ")}\n`;
