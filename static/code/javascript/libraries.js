// The packages that LeetCode provides. They are carried as text, so that their steps are counted like a solution's.
import MagicString from "magic-string";
import { addCounting } from "./counting.js";
import { isFunction, lastNameOf, nameOf, nodeOf, nodesIn, requiresAmong, scopesOf, treeOf } from "./syntax.js";
/** @import { AnyNode, Program } from "acorn" */

const LODASH = "lodash";
const PRIORITY_QUEUE = "@datastructures-js/priority-queue";
/** LeetCode had version 5 until early 2025, and version 6 cannot run what was written for it. */
const OLD_PRIORITY_QUEUE = "priority-queue-5";
/** It hands on what each of its parts has. */
const ALL_STRUCTURES = "datastructures-js";

/** Each package, with the names that need no import. */
const PACKAGES = new Map([
  [LODASH, ["_"]],
  [PRIORITY_QUEUE, ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"]],
  [ALL_STRUCTURES, []],
  ["@datastructures-js/binary-search-tree", []],
  ["@datastructures-js/deque", ["Deque"]],
  ["@datastructures-js/graph", []],
  ["@datastructures-js/heap", ["Heap", "MinHeap", "MaxHeap"]],
  ["@datastructures-js/linked-list", ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"]],
  ["@datastructures-js/queue", ["Queue"]],
  ["@datastructures-js/set", ["EnhancedSet"]],
  ["@datastructures-js/stack", ["Stack"]],
  ["@datastructures-js/trie", []],
]);

/** @param {string} name */
export const isProvided = (name) => PACKAGES.has(name);

/**
 * @typedef {object} Libraries
 * @property {string} code An expression for each file's function, by its path.
 * @property {Map<string, Map<string, string>>} paths For each file, the path of each that it requires. The solution is "".
 * @property {[string, string][]} globals Each name that the solution uses without an import, and its package.
 */

/**
 * @param {Program} tree A solution.
 * @returns {Promise<Libraries>}
 */
export async function librariesFor(tree) {
  const nodes = nodesIn(tree);
  const { free } = scopesOf(tree);
  const isWanted = (/** @type {string} */ name) => {
    const uses = free.filter((each) => nameOf(nodeOf(each)) === name);
    return uses.length > 0 && !uses.some((each) => each.isWrite());
  };
  const globals = [...PACKAGES].flatMap(([from, names]) => names.filter(isWanted).map((name) => /** @type {[string, string]} */ ([name, from])));
  const wanted = [...globals.map(([, from]) => from), ...requiresAmong(nodes).map(({ name }) => name)];
  const own = new Map(wanted.map((name) => [name, `${name === PRIORITY_QUEUE && isForOldQueue(nodes) ? OLD_PRIORITY_QUEUE : name}/index`]));
  const paths = new Map([["", own]]);
  const functions = [];
  const files = new Set(own.values());
  for (const path of files) {
    const code = new MagicString(await textOf(path));
    const file = treeOf(code.original);
    addCounting(code, file);
    functions.push(`${JSON.stringify(path)}(require, module, exports) {${code}\n}`);
    const required = new Map();
    for (const { name } of requiresAmong(nodesIn(file))) required.set(name, await resolve(name, path));
    paths.set(path, required);
    for (const each of required.values()) files.add(each);
  }
  return { code: `{${functions}}`, paths, globals };
}

/**
 * @param {string} name
 * @param {string} from
 */
async function resolve(name, from) {
  if (name.startsWith(".")) return new URL(name, `file:///${from}`).pathname.slice(1).replace(/\.js$/, "");
  if (from === `${ALL_STRUCTURES}/index`) return `${name}/index`;
  // A package may have a version of its own.
  const nested = `${from.split("/", from.startsWith("@") ? 2 : 1).join("/")}/node_modules/${name}/index`;
  return textOf(nested).then(() => nested, () => `${name}/index`);
}

/**
 * The bundler carries every file that these patterns match.
 * @param {string} path
 * @returns {Promise<string>}
 */
async function textOf(path) {
  const [first, ...rest] = path.split("/");
  const file = rest.join("/");
  // @ts-expect-error The compiler takes the file for a module.
  if (first === LODASH) return (await import("lodash/lodash.min.js", { with: { type: "text" } })).default;
  if (first === ALL_STRUCTURES) {
    const parts = [...PACKAGES.keys()].filter((name) => name.startsWith(`@${ALL_STRUCTURES}/`));
    return `module.exports = { ${parts.map((name) => `...require("${name}")`)} };`;
  }
  if (first === OLD_PRIORITY_QUEUE) return (await import(`../../../node_modules/priority-queue-5/${file}.js`, { with: { type: "text" } })).default;
  return (await import(`../../../node_modules/@datastructures-js/${file}.js`, { with: { type: "text" } })).default;
}

/**
 * Version 5 is made from an object of options, and hands out `{ element, priority }`.
 * @param {AnyNode[]} nodes
 */
function isForOldQueue(nodes) {
  const settings = nodes.flatMap((node) => (node.type === "NewExpression" && lastNameOf(node.callee).endsWith("PriorityQueue") ? node.arguments : []));
  if (settings.some(isFunction)) return false;
  if (settings.some(({ type }) => type === "ObjectExpression")) return !callsNewMethod(nodes);
  /** @type {(node: AnyNode, type: string) => string[]} */
  const keysOf = (node, type) => (node.type === type && "properties" in node ? node.properties.map((each) => nameOf(Reflect.get(each, "key"))) : []);
  const read = nodes.flatMap((node) => (node.type === "MemberExpression" ? [lastNameOf(node)] : keysOf(node, "ObjectPattern")));
  const written = nodes.flatMap((node) => (node.type === "AssignmentExpression" ? [lastNameOf(node.left)] : keysOf(node, "ObjectExpression")));
  const givesPriority = nodes.some((node) => node.type === "CallExpression" && lastNameOf(node.callee) === "enqueue" && node.arguments.length === 2);
  return ["element", "priority"].some((key) => read.includes(key) && (givesPriority || !written.includes(key)));
}

/**
 * Version 6 takes some objects of options too, and only it has these methods.
 * @param {AnyNode[]} nodes
 */
function callsNewMethod(nodes) {
  const queues = nodes.flatMap((node) => {
    const [target, value] = node.type === "VariableDeclarator" ? [node.id, node.init] : node.type === "AssignmentExpression" ? [node.left, node.right] : [];
    return target && value?.type === "NewExpression" && lastNameOf(value.callee).endsWith("PriorityQueue") ? [lastNameOf(target)] : [];
  });
  return nodes.some((node) => node.type === "MemberExpression" && queues.includes(lastNameOf(node.object)) && /^(push|pop|remove|contains)$/.test(lastNameOf(node)));
}

/**
 * Runs the files, and gives the solution's `require` and its globals.
 * @param {Libraries} libraries
 * @param {Record<string, Function>} functions What their `code` evaluates to.
 */
export function link({ paths, globals }, functions) {
  /** @type {Map<string, { exports: any }>} */
  const modules = new Map();
  /** @type {(from: string) => (name: string) => any} */
  const requireIn = (from) => (name) => {
    const path = paths.get(from)?.get(name);
    if (!path) throw new Error(`Cannot find module '${name}'`);
    const module = modules.get(path) ?? { exports: {} };
    if (!modules.has(path)) {
      modules.set(path, module);
      functions[path].call(module.exports, requireIn(path), module, module.exports);
    }
    return module.exports;
  };
  const require = requireIn("");
  for (const name of paths.get("")?.keys() ?? []) require(name);
  return { require, globals: Object.fromEntries(globals.map(([name, from]) => [name, from === LODASH ? require(from) : require(from)[name]])) };
}
