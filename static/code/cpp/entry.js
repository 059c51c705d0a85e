// Chooses the function to call.
import { firstFilled, isCheck } from "../checks.js";
import { plainName, reached } from "./outline.js";
import { slotsFor } from "./signature.js";
import { directivesOf } from "./tokens.js";
/** @import { Load } from "../protocol" */
/** @import { Item } from "./outline.js" */
/** @import { Slot } from "./signature.js" */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {Item} [item] Missing if only the compiler can find it, as when a macro declares it.
 * @property {Slot[]} slots
 * @property {number} versions
 */

const PRINTS = ["cout", "printf"];

/** @param {string} name */
const folded = (name) => name.replaceAll("_", "").toLowerCase();

/**
 * @param {string} source
 * @param {Item[]} items
 * @param {Load} load
 * @returns {Entry | undefined}
 */
export function findEntry(source, items, { entry, parameters, answerIn }) {
  const spelledOut = aliasSpeller(source, items);
  const functions = items.filter((item) => item.parameters && item.name === plainName(item) && item.name !== item.owner?.name);
  const fitting = functions.flatMap((item) => {
    const slots = slotsFor(item.parameters?.map((parameter) => ({ ...parameter, type: spelledOut(parameter.type) })) ?? [], parameters);
    return slots ? [{ name: item.name, item, slots }] : [];
  });
  /** @type {Slot[]} */
  const plainSlots = parameters.map((_, index) => ({ role: "argument", index }));
  const checks = checksAmong(functions);
  const named = isCheck(entry) ? checks.filter(({ name }) => name === entry) : functions.filter((item) => folded(item.name) === folded(entry));
  // One that returns nothing is a driver. Where the answer is a changed argument, it is so only if it prints.
  const mayAnswer = (/** @type {Item} */ { result, words }) => !result.includes("void") || (answerIn !== null && !words.some((word) => PRINTS.includes(word)));
  const answering = isCheck(entry) ? [] : fitting.filter(({ item }) => item.isPublic && mayAnswer(item));
  // A check, or what it calls, is the solution only if nothing else can be.
  const [unchecking, checked] = [answering.filter(({ item }) => !checks.includes(item)), reached(functions, checks)];
  const others = firstFilled(unchecking.filter(({ item }) => !checked.has(item)), unchecking, answering);
  const callers = [...named, ...others.map(({ item }) => item)];
  const isHelper = (/** @type {Item} */ item) => {
    const rivals = items.filter((other) => plainName(other) !== item.name && callers.some(({ name }) => name === plainName(other)));
    return reached(items.filter((other) => other.parameters), rivals).has(item);
  };
  const outermost = others.filter(({ item }) => !isHelper(item));
  const choices = firstFilled(
    fitting.filter(({ item }) => named.includes(item)),
    // The compiler knows more types than we do, and says what is wrong with the rest.
    named.filter((item) => item.parameters?.length === parameters.length).map((item) => ({ name: item.name, item, slots: plainSlots })),
    new Set(outermost.map(({ name }) => name)).size === 1 ? outermost : [],
    named.map((item) => ({ name: item.name, item, slots: plainSlots })),
  );
  if (choices.length === 0) return undefined;

  // A judge calls the public method of `Solution`, whatever else there is.
  const rank = (/** @type {{ item: Item }} */ { item }) => 2 * Number(item.owner?.name === "Solution") + Number(item.isPublic);
  const best = choices.filter((choice) => rank(choice) === Math.max(...choices.map(rank)));
  const last = best[best.length - 1];
  return { ...last, versions: countVersions(items, last.item, best.map(({ item }) => item)) };
}

/**
 * Without those that a solution calls: a function that takes arguments, and is no test.
 * @param {Item[]} functions
 */
function checksAmong(functions) {
  const solutions = functions.filter(({ name, parameters }) => !isCheck(name) && !name.startsWith("test") && parameters?.length);
  // A variable or a lambda of that name hides the function. It is named before it is called.
  /** @type {(caller: Item, called: Item) => boolean} */
  const calls = ({ words, owner }, called) => {
    const own = functions.filter((each) => each.name === called.name && each.owner === owner);
    return words.includes(called.name) && words[words.indexOf(called.name) + 1] === "(" && (own.length === 0 || own.includes(called));
  };
  return functions.filter((item) => isCheck(item.name) && !solutions.some((solution) => calls(solution, item)));
}

/**
 * @param {Item[]} items
 * @param {Item} last
 * @param {Item[]} fitting
 */
function countVersions(items, last, fitting) {
  const shape = (/** @type {Item} */ item) => item.parameters?.map(({ type }) => type).join();
  const classes = items.filter((item) => item.hasBody && !item.owner && item.name === last.owner?.name);
  const isVersion = (/** @type {Item} */ item) => item.hasBody && (item.owner !== last.owner || shape(item) === shape(last));
  return Math.max(1, classes.length, fitting.filter(isVersion).length);
}

/**
 * @param {string} source
 * @param {Item[]} items
 * @returns {(words: string[]) => string[]} Replaces each name that a `typedef`, a `using` or a macro gives to a type.
 */
function aliasSpeller(source, items) {
  const aliases = new Map(directivesOf(source, "define").map((tokens) => [tokens[2]?.text, tokens.slice(3).map(({ text }) => text)]));
  for (const { name, words } of items) if (["typedef", "using"].includes(words[0])) aliases.set(name, words);
  /** @type {(words: string[], open: string[]) => string[]} */
  const spell = (words, open) => words.flatMap((word) => (aliases.has(word) && !open.includes(word) ? spell(aliases.get(word) ?? [], [...open, word]) : word));
  return (words) => spell(words, []);
}
