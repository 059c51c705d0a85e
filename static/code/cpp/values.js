// Hands a case's arguments to the module, and collects its answer as JSON. calling.hpp has the other side.

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * An integer that a double might round stays as its digits.
 * @param {string} json
 * @returns {unknown[]}
 */
function parseExactly(json) {
  if (!/\d{16}/.test(json)) return JSON.parse(json);
  return JSON.parse(json.replace(STRING_OR_NUMBER, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token)));
}

/** @param {number} value */
export function decimalText(value) {
  if (Number.isNaN(value)) return "nan";
  return Object.is(value, -0) ? "-0.0" : String(value).replace("Infinity", "inf");
}

export class Values {
  #memory;
  /** @type {unknown[]} */
  #args = [];
  /** @type {any[]} What is left of the argument that is being read, with the next value last. */
  #unread = [];
  /** @type {string[][]} The items of each list of the answer that is still open, after one that holds the whole. */
  #open = [];

  /** @param {() => Uint8Array} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** @param {string} args */
  begin(args) {
    this.#args = parseExactly(args);
    this.#open = [[]];
  }

  answer() {
    return this.#open[0][0];
  }

  /** @returns {Record<string, (first: any, second: any) => unknown>} */
  imports() {
    const write = (/** @type {unknown} */ json) => this.#open.at(-1)?.push(String(json));
    return {
      selectArgument: (index) => (this.#unread = [this.#args[index]]),
      lengthOf: (index, row) => {
        const value = /** @type {any} */ (this.#args[index]);
        const items = row < 0 ? value : value[row];
        return (typeof items === "string" ? encoder.encode(items) : items).length;
      },
      readInteger: () => BigInt(this.#unread.pop()),
      readDecimal: () => Number(this.#unread.pop()),
      readLength: () => {
        const items = this.#unread.pop();
        for (let index = items.length - 1; index >= 0; index--) this.#unread.push(items[index]);
        return items.length;
      },
      nextTextLength: () => {
        const bytes = encoder.encode(this.#unread.pop());
        this.#unread.push(bytes);
        return bytes.length;
      },
      readBytes: (at) => this.#memory().set(this.#unread.pop(), at),
      writeBoolean: (value) => write(value !== 0),
      writeInteger: (high, low) => write((high << 64n) + BigInt.asUintN(64, low)),
      writeDecimal: (value) => write(decimalText(value)),
      writeText: (at, length) => write(JSON.stringify(decoder.decode(this.#memory().subarray(at, at + length)))),
      openList: () => this.#open.push([]),
      closeList: () => write(`[${this.#open.pop()}]`),
    };
  }
}
