// A compiled solution, and running it on one case.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { isStackOverflow, MOST_PRINTED, presentChange } from "../serve.js";
import { FILE_NAME } from "./caller.js";
import { badAccess, failed, Halted, sanitizerImports, thrown } from "./faults.js";
import { fingerprint } from "./kept.js";
import { HEAP_BYTES } from "./linking.js";
import { Memory } from "./memory.js";
import { Recorder } from "./recorder.js";
import { Values } from "./values.js";
/** @import { Batch, Fault, RunResult } from "../protocol" */
/** @import { Tape } from "../recording.js" */
/** @import { Variable } from "./linking.js" */

const FILLED_BYTES_PER_STEP = 32;
/** The library's own globals take less than this, and are not charged to the solution. */
const FREE_GLOBAL_BYTES = 128 << 10;
/**
 * Copies and fills draw on this before the fuel, and are added to the steps when the case ends.
 * It is enough to fill the heap, so a table that is too large runs out of memory and not of fuel.
 */
const RESERVE = HEAP_BYTES / 8;
/** More than reading any input or writing any answer takes. */
const AMPLE = 2n ** 32n;
const TOO_DEEP = "stack overflow";

/** Going through a large table is slow, so it is done only for cases that share an instance of their own. */
const namesKept = (/** @type {Batch} */ { locates, renewEvery }) => locates && renewEvery > 1;

export class Program {
  /** @type {Record<string, any>} */
  #exports;
  #memory;
  #variables;
  /** What is left of the fuel, the reserve, the open fuel and the depth. */
  #tank;
  /** @type {BigInt64Array | undefined} What the tank held when counting was paused. */
  #pausedTank;
  #values = new Values(() => this.#memory.bytes);
  #recorder = new Recorder();
  /** @type {string | undefined} Only while it is wanted. */
  #printed;
  /** @type {Tape | undefined} For the case that is to be recorded, until its arguments are read. */
  #nextTape;
  /** Whether the present instance can take another case. */
  #isSound = false;
  /** @type {number[] | undefined} The fingerprints of the variables before its first case, if they were wanted. */
  #atFirst;
  /** Where the last fault arose. */
  stack = "";

