// Records a run, line by line.
import { MOST_VARIABLES, Tape } from "../recording.js";
import { chargingTo } from "./costs.js";
import { indexOf } from "./held.js";
import { Program } from "./program.js";
import { Survey } from "./tracing.js";
import { printedLine, readArguments } from "./values.js";
/** @import { Recording, RecordRequest, Step } from "../protocol" */
/** @import { Libraries } from "./libraries.js" */
/** @import { Source } from "./reading.js" */

/** @typedef {Record<string, () => unknown>} Scope */
/** @typedef {{ line: number, scope: Scope, isNamed: boolean, callbackLine?: number }} Call */

class Recorder {
  /** False while the instance starts and earlier cases run, and once the recording is cut. */
  isOn = false;
  #tape;
  /** @type {Call[]} */
  #calls = [];
  #depth = 0;
  /** @type {Scope | undefined} That of the last step, until that step has been given its variables. */
  #open;

  /** @param {Tape} tape */
  constructor(tape) {
    this.#tape = tape;
  }

  /** @type {(work: () => void) => void} The solution does not pay for being recorded, and a getter takes no step. */
  #aside(work) {
    if (!this.isOn) return;
    this.isOn = false;
    try {
      chargingTo(undefined, work);
    } finally {
      this.isOn = !this.#tape.isCut;
    }
  }

  print = (/** @type {unknown[]} */ ...values) => this.#aside(() => this.#tape.print(() => printedLine(values)));

  /** @type {(number: number, value: unknown) => unknown} */
  note = (number, value) => {
    if (this.#open) this.#aside(() => this.#tape.note(number, () => indexOf(this.#tape, value)));
    return value;
  };

  /**
   * @param {number} line
   * @param {Scope} scope
   * @param {Partial<Step>} [details]
   */
  line(line, scope, details) {
    if (!this.isOn) return;
    const call = this.#calls.at(-1);
    // What a line does after its last callback, such as storing the result, is not the next line's doing.
    if (call?.callbackLine && call.callbackLine !== line && !details?.isBack) this.line(call.line, call.scope, { isBack: true });
    this.#closeStep();
    this.#aside(() => this.#tape.add({ line, depth: this.#depth, ...details }));
    Object.assign(call ?? {}, { line, scope, callbackLine: undefined });
    this.#open = scope;
  }

  /**
   * @param {string} name
   * @param {number} line
   * @param {string[]} parameters
   * @param {Scope} scope
   * @param {() => unknown} body
   */
  call(name, line, parameters, scope, body) {
    if (!this.isOn) return body();
    const caller = this.#calls.at(-1);
    const call = { line, scope, isNamed: name !== "" };
    this.#calls.push(call);
    this.#depth += Number(call.isNamed);
    if (call.isNamed) this.line(line, scope, { call: name, parameters });
    /** @type {unknown} */
    let returned;
    try {
      returned = body();
      if (call.isNamed && this.#open !== call.scope) this.line(call.line, call.scope, { isBack: true });
    } finally {
      this.#closeStep();
      this.#calls.pop();
      this.#depth -= Number(call.isNamed);
    }
    if (!call.isNamed) {
      if (caller) caller.callbackLine = line;
      return returned;
    }
    this.#aside(() => Object.assign(this.#tape.step ?? {}, { returns: true, returned: returned === undefined ? undefined : indexOf(this.#tape, returned) }));
    if (caller) this.line(caller.line, caller.scope, { isBack: true });
    return returned;
  }

  #closeStep() {
    const [scope, step] = [this.#open, this.#tape.step];
    if (!scope || !step) return;
    this.#open = undefined;
    this.#aside(() => {
      const variables = Object.entries(scope).flatMap(([name, get]) => variablesOf(name, get));
      const shown = variables.filter(([, value]) => typeof value !== "function").slice(-MOST_VARIABLES);
      step.variables = shown.map(([name, value]) => [name, indexOf(this.#tape, value)]);
    });
  }
}

/**
 * @param {string} name
 * @param {() => unknown} get
 * @returns {[string, unknown][]}
 */
function variablesOf(name, get) {
  try {
    const value = get();
    if (name !== "this") return [[name, value]];
    return Object.entries(value === globalThis ? {} : (value ?? {})).map(([field, held]) => [`this.${field}`, held]);
  } catch {
    // It has not been declared yet.
    return [];
  }
}

/**
 * @param {Source} source
 * @param {Libraries} libraries
 * @param {RecordRequest} request
 * @returns {Recording}
 */
export function record(source, libraries, request) {
  const [survey, tape] = [new Survey(source), new Tape(request.mostSteps)];
  const recorder = new Recorder(tape);
  const program = new Program(source, libraries, { rewrite: survey.rewrite.bind(survey), hooks: recorder, note: recorder.note, print: recorder.print });
  const cases = request.cases.map((args) => readArguments(args, source.parameters));
  for (const args of cases.slice(0, -1)) program.run(args, request, false);
  return tape.finished(program.run(cases[cases.length - 1], request, false, () => (recorder.isOn = true)));
}
