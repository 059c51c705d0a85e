// A compiled solution, and running it on cases.
import MagicString from "magic-string";
import { isStackOverflow, MOST_PRINTED, presentChange } from "../serve.js";
import { chargingTo, hooks as costHooks, withoutHooks } from "./costs.js";
import { addCounting } from "./counting.js";
import { Globals, reseed } from "./globals.js";
import { addWatching, gettersOf, Watcher } from "./lasting.js";
import { link } from "./libraries.js";
import { forgetAllocations, hooks as memoryHooks, OutOfMemory } from "./memory.js";
import { scopesOf } from "./syntax.js";
import { answerText, isWide, printedLine, text } from "./values.js";
/** @import { AnyNode } from "acorn" */
/** @import { Batch, Fault, RunResult } from "../protocol" */
/** @import { Getters } from "./lasting.js" */
/** @import { Libraries } from "./libraries.js" */
/** @import { Source } from "./reading.js" */

const FILE_NAME = "solution.js";
const LONGEST_MESSAGE = 500;
const OUT_OF_FUEL = Symbol("out of fuel");
const FUEL_FOR_LIBRARIES = 1_000_000;

// The solution's line may lie under many of a library's.
Reflect.set(Error, "stackTraceLimit", 100);

/**
 * @typedef {object} Tracer
 * @property {(code: MagicString, node: AnyNode) => void} rewrite
 * @property {object} hooks What the rewritten code calls, as `$$trace`.
 * @property {(number: number, value: unknown) => unknown} note
 * @property {(...values: unknown[]) => void} print
 */

/**
 * What the script gives. Its counters are its own variables, since nothing else is as quick.
 * @typedef {object} Script
 * @property {(...given: unknown[]) => [(...args: unknown[]) => unknown, Getters]} start
 * @property {Record<string, Function>} files
 * @property {() => number} fuelLeft
 * @property {(fuel: number, openFuel?: number) => void} setFuel
 * @property {(watch?: (scope: Getters) => void) => void} setWatch
 */

/** @typedef {{ line?: number, uncounted?: number, fuelAtStop?: number, printed?: string }} Notes What is noted while a case runs. */

/** @type {Program | undefined} The one whose instance the global object holds. */
let present;

export class Program {
  /** @type {Script} */
  #script;
  #linked;
  #globals;
  #lastLine;
  /** @type {{ call: (...args: unknown[]) => unknown, watcher?: Watcher } | undefined} */
  #instance;
  /** @type {Notes} */
  #run = {};

  /**
   * @param {Source} source
   * @param {Libraries} libraries
   * @param {Tracer} [tracer]
   */
  constructor({ code, tree, call, parameters }, libraries, tracer) {
    if (present) present.#end();
    const { all: scopes, top } = scopesOf(tree);
    const counted = new MagicString(code);
    const rewriteFurther = (/** @type {AnyNode} */ node) => {
      addWatching(counted, node, scopes.filter(({ block }) => block === node));
      tracer?.rewrite(counted, node);
    };
    addCounting(counted, tree, { scopes, isGivenBigInts: parameters.some(isWide), rewriteFurther });
    const print = tracer?.print ?? this.#print;
    const given = {
      ...costHooks,
      ...memoryHooks,
      $$outOfFuel: (/** @type {number | undefined} */ line) => this.#stop(line),
      $$throwing: (/** @type {number} */ line, /** @type {unknown} */ thrown) => {
        if (!(thrown instanceof Error) && thrown !== OUT_OF_FUEL) this.#run.line = line;
        return thrown;
      },
      $$trace: tracer?.hooks,
      $$note: tracer?.note,
      $$change: presentChange,
      console: Object.fromEntries(Object.keys(console).map((method) => [method, print])),
      process: { env: {}, stdout: { write: print } },
      global: globalThis,
    };
    // The libraries come after the solution, so a line past its end is none of its own.
    const script = `(({ ${Object.keys(given)} }, $$fuel = ${FUEL_FOR_LIBRARIES}, $$openFuel = 0, $$watch) => ({ \
      start: (require, module, exports, { ${libraries.globals.map(([name]) => name)} }) => (function () { ${counted}
      ;return [${call}, ${gettersOf(top.variables)}]; }).call(exports),
      files: ${libraries.code},
      fuelLeft: () => $$fuel,
      setFuel: (fuel, openFuel = $$openFuel) => { $$fuel = fuel; $$openFuel = openFuel; },
      setWatch: (watch) => { $$watch = watch; },
    }))\n//# sourceURL=${FILE_NAME}`;
    this.#lastLine = tree.loc?.end.line ?? 0;
    this.#script = (0, eval)(script)(given);
    this.#linked = link(libraries, this.#script.files);
    this.#globals = new Globals(tree, this.#linked.globals);
  }

