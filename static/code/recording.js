// A recording as it grows. python/judge/recorder.py and java/Recorder.java have the same limits.
/** @import { Recording, RunResult, Shape, Step, Value } from "./protocol" */

export const MOST_VARIABLES = 24;
export const MOST_ITEMS = 200;
/** For a list that holds lists, or is held in one. */
export const MOST_NESTED_ITEMS = 40;
export const DEEPEST = 3;
const MOST_NOTES = 200;
const MOST_PRINTED = 20_000;
const MOST_ITEMS_SEEN = 3_000_000;

export class Tape {
  /** @type {Step[]} */
  #steps = [];
  /** @type {Value[]} */
  #values = [];
  /** @type {Map<string, number>} */
  #indices = new Map();
  #itemsSeen = 0;
  #roomToPrint = MOST_PRINTED;
  #mostSteps;
  isCut = false;

  /** @param {number} mostSteps */
  constructor(mostSteps) {
    this.#mostSteps = mostSteps;
  }

  /** The step that is being taken. */
  get step() {
    return this.isCut ? undefined : this.#steps.at(-1);
  }

  /** @param {Pick<Step, "line" | "depth"> & Partial<Step>} details */
  add(details) {
    this.isCut ||= this.#steps.length >= this.#mostSteps || this.#itemsSeen > MOST_ITEMS_SEEN;
    if (!this.isCut) this.#steps.push({ variables: [], notes: [], printed: "", ...details });
  }

  /** @type {(number: number, value: () => number) => void} */
  note(number, value) {
    if (this.step && this.step.notes.length < MOST_NOTES) this.step.notes.push([number, value()]);
  }

  /** @param {() => string} text */
  print(text) {
    if (!this.step || this.#roomToPrint <= 0) return;
    const printed = text().slice(0, this.#roomToPrint).toWellFormed();
    this.step.printed += printed;
    this.#roomToPrint -= printed.length;
  }

  /** @param {string} text */
  plain(text) {
    return this.#indexOf(`=${text}`, { text: text.toWellFormed() });
  }

  /** @type {(shape: Shape, items: number[], more: number) => number} */
  collection(shape, items, more) {
    this.#itemsSeen += items.length;
    return this.#indexOf(`${shape} ${more} ${items}`, { shape, items, more: Math.min(more, 2 ** 31 - 1) });
  }

  /** @type {(key: string, value: Value) => number} */
  #indexOf(key, value) {
    let index = this.#indices.get(key);
    if (index === undefined) this.#indices.set(key, (index = this.#values.push(value) - 1));
    return index;
  }

  /** @type {(result: RunResult) => Recording} */
  finished(result) {
    return { steps: this.#steps, values: this.#values, isCut: this.isCut, result };
  }
}
