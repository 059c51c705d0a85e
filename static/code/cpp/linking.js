// How a solution is linked, and what the linker tells of its variables.
import { SANITIZER_IMPORTS } from "./faults.js";

export const STACK_BYTES = 64 << 20;
export const HEAP_BYTES = 320 << 20;
export const MAP_NAME = "map.txt";
const IMPORTS_NAME = "imports.txt";
/** The library's functions that the runtime stands in front of. */
const WRAPPED = [
  ..."memset memcpy memmove strlen strcpy memcmp wmemcmp strcmp strncmp memchr wmemchr strchr strstr abort".split(" "),
  ..."malloc calloc realloc free aligned_alloc posix_memalign __libc_malloc __libc_calloc __libc_free sbrk".split(" "),
  ...[..."cahstijlmxyfde"].map((type) => `_ZNSt3__26__sortIRNS_6__lessI${type}${type}EEP${type}EEvT0_S5_T_`),
];
const EXPORTS = "fflush pondhop_run pondhop_tank pondhop_heap_top __asan_shadow_memory_dynamic_address __stack_pointer __heap_base";

export const LINKER_FILES = { [IMPORTS_NAME]: SANITIZER_IMPORTS.join("\n") };
export const LINKER_FLAGS = [
  "--stack-first",
  `-z,stack-size=${STACK_BYTES}`,
  `--initial-heap=${HEAP_BYTES}`,
  `--Map=${MAP_NAME}`,
  `--allow-undefined-file=${IMPORTS_NAME}`,
  ...EXPORTS.split(" ").map((name) => `--export=${name}`),
  // The linker crashes on wrapping a function that nothing has asked for.
  ...WRAPPED.flatMap((name) => [`--undefined=${name}`, `--wrap=${name}`]),
];

/** @typedef {{ name: string, at: number, bytes: number }} Variable */

/**
 * The solution's globals, static members and static locals.
 * @param {string} map
 * @returns {Variable[]}
 */
export function variablesIn(map) {
  const symbols = map.matchAll(/\bmain\.o:\(\.t?(?:bss|data)\..*\n +([\da-f]+) +[\da-f]+ +([\da-f]+) +(.*)/g);
  return [...symbols].flatMap(([, at, bytes, symbol]) => {
    // The optimiser numbers the parts of a variable that it has split.
    const name = symbol.match(/(?:^|::)([a-z]\w*|_[a-z\d]\w*)(?:\[abi:\w+\])?(?: \(\.[\d.]+\)|\.[\d.]+)?$/i)?.[1];
    const isOurs = /^(std::|pondhop|guard variable|vtable|typeinfo|reference temporary)/.test(symbol);
    return name && !isOurs ? [{ name, at: parseInt(at, 16), bytes: parseInt(bytes, 16) }] : [];
  });
}
