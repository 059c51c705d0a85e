// Compiles a solution in C++ with clang, and runs it.
import { fetchFromFiles, files, runBatch, serve } from "../serve.js";
import { compile } from "./compiler.js";
import { isException } from "./faults.js";
import { located } from "./lines.js";
import { Program } from "./program.js";
import { codeOf } from "./tokens.js";

// The package takes `fetch` as it is when it is imported.
fetchFromFiles();
const { commands, runLLVM } = await import("@yowasp/clang");
await runLLVM(undefined, {}, { fetchProgress() {} });
// A fault may lie deep in the library, far from the solution's line.
Object.assign(Error, { stackTraceLimit: 40 });

/** @type {Uint8Array} */
let binary;
/** @type {Program} */
let program;
/** @type {number | undefined} The line of the solution's first `catch`. */
let catching;

serve(async (request) => {
  if ("load" in request) {
    const compiled = await compile(commands["clang++"], files, request.load);
    if (compiled === "noEntry" || "unreadable" in compiled) return compiled;
    const { source } = request.load;
    const handler = codeOf(source).find(({ text }) => text === "catch");
    catching = handler && source.slice(0, handler.from).split("\n").length;
    binary = compiled.binary;
    program = new Program(await WebAssembly.compile(compiled.binary), compiled.variables);
    return { loaded: compiled.loaded };
  }
  const batch = "run" in request ? request.run : request.record;
  const results = runBatch(batch, (args, isNew) => program.run(args, batch, isNew));
  const last = results.at(-1);
  if (catching && last?.fault && isException(last.fault)) return { cannotCatch: catching };
  if (last?.fault && batch.locates) last.fault = await located(runLLVM, binary, program.stack, last.fault);
  return { results };
});
