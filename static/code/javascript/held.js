// A script's values, as a recording holds them.
import { DEEPEST, MOST_ITEMS, MOST_NESTED_ITEMS } from "../recording.js";
import { isList, text } from "./values.js";
/** @import { Shape } from "../protocol" */
/** @import { Tape } from "../recording.js" */

/**
 * A collection's shape, what to go through, and how many items it has.
 * @param {any} value
 * @returns {[Shape, Iterable<any>, number]}
 */
function contentsOf(value) {
  if (isList(value)) return ["list", value, value.length];
  if (value instanceof Set) return ["set", value, value.size];
  if (value instanceof Map) return ["map", value, value.size];
  // The queues, stacks and heaps of a judge's libraries.
  if (typeof value.toArray === "function" && typeof value.isEmpty === "function") return contentsOf(value.toArray());
  // An object's keys are strings, even where the source gives numbers.
  const entries = Object.entries(value).map(([key, item]) => [String(Number(key)) === key ? Number(key) : key, item]);
  return ["map", entries, entries.length];
}

/** @type {(tape: Tape, value: unknown, depth?: number) => number} */
export function indexOf(tape, value, depth = 0) {
  if (typeof value !== "object" || value === null) return tape.plain(text(value));
  if (depth === DEEPEST) return tape.plain("…");
  const [shape, source, length] = contentsOf(value);
  const most = depth > 0 || (isList(value) && isList(value[0])) ? MOST_NESTED_ITEMS : MOST_ITEMS;
  const kept = [];
  for (const item of source) if (kept.push(item) === most) break;
  const items = (shape === "map" ? kept.flat() : kept).map((item) => indexOf(tape, item, depth + 1));
  return tape.collection(shape, items, length - kept.length);
}
