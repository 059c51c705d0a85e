// Starting CPython and importing the judge takes seconds, so the build does both, and saves the memory that results.
import { loadPyodide } from "pyodide";
import { OPTIONS, SNAPSHOT, writeJudge } from "../../static/code/python/starting.js";

/** @param {Record<string, Uint8Array>} files The judge's. */
export async function snapshot(files) {
  const pyodide = await loadPyodide({ ...OPTIONS, _makeSnapshot: true });
  writeJudge(pyodide, files);
  // A solution that reads a name of its own has the last three opened for it.
  pyodide.runPython("import judge.serve, datetime, random, statistics, gc; gc.freeze()");
  return { [SNAPSHOT]: pyodide.makeMemorySnapshot() };
}
