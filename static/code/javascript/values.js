// A solution's values as text.

const LONGEST_ANSWER = 200_000;
const LONGEST_TEXT = 200;
const MOST_ITEMS = 20;

/**
 * @param {unknown} value
 * @returns {value is unknown[]}
 */
export const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/**
 * JSON, if it is made of whole numbers, truth values and lists.
 * @param {unknown} value
 */
export const answerText = (value) => asJson(value, 2) ?? text(value);

/**
 * @param {unknown} value
 * @param {number} levels
 * @returns {string | undefined}
 */
function asJson(value, levels) {
  if (typeof value === "boolean" || Number.isInteger(value)) return String(value);
  if (!isList(value) || levels === 0 || value.length > LONGEST_ANSWER) return undefined;
  const items = Array.from(value, (item) => asJson(item, levels - 1));
  return items.includes(undefined) ? undefined : `[${items}]`;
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
