// Which function of a paste is the solution, and how to call it.
import { recursive } from "acorn-walk";
import { firstFilled, isCheck } from "../checks.js";
import { reach } from "./outline.js";
import { isFunction, lastNameOf, membersIn, nameOf, nodesIn, rootOf } from "./syntax.js";
/** @import { AnyNode, Function as FunctionNode } from "acorn" */
/** @import { Load, Type } from "../protocol" */
/** @import { Outline, Part } from "./outline.js" */

/**
 * @typedef {object} Candidate
 * @property {string} name
 * @property {string} callee An expression for it.
 * @property {AnyNode} value
 * @property {Part} part
 */
/** @typedef {{ name: string, call: string, part: Part, versions: number, callers: string[] }} Entry `callers` names it, and each function that leads to it. */

const FIRST_ITEMS = "(count, items) => (count === count >>> 0 && count <= items.length ? items.slice(0, count) : count)";
/** The surest first. */
const LENGTH_NAMES = [/(size|len|length)\d?$|^sz$/i, /^n\d?$/i, /^([lm]|count|cnt|num)$/i];

/**
 * @param {Outline} outline
 * @param {Load} load
 * @returns {Entry | undefined}
 */
export function findEntry(outline, { entry: wanted, parameters, answerIn, returnsCount }) {
  const all = outline.parts.flatMap((part) => candidatesIn(part, outline, wanted));
  const uses = new Map(all.map((each) => [each, usesOf(each, all, outline)]));
  const checks = checksAmong(all, outline);
  const named = (isCheck(wanted) ? checks : all).filter(({ name }) => name === wanted);
  const fitting = isCheck(wanted) ? [] : all.filter(({ value }) => fits(functionIn(value), parameters, answerIn !== null));
  // A check, or what it calls, is the solution only if nothing else can be.
  const unchecking = fitting.filter((each) => !checks.includes(each));
  const rivals = firstFilled(named, unchecking.filter((each) => !checks.some((check) => uses.get(check)?.has(each))), unchecking, fitting);
  /** @type {(one: Candidate, other: Candidate) => boolean} */
  const helps = (one, other) => one.callee !== other.callee && Boolean(uses.get(other)?.has(one) && !uses.get(one)?.has(other));
  const versions = rivals.filter((one) => !rivals.some((other) => helps(one, other)));
  const last = versions.at(-1);
  if (!last || versions.some(({ name }) => name !== last.name)) return undefined;
  const code = functionIn(last.value);
  const given = parameters.map((_, index) => `$$${index}`);
  const args = (code && withLengths(code, parameters)) ?? given;
  const callers = all.filter((each) => uses.get(each)?.has(last)).map(({ name }) => name);
  const called = `${last.callee}(${args})`;
  const changed = (/** @type {string} */ list) => (returnsCount ? `(${FIRST_ITEMS})(${called}, ${list})` : `(${called}, ${list})`);
  const answer = isCheck(wanted) ? `!!${called}` : answerIn === null ? called : changed(given[answerIn]);
  return { name: last.name, call: `(${given}) => ${answer}`, part: last.part, versions: versions.length, callers };
}

/**
 * Without those that a solution calls: a function that takes arguments, and is no test.
 * @param {Candidate[]} all
 * @param {Outline} outline
 */
function checksAmong(all, outline) {
  const solutions = all.filter(({ name, value }) => !isCheck(name) && !/^test|^main$/.test(name) && functionIn(value)?.params.length);
  const isHelper = (/** @type {Candidate} */ { name, callee }) =>
    solutions.some(({ value }) => (name === callee ? outline.namesIn(value) : membersIn(value)).has(name));
  return all.filter((each) => isCheck(each.name) && !isHelper(each));
}

/**
 * @param {Part} part
 * @param {Outline} outline
 * @param {string} wanted
 * @returns {Candidate[]}
 */
function candidatesIn(part, outline, wanted) {
  const { node } = part;
  /** @type {(name: string, callee: string, value: AnyNode | null | undefined) => Candidate[]} */
  const within = (name, callee, value) => {
    if (value?.type === "ClassDeclaration" || value?.type === "ClassExpression") {
      return value.body.body.flatMap((member) => {
        const key = member.type === "StaticBlock" || member.computed ? "" : nameOf(member.key);
        if (member.type === "StaticBlock" || !key || (member.type === "MethodDefinition" && member.kind !== "method")) return [];
        return within(key, `${member.static ? callee : `new ${callee}()`}.${key}`, member.value);
      });
    }
    if (value?.type === "ObjectExpression") {
      return value.properties.flatMap((each) => (each.type === "Property" && nameOf(each.key) ? within(nameOf(each.key), `${callee}.${nameOf(each.key)}`, each.value) : []));
    }
    // `f = memoize(f)` and `exports.f = f` are no further versions.
    return name && value && !part.readsAtOnce.has(name) && mayBeFunction(value, outline) ? [{ name, callee, value, part }] : [];
  };
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return within(nameOf(node.id), nameOf(node.id), node);
  if (node.type === "VariableDeclarator" && nameOf(node.id)) return within(nameOf(node.id), nameOf(node.id), node.init);
  if (part.target && node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
    const { left, right } = node.expression;
    const onPrototype = outline.code.slice(left.start, left.end).replace(/^(.+)\.prototype\b/, "new $1()");
    return within(lastNameOf(left), onPrototype, right);
  }
  // It is assigned in a block or by a pattern.
  return part.writesAtOnce.has(wanted) && !node.type.startsWith("For") ? [{ name: wanted, callee: wanted, value: node, part }] : [];
}

