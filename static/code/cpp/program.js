// A compiled solution, and running it on one case.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { isStackOverflow } from "../serve.js";
/** @import { Argument, Limit, Ran } from "../protocol" */

class Halted extends Error {
  /**
   * @param {string} message
   * @param {Limit} [limit]
   */
  constructor(message, limit) {
    super(message);
    this.limit = limit;
  }
}

export class Program {
  /** @type {Argument[]} */
  #args = [];
  /** @type {unknown[][]} The lists of the answer that are still open, inside one that holds the whole. */
  #open = [];
  /** @type {Record<string, any>} */
  #exports;
  #bytes;
  #words;
  #initialData;
  #initialStack;
  /** Where the last fault arose. */
  stack = "";

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const nowhere = new ConsoleStdout(() => {});
    const wasi = new WASI([], [], [new OpenFile(new File([])), nowhere, nowhere], { debug: false });
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, judge: this.#imports() });
    this.#exports = instance.exports;
    wasi.inst = { exports: { memory: this.#exports.memory } };
    this.#bytes = new Uint8Array(this.#exports.memory.buffer);
    this.#words = new Int32Array(this.#exports.memory.buffer);
    const data = this.#bytes.subarray(this.#exports.__global_base.value, this.#exports.__heap_base.value);
    this.#initialData = data.slice(0, data.findLastIndex((byte) => byte !== 0) + 1);
    this.#initialStack = this.#exports.__stack_pointer.value;
  }

  #imports() {
    const add = (/** @type {unknown} */ value) => this.#open.at(-1)?.push(value);
    const text = (/** @type {number} */ at) => new TextDecoder().decode(this.#bytes.subarray(at, this.#bytes.indexOf(0, at)));
    /** @type {Record<string, (first: number, second: number) => unknown>} */
    const imports = {
      argument: (index) => {
        const arg = this.#args[index];
        return Array.isArray(arg) ? arg.length : arg;
      },
      copyList: (index, at) => this.#words.set(/** @type {number[]} */ (this.#args[index]), at / 4),
      answerTruth: (truth) => add(truth !== 0),
      answerNumber: add,
      openList: () => this.#open.push([]),
      closeList: () => add(this.#open.pop()),
      runDry: () => {
        throw new Halted("", "fuel");
      },
      runOutOfMemory: () => {
        throw new Halted("std::bad_alloc", "memory");
      },
      threw: (type, what) => {
        throw new Halted(text(what) ? `${text(type).replace(/^St\d+/, "std::")}: ${text(what)}` : "throw");
      },
    };
    return imports;
  }

  /** Each case starts as a new process would, with its globals and its heap. */
  #reset() {
    const start = this.#exports.__global_base.value;
    this.#bytes.set(this.#initialData, start);
    this.#bytes.fill(0, start + this.#initialData.length, this.#exports.__heap_base.value);
    this.#exports.__stack_pointer.value = this.#initialStack;
  }

  /**
   * @param {Argument[]} args
   * @param {number} fuel
   * @returns {Ran}
   */
  run(args, fuel) {
    const tank = this.#exports.pondhop_fuel.value / 4;
    const filled = Math.min(fuel, 2 ** 31 - 1);
    const steps = () => filled - Math.max(0, this.#words[tank]);
    this.#args = args;
    this.#open = [[]];
    this.#reset();
    this.#words[tank] = filled;
    try {
      this.#exports._initialize();
      this.#exports.pondhop_run();
      return { answer: JSON.stringify(this.#open[0][0]), steps: steps() };
    } catch (error) {
      const { message, stack = "" } = /** @type {Error} */ (error);
      const isStackSpent = isStackOverflow(error) || this.#exports.__stack_pointer.value < 0;
      this.stack = stack;
      const limit = error instanceof Halted ? error.limit : undefined;
      return { fault: isStackSpent ? { limit: "depth", message: "stack overflow" } : { limit, message }, steps: steps() };
    }
  }
}
