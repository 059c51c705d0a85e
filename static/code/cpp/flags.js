// How C++ is compiled. The build precompiles the prelude and the runtime with the same flags.

const toFrontEnd = (/** @type {string[]} */ ...flags) => flags.flatMap((flag) => ["-Xclang", flag]);
const toOptimiser = (/** @type {string[]} */ ...flags) => flags.flatMap((flag) => ["-mllvm", flag]);

export const FLAGS = [
  "-std=c++23",
  "-O1",
  "-w",
  // A judge's compiler only warns of these.
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-fexceptions",
  "-fignore-exceptions",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  "-Iinclude",
  // A copy or a fill is then a call, which can be checked and counted, and not one instruction.
  "-mno-bulk-memory",
  "-mno-bulk-memory-opt",
  ...toFrontEnd("-fno-pch-timestamp"),
];

/** For the solution and the library's templates, and not for the runtime that they call. */
export const CHECKING_FLAGS = [
  // An endless loop, an endless recursion or the use of a null pointer must not be optimised away.
  "-fno-finite-loops",
  "-fno-optimize-sibling-calls",
  "-fno-delete-null-pointer-checks",
  // Nor may a read or a write that is out of bounds.
  ...["malloc", "calloc", "realloc", "free"].map((name) => `-fno-builtin-${name}`),
  "-ftrivial-auto-var-init=pattern",
  "-fstrict-flex-arrays=3",
  // The driver refuses sanitizers that have no runtime for this target. shadow.hpp and faults.js are theirs.
  ...toFrontEnd(
    "-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift-exponent,array-bounds,vla-bound,return",
    "-fsanitize-address-use-after-scope",
    "-fsanitize-address-use-after-return=never",
    "-fsanitize-address-destructor=none",
    "-fno-sanitize-address-use-odr-indicator",
  ),
  ...toOptimiser("-asan-force-dynamic-shadow", "-asan-guard-against-version-mismatch=0", "-asan-instrumentation-with-call-threshold=0"),
  // Two checks that share their code would have no line.
  ...toOptimiser("-enable-tail-merge=0"),
  "-gline-tables-only",
  // Each branch calls the runtime, which counts a step. Pruning would leave out a loop that has no branch inside it.
  ...toFrontEnd("-fsanitize-coverage-type=2", "-fsanitize-coverage-trace-pc", "-fsanitize-coverage-no-prune"),
];
