// From a solution's text to a WebAssembly module.
import { FLAGS } from "./flags.js";
/** @import { Command } from "@yowasp/clang" */
/** @import { Fault, Load } from "../protocol" */

export const FILE_NAME = "solution.cpp";
const STACK_BYTES = 64 << 20;
const HEAP_BYTES = 256 << 20;
const LINKER_FLAGS = [
  "--stack-first",
  `-z,stack-size=${STACK_BYTES}`,
  `--initial-heap=${HEAP_BYTES}`,
  "--no-growable-memory",
  ...["pondhop_run", "pondhop_fuel", "__stack_pointer", "__global_base", "__heap_base"].map((name) => `--export=${name}`),
];

/**
 * @param {Command} clang
 * @param {Record<string, ArrayBuffer>} files
 * @param {Load} load
 * @returns {Promise<Uint8Array<ArrayBuffer> | Fault>}
 */
export async function compile(clang, files, load) {
  /** @type {Fault[]} */
  const faults = [];
  for (const [source, main] of readings(load)) {
    let said = "";
    const stderr = (/** @type {Uint8Array | null} */ bytes) => void (said += new TextDecoder().decode(bytes ?? undefined));
    const given = {
      [FILE_NAME]: source,
      "main.cpp": main,
      ...Object.fromEntries(["prelude.hpp", "prelude.pch", "harness.o"].map((name) => [name, new Uint8Array(files[name])])),
      include: { bits: { "stdc++.h": "" } },
    };
    const words = [
      ...FLAGS,
      ...["-include-pch", "prelude.pch", "-Xclang", "-fno-validate-pch", "-Iinclude", "-ferror-limit=1", "-fno-caret-diagnostics"],
      ...["-Xclang", "-fsanitize-coverage-type=2", "-Xclang", "-fsanitize-coverage-trace-pc"],
      ...["main.cpp", "harness.o", "-mexec-model=reactor", `-Wl,${LINKER_FLAGS}`, "-o", "solution.wasm"],
    ];
    try {
      const made = await clang(words, given, { stderr, decodeASCII: false });
      return /** @type {Uint8Array<ArrayBuffer>} */ (made?.["solution.wasm"]);
    } catch (error) {
      if (!said.includes("error")) throw error;
      faults.push(firstError(said));
    }
  }
  // The reading that got furthest is the one that was meant. One with no line got past the end.
  return faults.reduce((best, fault) => ((fault.line ?? Infinity) >= (best.line ?? Infinity) ? fault : best));
}

/**
 * Each way to take the source, with a file that includes it and calls it.
 * @param {Load} load
 * @returns {[string, string][]}
 */
function readings({ source, entry, lists, numbers }) {
  const listArguments = Array.from({ length: lists }, (_, index) => `pondhop::List(${index})`);
  const args = [...listArguments, ...Array.from({ length: numbers }, (_, index) => `pondhop::argument(${lists + index})`)];
  const included = `#include "${FILE_NAME}"\n`;
  /** @type {(definition: string, callee: string) => string} */
  const calling = (definition, callee) =>
    `#define main unused_main\n${definition}\nextern "C" void pondhop_run() { pondhop::answer(${callee}(${args})); }\n`;
  const method = `(new Solution())->${entry}`;
  const hasClass = /\b(class|struct)\s+Solution\b/.test(source);
  const mains = hasClass ? [calling(included, method)] : [calling(`struct Solution {\n${included}};`, method), calling(included, `::${entry}`)];
  // Directives and `using` lines show that it is no lone method.
  if (/^\s*(#include|using namespace)/m.test(source)) mains.reverse();
  return [...new Set([widened(source), source])].flatMap((text) => mains.map((main) => /** @type {[string, string]} */ ([text, main])));
}

/**
 * On a judge's machine `long` and `size_t` have 64 bits, and here they have 32.
 * @param {string} source
 */
function widened(source) {
  return source
    .replace(/\blong\b(\s+(?:long|double)\b)?/g, (words, second) => (second ? words : "long long"))
    .replace(/\b(std::)?size_t\b/g, "uint64_t")
    .replace(/\b(\d+u?)l\b/gi, "$1LL")
    .replace(/\b(U?)LONG_(MAX|MIN)\b/g, "$1LLONG_$2");
}

/**
 * @param {string} said
 * @returns {Fault}
 */
function firstError(said) {
  const lines = said.split("\n");
  const fromError = lines.slice(lines.findIndex((line) => line.includes("error: ")));
  // An error inside the library is followed by the places that led to it.
  const line = fromError.map((line) => line.match(/solution\.cpp:(\d+):\d+/)?.[1]).find(Boolean);
  return { line: line ? Number(line) : undefined, message: fromError[0].replace(/^.*?error: /, "error: ").slice(0, 500) };
}
