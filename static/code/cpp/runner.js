// Compiles a solution in C++ with clang, and runs it.
import { Tape } from "../recording.js";
import { fetchFromFiles, files, runBatch, serve } from "../serve.js";
import { compile } from "./compiler.js";
import { isException } from "./faults.js";
import { located } from "./lines.js";
import { Program } from "./program.js";
import { codeOf } from "./tokens.js";
/** @import { Load } from "../protocol" */
/** @import { Compiled } from "./compiler.js" */

const MOST_KEPT = 6;

// The package takes `fetch` as it is when it is imported.
fetchFromFiles();
const { commands, runLLVM } = await import("@yowasp/clang");
await runLLVM(undefined, {}, { fetchProgress() {} });
// A fault may lie deep in the library, far from the solution's line.
Object.assign(Error, { stackTraceLimit: 40 });

/** @type {Map<string, Compiled>} The latest, since the same source is run again on each new input. */
const kept = new Map();
/** @type {Uint8Array} */
let binary;
/** @type {Program} */
let program;
/** @type {number | undefined} The line of the solution's first `catch`. */
let catching;

/** @type {(load: Load, isTraced: boolean) => Promise<Compiled>} */
async function compiledOnce(load, isTraced) {
  const key = JSON.stringify([load, isTraced]);
  const compiled = kept.get(key) ?? (await compile(commands["clang++"], files, load, isTraced));
  kept.delete(key);
  kept.set(key, compiled);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return compiled;
}

serve(async (request) => {
  if ("run" in request) {
    const batch = request.run;
    const results = runBatch(batch, (args, isNew) => program.run(args, batch, isNew));
    const last = results.at(-1);
    if (catching && last?.fault && isException(last.fault)) return { cannotCatch: catching };
    if (last?.fault && batch.locates) last.fault = await located(runLLVM, binary, program.stack, last.fault);
    return { results };
  }
  const load = "load" in request ? request.load : request.record.load;
  const compiled = await compiledOnce(load, "record" in request);
  if (compiled === "noEntry") return compiled;
  if ("unreadable" in compiled) {
    // The mistake may be one that the tracing has made.
    const plain = await compiledOnce(load, false);
    return plain === "noEntry" || "unreadable" in plain ? plain : { recording: new Tape(0).finished({ steps: 0, fault: { line: compiled.unreadable.line, message: "" } }) };
  }
  const made = new Program(await WebAssembly.compile(compiled.binary), compiled.variables);
  if ("record" in request) {
    const { record } = request;
    const tape = new Tape(record.mostSteps);
    const results = record.cases.map((args, index) => made.run(args, record, index === 0, index === record.cases.length - 1 ? tape : undefined));
    return { recording: tape.finished(results[results.length - 1]) };
  }
  const handler = codeOf(load.source).find(({ text }) => text === "catch");
  catching = handler && load.source.slice(0, handler.from).split("\n").length;
  [binary, program] = [compiled.binary, made];
  return { loaded: compiled.loaded };
});
