// Hears a traced solution's steps and values. tracing.hpp has the other side.
import { DEEPEST, MOST_ITEMS, MOST_NESTED_ITEMS } from "../recording.js";
import { decimalText } from "./values.js";
/** @import { Shape } from "../protocol" */
/** @import { Tape } from "../recording.js" */
/** @import { Memory } from "./memory.js" */

const LONGEST_TEXT = 200;
const decoder = new TextDecoder();

export class Recorder {
  /** @type {Tape | undefined} Only while the recorded case runs. */
  tape;
  /** @type {{ line: number, start: number, returned?: number }[]} */
  #calls = [];
  /** @type {{ shape: Shape, more: number, items: number[] }[]} The collections that are being shown. */
  #open = [];
  #shown = 0;

  /** @param {Tape} tape */
  begin(tape) {
    [this.tape, this.#calls, this.#open] = [tape, [], []];
  }

  /** @param {number | undefined} value */
  #show(value = 0) {
    this.#shown = value;
    this.#open.at(-1)?.items.push(value);
  }

  /**
   * @param {() => Memory} memory
   * @returns {Record<string, (...words: any[]) => unknown>}
   */
  imports(memory) {
    const word = (/** @type {unknown} */ text) => this.#show(this.tape?.plain(String(text)));
    return {
      isRecording: () => this.tape?.step !== undefined,
      beginStep: (line, start) => {
        if (this.#calls.length > 0) this.tape?.add({ ...Object.assign(this.#calls[this.#calls.length - 1], { line, start }), depth: this.#calls.length });
      },
      enterCall: (line, name, parameters) => {
        if (!this.tape || this.tape.isCut) return;
        const depth = this.#calls.push({ line, start: 0 });
        this.tape.add({ line, depth, call: memory().text(name), parameters: memory().text(parameters).split(",") });
      },
      leaveCall: () => {
        const [call, caller] = [this.#calls.pop(), this.#calls.at(-1)];
        Object.assign(this.tape?.step ?? {}, { returns: true, returned: call?.returned });
        if (caller) this.tape?.add({ ...caller, depth: this.#calls.length, isBack: true });
      },
      forgetVariables: () => this.tape?.step?.variables.splice(0),
      takeVariable: (name) => this.tape?.step?.variables.push([memory().text(name), this.#shown]),
      takeNote: (number) => this.tape?.note(number, () => this.#shown),
      takeReturned: () => Object.assign(this.#calls.at(-1) ?? {}, { returned: this.#shown }),
      showWord: (at) => word(memory().text(at)),
      showText: (at, length, quote) => {
        const text = JSON.stringify(decoder.decode(memory().bytes.subarray(at, at + Math.min(length, LONGEST_TEXT))));
        word(String.fromCharCode(quote) + text.slice(1, -1) + String.fromCharCode(quote));
      },
      showInteger: (high, low) => word((high << 64n) + BigInt.asUintN(64, low)),
      showDecimal: (value) => word(decimalText(value)),
      openItems: (shape, length, holdsLists) => {
        const depth = this.#open.length;
        const count = depth >= DEEPEST ? 0 : Math.min(length >>> 0, depth > 0 || holdsLists ? MOST_NESTED_ITEMS : MOST_ITEMS);
        this.#open.push({ shape: /** @type {Shape} */ (memory().text(shape)), more: (length >>> 0) - count, items: [] });
        return count;
      },
      closeItems: () => {
        const { shape = "list", items = [], more = 0 } = this.#open.pop() ?? {};
        this.#show(this.#open.length >= DEEPEST ? this.tape?.plain("…") : this.tape?.collection(shape, items, more));
      },
      blockBytes: (at) => memory().blockBytes(at >>> 0),
    };
  }
}
