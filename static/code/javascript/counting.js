// Rewrites a solution so that it counts its steps and shows what it fills, with every line where it was.
import { full } from "acorn-walk";
import { nameOf } from "./reading.js";
/** @import { AnyNode, Node, Program } from "acorn" */
/** @import MagicString from "magic-string" */

const ADDERS = new Set(["push", "unshift", "add", "set"]);

/** @param {Node} node */
export const lineOf = (node) => node.loc?.start.line ?? 0;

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

/**
 * @param {MagicString} code
 * @param {Program} tree
 * @param {(node: AnyNode) => void} [rewriteFurther] Called on each node in its turn.
 */
export function addCounting(code, tree, rewriteFurther) {
  /** @type {(node: AnyNode, guard: string) => void} */
  const guard = (node, guard) => {
    // A call around part of `a?.b.c` would change what it skips.
    if (node.type !== "Super" && !code.original.slice(node.start, node.end).includes("?.")) wrap(code, node, `$$${guard}((`, "))");
  };
  full(tree, (node) => {
    const step = `--$$fuel < 0 && $$runDry(${lineOf(node)})`;
    switch (node.type) {
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
        wrap(code, node.body, `{${step};`, "}");
        break;
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        if (node.body.type === "BlockStatement") code.appendLeft(node.body.start + 1, `${step};`);
        else wrap(code, node.body, `(${step},`, ")");
        break;
      case "ThrowStatement":
        wrap(code, node.argument, `$$throwing(${lineOf(node)}, (`, "))");
        break;
      case "AssignmentExpression":
        if (node.left.type === "MemberExpression" && node.left.computed) guard(node.left.object, "filling");
        break;
      case "CallExpression":
        if (node.callee.type === "MemberExpression" && ADDERS.has(nameOf(node.callee.property))) guard(node.callee.object, "filling");
        break;
      case "ArrayExpression":
        for (const item of node.elements) if (item?.type === "SpreadElement") guard(item.argument, "weighed");
        break;
      case "ObjectExpression":
      case "NewExpression":
        guard(node, "made");
        break;
    }
    rewriteFurther?.(node);
  });
}
