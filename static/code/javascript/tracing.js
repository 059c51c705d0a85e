// Rewrites a solution so that it reports each line, call and return, with the variables in sight.
import { fullAncestor, recursive } from "acorn-walk";
import { afterDirectives, wrap } from "./counting.js";
import { isFunction, lastNameOf, lineOf, nameOf } from "./syntax.js";
/** @import { AnyNode, Function as FunctionNode, Node } from "acorn" */
/** @import MagicString from "magic-string" */
/** @import { Source } from "./reading.js" */

const SIMPLE_STATEMENT = /^(Expression|Return|Break|Continue|Throw)Statement$|^VariableDeclaration$/;

/** What the source says of each node's surroundings. */
export class Survey {
  /** @type {Map<Node, AnyNode[]>} Each list starts with the node itself. */
  #ancestors = new Map();
  /** @type {Map<Node, string[]>} */
  #declared = new Map();

  /** @param {Source} source */
  constructor({ tree }) {
    fullAncestor(tree, (node, _, ancestors) => {
      const chain = /** @type {AnyNode[]} */ (ancestors).toReversed();
      this.#ancestors.set(node, chain);
      if (isFunction(node)) this.#declare(node, node.params, true);
      if (node.type === "VariableDeclaration") {
        const holds = node.kind === "var" ? /Function|Program/ : /Block|For|Switch|Program/;
        const targets = node.declarations.map(({ id }) => id);
        this.#declare(chain.find(({ type }) => holds.test(type)) ?? tree, targets, false);
      }
      // A loop's variable that was never declared is global, and as worth seeing.
      if (node.type === "AssignmentExpression" && node.left.type === "Identifier") this.#declare(tree, [node.left], false);
    });
  }

  /**
   * @param {Node} scope
   * @param {AnyNode[]} patterns
   * @param {boolean} comeFirst
   */
  #declare(scope, patterns, comeFirst) {
    const names = patterns.flatMap(namesIn);
    const known = this.#declared.get(scope) ?? [];
    this.#declared.set(scope, comeFirst ? [...names, ...known] : [...known, ...names]);
  }

  /**
   * Source for an object with a getter of each variable in sight, the outermost first.
   * @param {Node} node
   */
  #scope(node) {
    const names = (this.#ancestors.get(node) ?? []).toReversed().flatMap((scope) => this.#declared.get(scope) ?? []);
    return `{${[...new Set(names), "this"].map((name) => `${name}: () => ${name}`)}}`;
  }

  /**
   * @param {MagicString} code
   * @param {AnyNode} node
   */
  rewrite(code, node) {
    const chain = this.#ancestors.get(node) ?? [];
    const parent = chain[1];
    if (!chain.some(isFunction) || "directive" in node || chain.some((inner, index) => isComparator(inner, chain[index + 1]))) return;
    const step = (/** @type {Node} */ at) => `$$trace.line(${lineOf(at)}, ${this.#scope(node)}, {start: ${at.start}})`;
    if (isFunction(node)) {
      this.#rewriteFunction(code, node, parent);
    } else if ("test" in node && node.type.endsWith("Statement")) {
      if (node.test) wrap(code, node.test, `(${step(node.test)},`, ")");
      else if ("body" in node) wrap(code, node.body, `{${step(node)};`, "}");
    } else if (node.type === "SwitchStatement") {
      wrap(code, node.discriminant, `(${step(node)},`, ")");
    } else if (node.type === "ForInStatement" || node.type === "ForOfStatement") {
      wrap(code, node.body, `{${step(node)};`, "}");
    } else if (SIMPLE_STATEMENT.test(node.type) && !(parent.type.startsWith("For") && Reflect.get(parent, "body") !== node)) {
      const standsAlone = !/Block|SwitchCase/.test(parent.type);
      wrap(code, node, `${standsAlone ? "{" : ""}${step(node)};`, standsAlone ? "}" : "");
    }
  }

  /**
   * @param {MagicString} code
   * @param {AnyNode & FunctionNode} node
   * @param {AnyNode} parent
   */
  #rewriteFunction(code, node, parent) {
    const name = node.generator || node.async ? "" : nameOf(node.id ?? Reflect.get(parent, "id") ?? Reflect.get(parent, "key") ?? Reflect.get(parent, "left"));
    const parameters = node.params.flatMap(namesIn);
    // A callback has no name, and is shown as part of the function that it stands in.
    const call = `${JSON.stringify(name)}, ${lineOf(node)}, ${JSON.stringify(parameters)}, ${this.#scope(node)}`;
    if (node.body.type !== "BlockStatement") {
      const step = `$$trace.line(${lineOf(node.body)}, ${this.#scope(node)}, {start: ${node.body.start}})`;
      if (!node.async) wrap(code, node.body, `$$trace.call(${call}, () => (${step},`, "))");
    } else if (!node.generator && !node.async) {
      // A callback is given its values on its own line, as the head of a loop is.
      const head = name || parameters.length === 0 ? "" : `$$trace.line(${lineOf(node)}, ${this.#scope(node)}, {start: ${node.start}});`;
      code.appendLeft(afterDirectives(node.body), `return $$trace.call(${call}, () => {${head}`).appendRight(node.body.end - 1, "});");
    }
  }
}

/**
 * The order in which a sort or a heap compares is not the solution's doing, so it takes no steps.
 * @param {AnyNode} node
 * @param {AnyNode | undefined} parent
 */
function isComparator(node, parent) {
  const method = parent?.type === "CallExpression" ? lastNameOf(parent.callee) : "";
  return isFunction(node) && (parent?.type === "NewExpression" || method === "sort" || method === "toSorted");
}

/** @param {AnyNode} pattern */
function namesIn(pattern) {
  /** @type {string[]} */
  const names = [];
  const visitors = { VariablePattern: (/** @type {AnyNode} */ name) => names.push(nameOf(name)), Expression() {} };
  // @ts-expect-error The types leave out the walker's last parameter, which says what to take the node for.
  recursive(pattern, null, visitors, undefined, "Pattern");
  return names;
}
