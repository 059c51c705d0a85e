// A compiled solution, and running it on one case.
import MagicString from "magic-string";
import { isStackOverflow } from "../serve.js";
import { addCounting } from "./counting.js";
import { filling, forget, made, OutOfMemory, weighed } from "./memory.js";
import { answerText, text } from "./values.js";
/** @import { AnyNode } from "acorn" */
/** @import { Fault, Ran } from "../protocol" */
/** @import { Source } from "./reading.js" */

const FILE_NAME = "solution.js";
const LONGEST_MESSAGE = 500;
const OUT_OF_FUEL = Symbol("out of fuel");

/**
 * @typedef {object} Tracer
 * @property {(code: MagicString, node: AnyNode) => void} rewrite
 * @property {object} hooks What the rewritten code calls, as `$$trace`.
 * @property {(...values: unknown[]) => void} print
 */

export class Program {
  /** @type {number | undefined} */
  #line;
  /** @type {(fuel: number) => (...args: unknown[]) => unknown} */
  #instantiate;
  /** @type {() => number} */
  #fuelLeft;

  /**
   * @param {Source} source
   * @param {Tracer} [tracer]
   */
  constructor({ code, tree, entry }, tracer) {
    const counted = new MagicString(code);
    addCounting(counted, tree, (node) => tracer?.rewrite(counted, node));
    const print = tracer?.print ?? (() => {});
    const given = {
      $$runDry: (/** @type {number} */ line) => {
        this.#line ??= line;
        throw OUT_OF_FUEL;
      },
      $$throwing: (/** @type {number} */ line, /** @type {unknown} */ thrown) => {
        if (!(thrown instanceof Error) && thrown !== OUT_OF_FUEL) this.#line = line;
        return thrown;
      },
      $$filling: filling,
      $$weighed: weighed,
      $$made: made,
      $$trace: tracer?.hooks,
      console: Object.fromEntries(Object.keys(console).map((method) => [method, print])),
      module: {},
      exports: {},
    };
    // The script is run anew for each case, so that its variables start afresh.
    const script = `(({ ${Object.keys(given)} }, $$fuel = 0) => [() => $$fuel, ($$tank) => { $$fuel = $$tank; ${counted}
      ;return ${entry}; }])\n//# sourceURL=${FILE_NAME}`;
    [this.#fuelLeft, this.#instantiate] = (0, eval)(script)(given);
  }

  /**
   * @param {unknown[]} args
   * @param {number} fuel
   * @returns {Ran}
   */
  run(args, fuel) {
    this.#line = undefined;
    forget();
    try {
      const answer = answerText(this.#instantiate(fuel)(...args));
      // A `catch` has swallowed it.
      if (this.#fuelLeft() < 0) throw OUT_OF_FUEL;
      return { answer, steps: fuel - this.#fuelLeft() };
    } catch (error) {
      return { fault: this.#fault(error), steps: fuel - Math.max(0, this.#fuelLeft()) };
    }
  }

  /**
   * @param {unknown} error
   * @returns {Fault}
   */
  #fault(error) {
    if (this.#fuelLeft() < 0) return { limit: "fuel", line: this.#line, message: "" };
    if (!(error instanceof Error)) return { line: this.#line, message: `Uncaught ${text(error)}` };
    // Safari names no file for evaluated code, but has the line apart.
    const line = Number(error.stack?.match(/solution\.js:(\d+)/)?.[1] ?? Reflect.get(error, "line")) || undefined;
    const message = String(error).replace(/\$\$\w+\(\.\.\.\)/g, "(…)").slice(0, LONGEST_MESSAGE);
    const isMemory = error instanceof OutOfMemory || /allocation|out of memory|maximum size|string length/i.test(message);
    return { limit: isStackOverflow(error) ? "depth" : isMemory ? "memory" : undefined, line, message };
  }
}
