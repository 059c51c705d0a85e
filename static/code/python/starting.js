// How CPython is started: once by the build, which saves its memory, and from that snapshot in the sandbox.
/** @import { PyodideAPI } from "pyodide" */

export const SNAPSHOT = "memory.snapshot";

export const OPTIONS = {
  jsglobals: {},
  // The order of a set of strings is then the same in every run.
  env: { PYTHONHASHSEED: "0" },
  // Or else the snapshot would hold a path of the machine that built it.
  _sysExecutable: "python",
};

/**
 * Files are no part of a snapshot. The build writes the judge's source, and the sandbox the wheels that it may import.
 * @param {PyodideAPI} pyodide
 * @param {Record<string, ArrayBuffer | Uint8Array>} files
 */
export function writeJudge(pyodide, files) {
  pyodide.FS.mkdir("judge");
  for (const [name, bytes] of Object.entries(files)) {
    if (/\.(py|whl)$/.test(name)) pyodide.FS.writeFile(`judge/${name}`, new Uint8Array(bytes));
  }
}