  /**
   * @param {unknown[]} args
   * @param {Batch} batch
   * @param {boolean} isNew Whether to start a new instance.
   * @param {() => void} [beforeCall]
   * @returns {RunResult}
   */
  run(args, { fuel, openFuel, locates, listens }, isNew, beforeCall) {
    if (present && (isNew || present !== this)) present.#end();
    const kept = locates ? this.#instance?.watcher?.changed() : undefined;
    const run = (this.#run = /** @type {Notes} */ ({ printed: listens ? "" : undefined }));
    const { fuelLeft, setFuel } = this.#script;
    setFuel(fuel, fuel);
    reseed();
    /** @type {{ answer: string } | { fault: Fault }} */
    let outcome;
    try {
      const { call } = (this.#instance ??= this.#start(locates));
      setFuel(fuelLeft(), openFuel);
      reseed();
      beforeCall?.();
      outcome = { answer: answerText(chargingTo(this.#meter, () => call(...args))) };
      // A `catch` has swallowed the first OUT_OF_FUEL.
      if (fuelLeft() < 0) throw OUT_OF_FUEL;
    } catch (error) {
      outcome = { fault: this.#fault(error) };
      this.#end();
    }
    return { ...outcome, steps: fuel - Math.max(0, run.fuelAtStop ?? fuelLeft()), kept, uncounted: run.uncounted, printed: run.printed?.slice(0, MOST_PRINTED).toWellFormed() };
  }

  /** @param {boolean} isWatched */
  #start(isWatched) {
    present = this;
    this.#globals.restore();
    forgetAllocations();
    const watcher = isWatched ? new Watcher(() => this.#globals.variables()) : undefined;
    const module = { exports: {} };
    this.#script.setWatch(watcher?.watch.bind(watcher));
    const [call, top] = chargingTo(this.#meter, () => this.#script.start(this.#linked.require, module, module.exports, this.#linked.globals));
    this.#script.setWatch(undefined);
    watcher?.start(top);
    return { call, watcher };
  }

  #end() {
    this.#instance = present = undefined;
    this.#globals.restore();
  }

  #print = (/** @type {unknown[]} */ ...values) => {
    if (this.#run.printed !== undefined && this.#run.printed.length < MOST_PRINTED) this.#run.printed += chargingTo(undefined, () => printedLine(values));
  };

  #meter = {
    spend: (/** @type {number} */ steps) => {
      const left = this.#script.fuelLeft() - steps;
      this.#script.setFuel(left < 0 ? -1 : left);
      if (left < 0) this.#stop(undefined);
    },
    noteUncounted: () => {
      if (!("uncounted" in this.#run)) this.#run.uncounted = this.#presentLine();
    },
  };

  /**
   * @param {number | undefined} line
   * @returns {never}
   */
  #stop(line) {
    this.#run.fuelAtStop ??= this.#script.fuelLeft();
    this.#script.setFuel(-1);
    this.#run.line ??= line ?? this.#presentLine();
    throw OUT_OF_FUEL;
  }

  /** The solution's innermost line that is under way. */
  #presentLine() {
    return chargingTo(undefined, () => this.#linesIn(new Error()).at(0));
  }

  /** @param {Error} error */
  #linesIn(error) {
    const lines = [...(error.stack?.matchAll(/solution\.js:(\d+)/g) ?? [])].map(([, line]) => Number(line));
    return lines.filter((line) => line <= this.#lastLine);
  }

  /** @param {Error} error */
  #lineOf(error) {
    const lines = this.#linesIn(error);
    // Where the stack happens to end is chance, so it is the last line that recurs.
    const recurring = isStackOverflow(error) ? lines.filter((line, index) => lines.indexOf(line) < index) : [];
    // Safari names no file for evaluated code, but has the line apart.
    const apart = Number(Reflect.get(error, "line"));
    return recurring.length > 0 ? Math.max(...recurring) : (lines.at(0) ?? (apart <= this.#lastLine ? apart : undefined));
  }

  /**
   * @param {unknown} error
   * @returns {Fault}
   */
  #fault(error) {
    if (this.#script.fuelLeft() < 0) return { limit: "fuel", line: this.#run.line, message: "" };
    if (!(error instanceof Error)) return { line: this.#run.line, message: `Uncaught ${text(error)}` };
    const message = withoutHooks(String(error)).slice(0, LONGEST_MESSAGE);
    const isMemory = error instanceof OutOfMemory || /allocation|out of memory|maximum size|string length/i.test(message);
    return { limit: isStackOverflow(error) ? "depth" : isMemory ? "memory" : undefined, line: this.#lineOf(error), message };
  }
}
