// Runs a solution in JavaScript or TypeScript. Each solution has a worker of its own.
import { runBatch, serve } from "../serve.js";
import { librariesFor } from "./libraries.js";
import { Program } from "./program.js";
import { read } from "./reading.js";
import { record } from "./recorder.js";
import { Unreadable } from "./syntax.js";
import { readArguments } from "./values.js";
/** @import { Source } from "./reading.js" */

/** @type {Source} */
let source;
/** @type {Program} */
let program;

serve(async (request) => {
  if ("run" in request) return { results: runBatch(request.run, (args, isNew) => program.run(readArguments(args, source.parameters), request.run, isNew)) };
  try {
    const found = read("load" in request ? request.load : request.record.load);
    if (!found) return "noEntry";
    const libraries = await librariesFor(found.tree);
    if ("record" in request) return { recording: record(found, libraries, request.record) };
    [source, program] = [found, new Program(found, libraries)];
    return { loaded: source.loaded };
  } catch (error) {
    return { unreadable: { line: error instanceof Unreadable ? error.line : undefined, message: String(error) } };
  }
});