/**
 * @param {AnyNode} value
 * @param {Outline} outline
 * @returns {boolean}
 */
function mayBeFunction(value, outline) {
  if (value.type === "Identifier") return outline.parts.some((part) => part.isDefinition && part.declares.includes(value.name));
  if (value.type !== "CallExpression") return isFunction(value) || value.type === "MemberExpression";
  const { callee, arguments: args } = value;
  return args.length === 0 || isFunction(callee) || lastNameOf(callee) === "bind" || args.some((arg) => mayBeFunction(arg, outline));
}

/**
 * The function whose parameters `value` has, where that is plain.
 * @param {AnyNode} value
 */
function functionIn(value) {
  const inner = value.type === "CallExpression" && /memo|cache/i.test(lastNameOf(value.callee)) ? value.arguments[0] : value;
  return isFunction(inner) ? inner : undefined;
}

/**
 * The candidates that `user` may call, at any remove.
 * @param {Candidate} user
 * @param {Candidate[]} all
 * @param {Outline} outline
 */
function usesOf(user, all, outline) {
  const used = new Set([user]);
  for (const { value, part } of used) {
    const names = reach(outline.namesIn(value), outline.parts.filter((each) => each !== part));
    const members = membersIn(value);
    const ownNames = [...part.declares, part.target].filter(Boolean);
    for (const other of all) {
      const otherNames = [...other.part.declares, other.part.target];
      const isSibling = otherNames.some((name) => ownNames.includes(name));
      if (isSibling ? members.has(other.name) : otherNames.some((name) => names.has(name))) used.add(other);
    }
  }
  return used;
}

/**
 * @param {FunctionNode | undefined} code
 * @param {Type[]} parameters
 * @param {boolean} isInPlace Whether the answer is a changed argument, so that nothing need be returned.
 */
function fits(code, parameters, isInPlace) {
  if (!code || !(returnsValue(code) || (isInPlace && !nodesIn(code.body).some(isPrint)))) return false;
  const takesThem = requiredBy(code).length <= parameters.length && parameters.length <= code.params.length;
  return takesThem || withLengths(code, parameters) !== undefined;
}

/** @param {AnyNode} node */
const isPrint = (node) => node.type === "CallExpression" && rootOf(node.callee) === "console";

/**
 * A function that only prints is a driver.
 * @param {FunctionNode} code
 */
function returnsValue({ body }) {
  if (body.type !== "BlockStatement") return !isFunction(body) && !isPrint(body);
  let returns = false;
  recursive(body, null, { Function() {}, ReturnStatement: ({ argument }) => void (returns ||= Boolean(argument) && !isFunction(argument)) });
  return returns;
}

/**
 * Its parameters, without those at the end for which it has a default of any kind.
 * @param {FunctionNode} code
 */
function requiredBy(code) {
  const tested = nodesIn(code.body).flatMap((node) => {
    if (node.type === "UnaryExpression" && /!|typeof/.test(node.operator)) return [nameOf(node.argument)];
    if (!("operator" in node && "left" in node)) return [];
    const isAgainstNothing = nameOf(node.right) === "undefined" || (node.right.type === "Literal" && node.right.raw === "null");
    return /^(\|\||\?\?)/.test(node.operator) || (/^[=!]=/.test(node.operator) && isAgainstNothing) ? [nameOf(node.left)] : [];
  });
  const isRequired = (/** @type {AnyNode} */ each) => !/^(Assignment|Rest)/.test(each.type) && !(nameOf(each) && tested.includes(nameOf(each)));
  return code.params.slice(0, code.params.findLastIndex(isRequired) + 1);
}

/**
 * The arguments for a function that takes lists with their lengths, as in C.
 * @param {FunctionNode} code
 * @param {Type[]} parameters
 */
function withLengths(code, parameters) {
  const lists = parameters.flatMap((type, index) => (typeof type === "object" || type === "text" ? [index] : []));
  const names = requiredBy(code).map(nameOf);
  const extra = names.length - parameters.length;
  const likely = new Set(LENGTH_NAMES.flatMap((pattern) => names.flatMap((name, place) => (pattern.test(name) ? [place] : []))));
  if (extra <= 0 || extra > Math.min(lists.length, likely.size)) return undefined;
  const lengths = [...likely].slice(0, extra);
  let next = 0;
  // Lengths come in the order of their lists. A single one belongs to the list before it, if there is one.
  return names.map((_, place) => {
    if (!lengths.includes(place)) return `$$${next++}`;
    const list = extra === 1 && lists.includes(next - 1) ? next - 1 : lists.shift();
    return `$$${list}.length`;
  });
}
