// Starts CPython, and hands every request to judge/serve.py.
import { loadPyodide } from "pyodide";
// @ts-expect-error The package declares no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { fetchFromFiles, files, isStackOverflow, serveText } from "../serve.js";
import { OPTIONS, SNAPSHOT, writeJudge } from "./starting.js";

const MOST_MEMORY = 768 << 20;
const PAGE_BYTES = 1 << 16;

// Memory that cannot grow is a MemoryError, which leaves the runtime whole.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

fetchFromFiles();
/** @type {number | undefined} */
let lastLine;
/**
 * As it dies, Pyodide prints Python's stack, innermost call first.
 * @param {string} text
 */
function noteLine(text) {
  const line = text.match(/File "solution\.py", line (\d+)/)?.[1];
  if (line) lastLine ??= Number(line);
}

const pyodide = await loadPyodide({
  ...OPTIONS,
  indexURL: "https://sandbox.invalid/",
  createPyodideModule,
  _loadSnapshot: files[SNAPSHOT],
  stdout: noteLine,
  stderr: noteLine,
  stdin: () => null,
});
delete files[SNAPSHOT];
writeJudge(pyodide, files);
const { answer } = pyodide.pyimport("judge.serve");
serveText((request) => {
  lastLine = undefined;
  try {
    return answer(request);
  } catch (error) {
    // Recursion that passes through C, as with a `key`, fills the browser's stack before it reaches Python's limit.
    if (!isStackOverflow(error)) throw error;
    return JSON.stringify({ lost: { limit: "depth", line: lastLine, message: "RecursionError: maximum recursion depth exceeded" } });
  }
});
