// Each comparison of a right solution is loosened or flipped, and each of its numbers and sums is put
// off by one. The judge must catch every such mutant, except those that change no answer.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { expect, test } from "./support/app.js";
import { rule } from "./support/judging.js";

const SWAPS = { "<": ["<=", ">"], "<=": ["<", ">="], ">": [">=", "<"], ">=": [">", "<="], "===": ["!=="], "+": ["+ 1 +"], "-": ["- 1 -"] };

/** Each solution, with the mutants that are as right as it is, and why. */
const SOLUTIONS = {
  jump: [`function canJump(nums) {
    let reach = 0;
    for (let i = 0; i <= reach && i < nums.length; i++) reach = Math.max(reach, i + nums[i]);
    return reach >= nums.length - 1;
  }`, {}],
  "jump-fewest": [`function jump(nums) {
    let hops = 0, edge = 0, reach = 0;
    for (let i = 0; i < nums.length - 1; i++) {
      reach = Math.max(reach, i + nums[i]);
      if (i === edge) [hops, edge] = [hops + 1, reach];
    }
    return hops;
  }`, { "reach = «1»": "the end can be reached, so the first value is at least 1" }],
  river: [`function canCross(stones) {
    const came = new Map(stones.map((at) => [at, new Set(at ? [] : [0])]));
    for (const [at, jumps] of came) for (const last of jumps) {
      for (let k = last - 1; k <= last + 1; k++) if (k > 0) came.get(at + k)?.add(k);
    }
    return came.get(stones.at(-1)).size > 0;
  }`, { "if (k «>=»": "only a frog that came by a jump of 1, or stands at the start, may stay put, and then it can only jump 1" }],
  subarray: [`function largestSubarray(nums, k) {
    let best = 0;
    for (let i = 0; i + k <= nums.length; i++) if (nums[i] > nums[best]) best = i;
    return nums.slice(best, best + k);
  }`, { "let i = «1»": "the first run is the best until another beats it", "nums[i] «>=»": "the values are distinct" }],
  sensor: [`function badSensor(a, b) {
    const first = a.findIndex((value, i) => value !== b[i]);
    const drops = (bad, good) => bad.every((value, i) => i < first || i === bad.length - 1 || value === good[i + 1]);
    return first < 0 || drops(a, b) === drops(b, a) ? -1 : drops(a, b) ? 1 : 2;
  }`, {}],
};

/** Each is a source in which the change stands between « and ». */
function mutantsOf(source) {
  const mutants = [];
  const change = (start, end, text) => mutants.push(`${source.slice(0, start)}«${text}»${source.slice(end)}`);
  full(parse(source, { ecmaVersion: "latest" }), (node) => {
    if (typeof node.value === "number") change(node.start, node.end, node.value + 1);
    for (const swap of SWAPS[node.type === "BinaryExpression" && node.operator] ?? []) change(node.left.end + 1, node.right.start - 1, swap);
  });
  return mutants;
}

for (const [problem, [source, equivalent]] of Object.entries(SOLUTIONS)) {
  test(`every mutant of a right solution of ${problem} is caught, or is as right`, async ({ scripted: page }) => {
    expect((await rule(page, problem, "javascript", source)).ruling).toBe("passed");
    const survivors = [];
    for (const mutant of mutantsOf(source)) {
      const { ruling } = await rule(page, problem, "javascript", mutant.replace(/[«»]/g, ""));
      expect(ruling).not.toBe("unreadable");
      if (ruling === "passed") survivors.push(Object.keys(equivalent).find((change) => mutant.includes(change)) ?? mutant);
    }
    expect(survivors).toEqual(Object.keys(equivalent));
  });
}
