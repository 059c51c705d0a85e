// Rewrites a program so that it counts its steps and has what it holds weighed. Every line stays where it was.
import { full } from "acorn-walk";
import { CONSTRUCTOR_NAMES } from "./costs.js";
import { EMPTY_TABLE, newPlace } from "./memory.js";
import { isWithin, lastNameOf, lineOf, nameOf, nodesIn, rootOf } from "./syntax.js";
/** @import { AnyNode, BlockStatement, Node, Program } from "acorn" */
/** @import { Scope } from "eslint-scope" */
/** @import MagicString from "magic-string" */

const ADDERS = new Set(["push", "unshift", "splice", "add", "set"]);
const COLLECTORS = new Set(["from", "map", "flatMap", "filter"]);
const WALKERS = /^(from|map|flatMap|filter|some|every|find(Last)?(Index)?|forEach|reduce(Right)?)$/;
const BUILT_IN_CALLBACKS = new Set(["Boolean", "Number", "String", "BigInt", "Math", "parseInt", "parseFloat", "isNaN", "isFinite"]);
const COMPARISONS = new Set(["==", "===", "!=", "!==", "<", "<=", ">", ">="]);
const STRING_MAKERS = new Set(["slice", "substring", "substr", "repeat"]);
/** A loop that counts away from its end soon reads outside its list, which takes an engine about this many steps. */
const STRAY_TURN = 40;

/**
 * What is known of a solution, and not of a library.
 * @typedef {object} Solution
 * @property {Scope[]} scopes
 * @property {boolean} isGivenBigInts
 * @property {(node: AnyNode) => void} rewriteFurther Called on each node in its turn.
 */

/**
 * Inner nodes must be wrapped before outer ones. The space keeps `return[]` apart.
 * @param {MagicString} code
 * @param {Node} node
 * @param {string} before
 * @param {string} after
 */
export function wrap(code, node, before, after) {
  code.prependRight(node.start, ` ${before}`).appendLeft(node.end, after);
}

/** @param {BlockStatement} block `"use strict"` only works where nothing comes before it. */
export const afterDirectives = (block) => block.body.findLast((each) => "directive" in each && each.directive)?.end ?? block.start + 1;

/**
 * @param {MagicString} code
 * @param {Program} tree
 * @param {Solution} [solution]
 */
export function addCounting(code, tree, solution) {
  /** @type {(node: AnyNode, hook: string, number: number) => void} */
  const guard = (node, hook, number) => {
    // A call around part of `a?.b.c` would change what it skips.
    const mayBeSkipped = /^(Member|Call)/.test(node.type) && code.original.slice(node.start, node.end).includes("?.");
    if (node.type !== "Super" && !mayBeSkipped) wrap(code, node, `$$${hook}((`, `), ${number})`);
  };
  const hasBigInts = solution && (solution.isGivenBigInts || nodesIn(tree).some((node) => "bigint" in node || nameOf(node).startsWith("Big")));
  full(tree, (node) => {
    // In a library, the line is that of the solution's call.
    const stop = `$$outOfFuel(${solution ? lineOf(node) : ""})`;
    const step = `--$$fuel < 0 && ${stop}`;
    addCosts(code, node);
    if (hasBigInts) addBigIntCosts(code, node);
    switch (node.type) {
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement": {
        const isOpen = solution && (node.type === "ForStatement" ? !node.test || !node.update : node.type.includes("While"));
        const openStep = solution && countsAway(node) ? `$$fuel -= ${STRAY_TURN}; ($$openFuel -= ${STRAY_TURN}) < 0 && ${stop};` : isOpen ? `--$$openFuel < 0 && ${stop};` : "";
        wrap(code, node.body, `{${step};${openStep}${solution && nodesIn(node).some(mayKeepObject) ? weighing(node, solution.scopes) : ""}`, "}");
        break;
      }
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        if (node.body.type === "BlockStatement") code.appendLeft(afterDirectives(node.body), `;${step};`);
        else wrap(code, node.body, `(${step},`, ")");
        break;
      case "ThrowStatement":
        if (solution) wrap(code, node.argument, `$$throwing(${lineOf(node)}, (`, "))");
        break;
      case "AssignmentExpression":
        if (node.left.type === "MemberExpression" && node.left.computed) guard(node.left.object, "filling", newPlace());
        break;
      case "CallExpression": {
        if (node.callee.type !== "MemberExpression") break;
        const method = lastNameOf(node.callee);
        const callback = node.arguments[method === "from" ? 1 : 0];
        if (ADDERS.has(method)) guard(node.callee.object, "filling", newPlace());
        if (!solution || !callback || callback.type === "SpreadElement") break;
        if (WALKERS.test(method) && BUILT_IN_CALLBACKS.has(rootOf(callback))) wrap(code, callback, "$$stepping((", "))");
        if (COLLECTORS.has(method)) wrap(code, callback, "$$collecting((", "))");
        break;
      }
      case "ArrayExpression":
        guard(node, "made", node.elements.length);
        break;
      case "ObjectExpression":
        guard(node, "made", node.properties.length);
        break;
      case "NewExpression":
        guard(node, "made", EMPTY_TABLE);
        break;
    }
    solution?.rewriteFurther(node);
  });
}

