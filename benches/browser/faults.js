// From a wrong solution to a shrunk input that breaks it, beside the property testers of its language.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { median, ms, row } from "./figures.js";

const RUNS = 5;
const MOST_TRIES = 20_000;
const farthest = (reach, stuck) => ({
  python: `def canJump(a):\n far = 0\n for i in range(len(a)):\n  if ${stuck}: return False\n  far = ${reach.replace("Math.", "")}\n return True`,
  javascript: `function canJump(a) { let far = 0; for (let i = 0; i < a.length; i++) { if (${stuck}) return false; far = ${reach}; } return true }`,
});
const RIGHT = farthest("Math.max(far, i + a[i])", "i > far");
const FAULTS = {
  "Any zero stops it": farthest("Math.max(far, i + a[i])", "a[i] == 0"),
  "It forgets the farthest reach": farthest("i + a[i]", "i > far"),
  "It goes one cell too far": farthest("Math.max(far, i + a[i])", "i > far + 1"),
  "It always jumps as far as allowed": {
    python: "def canJump(a):\n i = 0\n while i < len(a) - 1 and a[i]: i += a[i]\n return i >= len(a) - 1",
    javascript: "function canJump(a) { let i = 0; while (i < a.length - 1 && a[i]) i += a[i]; return i >= a.length - 1 }",
  },
};

/** Each is given the problem's constraints and a right solution. Neither its start nor its imports are timed. */
const PEERS = {
  python: (source, seed) => JSON.parse(execFileSync("python3", ["benches/hypothesis_peer.py", RIGHT.python, source, `${seed}`, `${MOST_TRIES}`])),
  javascript(source, seed) {
    const [right, wrong] = [RIGHT.javascript, source].map((code) => new Function(`return ${code}`)());
    const lists = fc.array(fc.integer({ min: 0, max: 100_000 }), { minLength: 1, maxLength: 10_000 });
    const start = performance.now();
    const { counterexample } = fc.check(fc.property(lists, (nums) => right(nums) === wrong(nums)), { seed, numRuns: MOST_TRIES });
    return { millis: performance.now() - start, length: counterexample?.[0].length };
  },
};

async function ours([language, source]) {
  const start = performance.now();
  const { args } = await window.pondhop.judge("jump", language, source);
  return { millis: performance.now() - start, length: args?.[0].length };
}

export async function faults(open) {
  const page = await open("#/");
  const told = (runs) => [ms(median(runs.map(({ millis }) => millis))), runs.map(({ length }) => length ?? "missed").join(" ")];
  row("Language", "Fault", "Pondhop", "Lengths found", "Hypothesis or fast-check", "Lengths found");
  for (const [language, peer] of Object.entries(PEERS)) {
    await page.evaluate(ours, [language, RIGHT[language]]);
    for (const [name, sources] of Object.entries(FAULTS)) {
      const [own, theirs] = [[], []];
      for (let seed = 1; seed <= RUNS; seed++) {
        own.push(await page.evaluate(ours, [language, sources[language]]));
        theirs.push(peer(sources[language], seed));
      }
      row(language, name, ...told(own), ...told(theirs));
    }
  }
  await page.close();
}
