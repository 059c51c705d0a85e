// Runs the compiler and the linker once.
import { FILE_NAME } from "./caller.js";
import { mistakesIn } from "./diagnostics.js";
import { CHECKING_FLAGS, FLAGS } from "./flags.js";
import { inFolders } from "./folders.js";
import { LINKER_FILES, LINKER_FLAGS, MAP_NAME, variablesIn } from "./linking.js";
/** @import { Command } from "@yowasp/clang" */
/** @import { Mistake } from "./diagnostics.js" */
/** @import { Variable } from "./linking.js" */

/** @typedef {{ binary: Uint8Array<ArrayBuffer>, variables: Variable[] }} Built */

const COMPILING = [
  ...[...FLAGS, ...CHECKING_FLAGS, "-include-pch", "prelude.pch", "-Xclang", "-fno-validate-pch", "-idirafter", "missing"],
  ...["-ferror-limit=50", "-fno-caret-diagnostics", "-fdiagnostics-print-source-range-info"],
  // An object holds every zero of a global table, and the compiler's files take quadratic time to write.
  ...["-c", "main.cpp", "-o", "-"],
];
const LINKING = ["main.o", "library.o", "runtime.o", "-mexec-model=reactor", `-Wl,${LINKER_FLAGS}`, "-o", "solution.wasm"];

/**
 * @param {Command} clang
 * @param {Record<string, ArrayBuffer>} files
 * @param {{ source: string, main: string, headers: string[], isQuick: boolean }} texts Any of `headers` that is missing
 *   is taken as empty. What `isQuick` will run only briefly, so it is not optimised.
 * @returns {Promise<Built | Mistake[]>}
 */
export async function build(clang, files, { source, main, headers, isQuick }) {
  const precompiled = (/** @type {string[]} */ ...names) => Object.fromEntries(names.map((name) => [name, new Uint8Array(files[name])]));
  const missing = inFolders(Object.fromEntries(headers.map((name) => [name, ""])));
  let said = "";
  /** @type {Uint8Array[]} */
  const pieces = [];
  const options = {
    stdout: (/** @type {Uint8Array | null} */ bytes) => void (bytes && pieces.push(bytes.slice())),
    stderr: (/** @type {Uint8Array | null} */ bytes) => void (said += new TextDecoder().decode(bytes ?? undefined)),
    decodeASCII: false,
  };
  try {
    await clang([...COMPILING, ...(isQuick ? ["-O0", "-ferror-limit=0"] : [])], { [FILE_NAME]: source, "main.cpp": main, missing, ...precompiled("prelude.pch") }, options);
    const objects = { "main.o": joined(pieces.splice(0)), ...precompiled("library.o", "runtime.o") };
    const made = /** @type {Record<string, Uint8Array<ArrayBuffer>>} */ (await clang(LINKING, { ...objects, ...LINKER_FILES }, options));
    return { binary: made["solution.wasm"], variables: variablesIn(new TextDecoder().decode(made[MAP_NAME])) };
  } catch (error) {
    if (!said.includes("error: ")) throw error;
    return mistakesIn(said, source);
  }
}

/** @param {Uint8Array[]} pieces */
function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
