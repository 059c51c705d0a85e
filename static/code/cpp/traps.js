// Finds a fault's line, and the reason that the compiler gave its trap, in the module's debug tables.
import { FILE_NAME } from "./compiler.js";
/** @import { Command } from "@yowasp/clang" */
/** @import { Fault } from "../protocol" */

/**
 * Safari's stacks have no addresses, so there the fault stays as it is.
 * @param {Command} llvm
 * @param {Uint8Array} binary
 * @param {string} stack
 * @param {Fault} fault
 * @returns {Promise<Fault>}
 */
export async function located(llvm, binary, stack, fault) {
  const addresses = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, offset]) => String(Number(offset) - codeStart(binary)));
  if (addresses.length === 0) return fault;
  let said = "";
  const stdout = (/** @type {Uint8Array | null} */ bytes) => void (said += new TextDecoder().decode(bytes ?? undefined));
  const words = ["symbolizer", "--output-style=JSON", "--obj=solution.wasm", ...addresses];
  await llvm(words, { "solution.wasm": binary }, { stdout, decodeASCII: false });
  /** @type {{ FileName: string, FunctionName: string, Line: number }[]} */
  const frames = JSON.parse(said).flatMap((/** @type {any} */ address) => address.Symbol ?? []);
  const line = frames.find((frame) => frame.FileName.endsWith(FILE_NAME) && frame.Line > 0)?.Line;
  const reason = frames[0]?.FunctionName.match(/^__clang_trap_msg\$.*?\$(?:.* failed: )?(.*)/s)?.[1].trim();
  return { ...fault, line, message: reason ?? fault.message };
}

/**
 * A stack counts from the start of the module, and the debug tables from that of its code section.
 * @param {Uint8Array} binary
 */
function codeStart(binary) {
  const [HEADER_BYTES, CODE_SECTION] = [8, 10];
  let at = HEADER_BYTES;
  for (;;) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0; shift === 0 || binary[at - 1] >= 128; shift += 7) size += (binary[at++] & 127) << shift;
    if (section === CODE_SECTION) return at;
    at += size;
  }
}