/** @param {AnyNode} loop As in `for (; i < n; i--)`. */
function countsAway(loop) {
  if (loop.type !== "ForStatement" || loop.test?.type !== "BinaryExpression" || loop.update?.type !== "UpdateExpression") return false;
  const counter = nameOf(loop.update.argument);
  return counter !== "" && nameOf(loop.test.left) === counter && loop.test.operator.startsWith(loop.update.operator === "--" ? "<" : ">");
}

/**
 * Other loops only add to containers, which are weighed as they are filled.
 * @param {AnyNode} node
 */
const mayKeepObject = (node) =>
  /^(Array|Object|New)Expression$/.test(node.type) || (node.type === "AssignmentExpression" && node.right.type === "CallExpression" && rootOf(node.right.callee) !== "Math");

/**
 * A statement that weighs the variables which a loop's function has declared before it.
 * @param {AnyNode} loop
 * @param {Scope[]} scopes Outer ones first.
 */
function weighing(loop, scopes) {
  const around = scopes.filter(({ block }) => isWithin(loop, /** @type {Node} */ (block)));
  // A later declaration hides an outer one, and one in a `switch` may have been skipped.
  const visible = new Map(around.flatMap(({ variables }) => variables.map((each) => [each.name, each])));
  const own = [...visible.values()].filter(({ scope }) => scope.variableScope === around.at(-1)?.variableScope && scope.type !== "switch");
  const ready = own.filter(({ defs }) => defs.some(({ type, node }) => type === "Parameter" || (node.range?.[1] ?? Infinity) <= loop.start));
  const place = newPlace();
  return `$$isDue(${place}) && $$weigh(${place}, [${ready.map(({ name }) => name)}]);`;
}

/**
 * Calls the hooks of costs.js, for the work that syntax does. Where it can, it wraps a result rather than an operand,
 * since the engine quotes operands in its error messages.
 * @param {MagicString} code
 * @param {AnyNode} node
 */
function addCosts(code, node) {
  /** @type {(part: Node, hook: string, more?: string) => void} */
  const pass = (part, hook, more = "") => wrap(code, part, `$$${hook}((`, `)${more})`);
  /** @type {(parts: (AnyNode | null)[]) => AnyNode[]} */
  const spreadIn = (parts) => parts.flatMap((part) => (part?.type === "SpreadElement" ? [part.argument] : []));
  const quoted = (/** @type {Node} */ part) => `, ${JSON.stringify(code.original.slice(part.start, part.end))}`;
  switch (node.type) {
    case "ArrayExpression":
      for (const items of spreadIn(node.elements)) pass(items, "listed", quoted(items));
      if (spreadIn(node.elements).length > 0) pass(node, "copied");
      break;
    case "ObjectExpression":
      if (spreadIn(node.properties).length > 0) pass(node, "copiedObject");
      break;
    case "CallExpression":
    case "NewExpression": {
      const name = nameOf(node.callee);
      for (const items of spreadIn(node.arguments)) pass(items, "spread", quoted(items));
      if (!CONSTRUCTOR_NAMES.test(name) || node.arguments.length !== 1 || node.arguments[0].type === "SpreadElement") break;
      pass(node.arguments[0], "constructing", `, ${name}`);
      if (name === "Array") pass(node, "madeRoom");
      break;
    }
    case "VariableDeclarator": {
      const rest = node.id.type === "ArrayPattern" ? node.id.elements.at(-1) : undefined;
      // An empty pattern declares nothing.
      if (node.init && rest?.type === "RestElement" && nameOf(rest.argument)) code.appendLeft(node.end, `, {} = $$copied(${nameOf(rest.argument)})`);
      break;
    }
    case "BinaryExpression":
      // Only where a side is plainly a new string: measuring every comparison would slow all loops.
      if (COMPARISONS.has(node.operator) && [node.left, node.right].some(makesString)) {
        pass(node.left, "left");
        pass(node.right, "right");
      }
      break;
  }
}

/**
 * @param {MagicString} code
 * @param {AnyNode} node
 */
function addBigIntCosts(code, node) {
  if (node.type !== "BinaryExpression" && node.type !== "AssignmentExpression") return;
  if (/^([-+&|^]|<<|>>)=?$/.test(node.operator)) wrap(code, node, "$$added((", "))");
  if (!/^([*/%]|\*\*)=?$/.test(node.operator)) return;
  // The largest number is the result of a product, and the left side of a quotient.
  wrap(code, node.type === "BinaryExpression" && !node.operator.startsWith("*") ? node.left : node, "$$multiplied((", "))");
}

/** @param {AnyNode} node */
const makesString = (node) => node.type === "CallExpression" && node.callee.type === "MemberExpression" && STRING_MAKERS.has(nameOf(node.callee.property));