  /**
   * @param {WebAssembly.Module} module
   * @param {Variable[]} variables
   */
  constructor(module, variables) {
    const output = new ConsoleStdout((bytes) => {
      this.#recorder.tape?.print(() => new TextDecoder().decode(bytes));
      if (this.#printed !== undefined && this.#printed.length < MOST_PRINTED) this.#printed += new TextDecoder().decode(bytes);
    });
    const wasi = new WASI([], [], [new OpenFile(new File([])), output, output], { debug: false });
    const env = sanitizerImports(() => this.#memory.view, (at) => this.#memory.text(at), FILE_NAME);
    this.#exports = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, judge: this.#imports(), env }).exports;
    wasi.inst = { exports: { memory: this.#exports.memory } };
    this.#memory = new Memory(this.#exports);
    this.#variables = variables;
    this.#tank = new BigInt64Array(this.#exports.memory.buffer, this.#exports.pondhop_tank.value, 4);
  }

  #imports() {
    /** @type {(...words: ConstructorParameters<typeof Halted>) => never} */
    const halt = (...words) => {
      throw new Halted(...words);
    };
    /** @type {Record<string, (first: number, second: number) => unknown>} */
    const imports = {
      pauseCounting: () => {
        this.#pausedTank = this.#tank.slice();
        this.#tank.fill(AMPLE);
      },
      change: presentChange,
      resumeCounting: () => this.#resumeCounting(),
      runOutOfFuel: () => halt("", { limit: "fuel" }),
      runTooDeep: () => halt(TOO_DEEP, { limit: "depth" }),
      runOutOfMemory: () => halt("std::bad_alloc", { limit: "memory" }),
      badAccess: (address, isWrite) => halt(badAccess(this.#memory.reasonAt(address >>> 0), isWrite !== 0)),
      fail: (message) => halt(failed(this.#memory.text(message))),
      threw: (type, what) => halt(thrown(this.#memory.text(type), this.#memory.text(what))),
    };
    const { selectArgument, ...values } = this.#values.imports();
    // Globals and the solution's object are made first, and are no part of the case.
    imports.selectArgument = (index) => {
      if (this.#nextTape) this.#recorder.begin(this.#nextTape);
      this.#nextTape = undefined;
      selectArgument(index, 0);
    };
    return { ...imports, ...values, ...this.#recorder.imports(() => this.#memory) };
  }

  #resumeCounting() {
    if (this.#pausedTank) this.#tank.set(this.#pausedTank);
    this.#pausedTank = undefined;
  }

  /**
   * @param {string} args
   * @param {Batch} batch
   * @param {boolean} isNew
   * @param {Tape} [tape] Where to record it, if the solution is traced.
   * @returns {RunResult}
   */
  run(args, batch, isNew, tape) {
    [this.#nextTape, this.#printed] = [tape, batch.listens ? "" : undefined];
    const result = this.#runAfterOthers(args, batch, isNew);
    if (!batch.listens) return result;
    try {
      this.#tank.fill(AMPLE);
      this.#exports.fflush(0);
    } catch {
      // A run that has overflowed its stack can do no more.
    }
    return { ...result, printed: this.#printed?.slice(0, MOST_PRINTED).toWellFormed() };
  }

  /** @type {(args: string, batch: Batch, isNew: boolean) => RunResult} */
  #runAfterOthers(args, batch, isNew) {
    if (isNew || !this.#isSound) return this.#runCase(args, batch, true);
    const atFirst = namesKept(batch) ? this.#atFirst : undefined;
    const changed = atFirst && this.#variables.filter((variable, index) => fingerprint(this.#memory, variable) !== atFirst[index]);
    const result = this.#runCase(args, batch, false);
    // We run far more cases than a judge does, so what they have leaked together is not this one's fault.
    if (result.fault?.limit === "memory") return this.#runCase(args, batch, true);
    return changed ? { ...result, kept: [...new Set(changed.map(({ name }) => name))] } : result;
  }

  /** @type {(args: string, batch: Batch, isNew: boolean) => RunResult} */
  #runCase(args, batch, isNew) {
    const { fuel, openFuel, depth } = batch;
    this.#values.begin(args);
    if (isNew) this.#memory.renew();
    const renewing = isNew ? Math.floor(Math.max(0, this.#memory.globalBytes - FREE_GLOBAL_BYTES) / FILLED_BYTES_PER_STEP) : 0;
    this.#tank.set([fuel, RESERVE, openFuel, depth].map(BigInt));
    const fault = this.#call(isNew, namesKept(batch));
    this.#resumeCounting();
    const steps = fuel + RESERVE - Number(this.#tank[0] + this.#tank[1]);
    this.#isSound = !fault && steps <= fuel;
    if (!this.#isSound) return { fault: fault ?? { limit: "fuel", message: "" }, steps: Math.min(steps + renewing, fuel) };
    // A new instance takes its share of a batch, but is no reason to run out of fuel.
    return { answer: this.#values.answer(), steps: Math.min(steps + renewing, fuel) };
  }

  /** @type {(isNew: boolean, takesFingerprints: boolean) => Fault | undefined} */
  #call(isNew, takesFingerprints) {
    this.stack = "";
    try {
      if (isNew) {
        this.#exports._initialize();
        this.#atFirst = takesFingerprints ? this.#variables.map((variable) => fingerprint(this.#memory, variable)) : undefined;
      }
      this.#exports.pondhop_run();
      return undefined;
    } catch (error) {
      const { message, stack = "" } = /** @type {Error} */ (error);
      this.stack = stack;
      if (isStackOverflow(error) || this.#memory.hasStackOverflowed) return { limit: "depth", message: TOO_DEEP };
      return { ...(error instanceof Halted ? error.facts : {}), message };
    }
  }
}
