// Matches a function's parameters with the problem's, allowing for the lengths that C passes beside an array.
/** @import { Type } from "../protocol" */
/** @import { Parameter } from "./outline.js" */

/**
 * What one parameter is given. `index` is that of the problem's argument.
 * @typedef {{ role: "argument" | "length" | "rowLengths" | "returnedLength" | "returnedRowLengths", index: number }} Slot
 */

const LEVELS = new Set(["vector", "span", "pair", "string", "string_view", "*", "["]);
const PLAIN_TYPE = /^(int|long|short|unsigned|signed|u?int\d*(_t)?|ushort|bool|char|float|double|string|string_view)$/;
const LENGTH_NAME = /^(n|m|l|sz)_?\d?$|size|len|count/i;

/** @type {(type: Type) => number} */
const levelsOf = (type) => (typeof type === "string" ? Number(type === "text") : 1 + levelsOf(type.list));

/** @type {(type: Type) => boolean} */
const holdsText = (type) => (typeof type === "string" ? type === "text" : holdsText(type.list));

/** @type {(parameter: Parameter) => number} */
const levels = ({ type }) => type.filter((word) => LEVELS.has(word)).length;

/** @type {(parameter: Parameter) => boolean} */
const isPointer = ({ type }) => type.includes("*") || type.includes("[");

/** @type {(parameter: Parameter, wanted: Type) => boolean} */
function takes(parameter, wanted) {
  const { type } = parameter;
  if (type.includes("auto")) return true;
  const isText = type.some((word) => ["char", "string", "string_view"].includes(word));
  const missing = levelsOf(wanted) - levels(parameter);
  return type.some((word) => PLAIN_TYPE.test(word)) && isText === holdsText(wanted) && (missing === 0 || (missing === 1 && type.includes("char")));
}

/**
 * @param {Parameter[]} parameters With their aliases spelled out.
 * @param {Type[]} wanted
 * @returns {Slot[] | undefined}
 */
export function slotsFor(parameters, wanted) {
  const needed = parameters.filter((parameter, place) => !parameter.isOptional || place < wanted.length);
  /** @type {Map<Parameter, Slot["role"]>} */
  const roles = new Map();
  const spare = () => needed.length - roles.size - wanted.length;
  for (const parameter of needed.filter(isPointer)) {
    const isReturned = /^(ret|res|out).*(size|len)/i.test(parameter.name);
    if (spare() > 0 && isReturned) roles.set(parameter, levels(parameter) === 1 ? "returnedLength" : "returnedRowLengths");
    else if (spare() > 0 && /col.*size/i.test(parameter.name)) roles.set(parameter, "rowLengths");
  }
  // After a bare array a number is its length by any name, and elsewhere only by a name that says so.
  const likelihood = (/** @type {Parameter} */ parameter) => {
    const before = needed[needed.indexOf(parameter) - 1];
    return 2 * Number(LENGTH_NAME.test(parameter.name)) + Number(Boolean(before) && isPointer(before));
  };
  const numbers = needed.filter((parameter) => takes(parameter, "integer") && levels(parameter) === 0 && likelihood(parameter) > 0);
  for (const parameter of numbers.sort((one, other) => likelihood(other) - likelihood(one))) {
    if (spare() > 0) roles.set(parameter, "length");
  }
  const args = needed.filter((parameter) => !roles.has(parameter));
  if (spare() !== 0 || !args.every((parameter, index) => takes(parameter, wanted[index]))) return undefined;

  const lists = args.filter((_, index) => levelsOf(wanted[index]) > 0);
  const lengths = needed.filter((parameter) => roles.get(parameter) === "length");
  if (lengths.length > lists.length) return undefined;
  return needed.map((parameter, place) => {
    const role = roles.get(parameter) ?? "argument";
    const nearest = lists.findLast((list) => needed.indexOf(list) < place) ?? lists[0];
    const list = role === "length" && lengths.length === lists.length ? lists[lengths.indexOf(parameter)] : nearest;
    return { role, index: args.indexOf(role === "argument" ? parameter : list) };
  });
}
