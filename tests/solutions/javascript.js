// See python.js.
export default {
  "a class, exported, with a driver": ["jump", { ruling: "passed", growth: "linear" }, `
export default class Solution {
  canJump(nums) {
    let fuel = 0
    for (const value of nums) {
      if (fuel < 0) return false
      fuel = Math.max(fuel, value) - 1
    }
    return true
  }
}
console.log(new Solution().canJump(require("fs").readFileSync(0)));`],
  "a global that each case clears, and deep recursion": ["river", { ruling: "passed" }, `
const dead = new Set();
var canCross = function (stones) {
  const there = new Set(stones);
  dead.clear();
  const go = (at, last) => {
    if (at === stones.at(-1)) return true;
    if (dead.has(at + "," + last)) return false;
    dead.add(at + "," + last);
    return [last + 1, last, last - 1].some((k) => k > 0 && there.has(at + k) && go(at + k, k));
  };
  return go(0, 0);
};
module.exports = { canCross };`],
  "a lone method": ["subarray", { ruling: "passed", growth: "linear" }, `largestSubarray(nums, k) {
  let best = 0;
  for (let i = 1; i + k <= nums.length; i++) if (nums[i] > nums[best]) best = i;
  return nums.slice(best, best + k);
}`],
  "arguments spread past the stack's limit": ["jump-fewest", { ruling: "passed" }, `
function jump(nums) {
  const left = new Array(nums.length).fill(0);
  for (let i = nums.length - 2; i >= 0; i--) left[i] = 1 + Math.min(...left.slice(i + 1, i + nums[i] + 1));
  return left[0];
}`],
  "jumps of at most a thousand": ["jump", { ruling: "wrong", size: 1002 }, `
function canJump(nums) {
  let reach = 0;
  for (let i = 0; i <= reach && i < nums.length; i++) reach = Math.max(reach, i + Math.min(nums[i], 1000));
  return reach >= nums.length - 1;
}`],
  "a state packed into too few bits": ["river", { ruling: "wrong" }, `
function canCross(stones) {
  const there = new Set(stones), seen = new Set(), todo = [[0, 0]];
  while (todo.length) {
    const [at, last] = todo.pop();
    if (at === stones.at(-1)) return true;
    for (const k of [last - 1, last, last + 1]) {
      if (k > 0 && k < 1024 && there.has(at + k) && !seen.has((at + k) * 1024 + k)) seen.add((at + k) * 1024 + k), todo.push([at + k, k]);
    }
  }
  return false;
}`],
  "keys that collide, with short jumps first": ["river", { ruling: "wrong" }, `
function canCross(stones) {
  const index = new Map(stones.map((stone, i) => [stone, i])), failed = new Set();
  const crosses = (i, last) => {
    if (i === stones.length - 1) return true;
    if (failed.has(i * 256 + last)) return false;
    failed.add(i * 256 + last);
    return [last - 1, last, last + 1].some((k) => k > 0 && index.has(stones[i] + k) && crosses(index.get(stones[i] + k), k));
  };
  return crosses(0, 0);
}`],
  "keys that collide, with long jumps first": ["river", { ruling: "wrong" }, `
function canCross(stones) {
  const index = new Map(stones.map((stone, i) => [stone, i])), failed = new Set();
  const crosses = (i, last) => {
    if (i === stones.length - 1) return true;
    if (failed.has(i * 256 + last)) return false;
    failed.add(i * 256 + last);
    return [last + 1, last, last - 1].some((k) => k > 0 && index.has(stones[i] + k) && crosses(index.get(stones[i] + k), k));
  };
  return crosses(0, 0);
}`],
  "values cut to 16 bits": ["jump", { ruling: "wrong", args: [[65536, 0]] }, `
const canJump = (nums) => Uint16Array.from(nums).reduce((reach, step, i) => (i > reach ? reach : Math.max(reach, i + step)), 0) >= nums.length - 1;`],
  "a yes that is a string": ["jump", { ruling: "wrong", size: 1, got: "true" }, `const canJump = () => "true";`],
  "a property of undefined": ["river", { ruling: "threw", size: 2, line: 4 }, `
function canCross(stones) {
  const came = {};
  came[stones[0]].add(0);
}`],
  "a thrown string": ["jump", { ruling: "threw", size: 1, line: 3, message: 'Uncaught "<b>no</b>"' }, `
function canJump(nums) {
  throw "<b>no</b>";
}`],
  "an array as long as the river": ["river", { ruling: "threw", line: 3 }, `
function canCross(stones) {
  const came = new Array(stones.at(-1) + 1).fill(null);
  for (const at of stones) came[at] = new Set(at ? [] : [0]);
  for (const at of stones) for (const last of came[at]) for (const k of [last - 1, last, last + 1]) if (k > 0) came[at + k]?.add(k);
  return came.at(-1).size > 0;
}`],
  "a queue that grows for ever": ["jump", { ruling: "threw", size: 1 }, `
function canJump(nums) {
  const queue = [[0, 0]];
  for (let i = 0; i < queue.length; i++) queue.push([i, i]);
}`],
  "stuck on a zero": ["jump", { ruling: "slow", size: 2, line: 4 }, `
function canJump(nums) {
  let i = 0;
  while (i < nums.length - 1) console.log((i += nums[i]));
  return true;
}`],
  "stuck inside a regular expression": ["jump", { ruling: "slow", size: 1 }, `const canJump = () => /^(a+)+(?=b)\\1/.test("a".repeat(60));`],
  "a missing bracket": ["jump", { ruling: "unreadable", line: 3 }, "\nfunction canJump(nums) {\n  if (nums.length { return true }\n}"],
  "a top-level variable that outlasts its case": ["jump", { ruling: "wrong", after: true, kept: ["best"] }, `
const START = 0;
let best = START;
function canJump(nums) {
  for (let i = START; i <= best && i < nums.length; i++) best = Math.max(best, i + nums[i]);
  return best >= nums.length - 1;
}`],
  "a static field that outlasts its case": ["jump", { ruling: "wrong", after: true, kept: ["Solution.best"] }, `
class Solution {
  static best = 0;
  canJump(nums) {
    for (let i = 0; i <= Solution.best && i < nums.length; i++) Solution.best = Math.max(Solution.best, i + nums[i]);
    return Solution.best >= nums.length - 1;
  }
}`],
  "a property of the function": ["jump", { ruling: "wrong", after: true, kept: ["canJump.best"] }, `
function canJump(nums) {
  canJump.best ??= 0;
  for (let i = 0; i <= canJump.best && i < nums.length; i++) canJump.best = Math.max(canJump.best, i + nums[i]);
  return canJump.best >= nums.length - 1;
}`],
  "a global that was never declared": ["jump", { ruling: "wrong", after: true, kept: ["best"] }, `
function canJump(nums) {
  if (!globalThis.best) best = 0;
  for (let i = 0; i <= best && i < nums.length; i++) best = Math.max(best, i + nums[i]);
  return best >= nums.length - 1;
}`],
  "a cache in a closure": ["jump", { ruling: "wrong", after: true, kept: ["cache"] }, `
function memoize(solve) {
  const cache = new Map();
  return (list) => cache.get(list.length) ?? cache.set(list.length, solve(list)).get(list.length);
}
const canJump = memoize((nums) => nums.reduce((best, step, i) => (i > best ? best : Math.max(best, i + step)), 0) >= nums.length - 1);`],
  "a field of each new Solution, and a table that is filled once": ["jump", { ruling: "passed" }, `
class Solution {
  static steps = [];
  static prepare() {
    for (let i = 0; i < 3; i++) Solution.steps.push(i);
  }
  best = 0;
  canJump(nums) {
    for (let i = 0; i <= this.best && i < nums.length; i += Solution.steps[1]) this.best = Math.max(this.best, i + nums[i]);
    return this.best >= nums.length - 1;
  }
}
Solution.prepare();`],
  "undeclared variables with a browser's names, and a getter on Array": ["jump", { ruling: "passed" }, `
Object.defineProperty(Array.prototype, "end", { get() { return this.length - 1; } });
function canJump(nums) {
  for (location = origin = 0; location <= origin && location <= nums.end; location++) origin = Math.max(origin, location + nums[location]);
  return origin >= nums.end;
}`],
  "an undeclared variable in strict code": ["jump", { ruling: "threw", line: 4 }, `
"use strict";
function canJump(nums) {
  best = 0;
}`],
  "Lodash, whose work is counted": ["subarray", { ruling: "passed", growth: "linear" }, `
const { maxBy } = require("lodash");
const largestSubarray = (nums, k) => _.take(_.drop(nums, maxBy(_.range(nums.length - k + 1), (i) => nums[i])), k);`],
  "a loop without end inside Lodash": ["jump", { ruling: "slow", line: 3 }, `
function canJump(nums) {
  return _.indexOf({ length: 1e15 }, 1) > 0;
}`],
  "Queue": ["jump-fewest", { ruling: "passed", growth: "linear" }, `
function jump(nums) {
  const waiting = new Queue([[0, 0]]);
  for (let next = 1; ; ) {
    const [at, hops] = waiting.dequeue();
    if (at === nums.length - 1) return hops;
    while (next <= at + nums[at] && next < nums.length) waiting.enqueue([next++, hops + 1]);
  }
}`],
  "the priority queue of version 5": ["subarray", { ruling: "passed" }, `
function largestSubarray(nums, k) {
  const starts = new MaxPriorityQueue();
  for (let i = 0; i + k <= nums.length; i++) starts.enqueue(i, nums[i]);
  return nums.splice(starts.dequeue().element, k);
}`],
  "a fault inside a library": ["jump", { ruling: "threw", line: 3, message: /compare function/ }, `
function canJump(nums) {
  return new PriorityQueue().isEmpty();
}`],
  "a Queue of its own, and a driver that reads its input": ["jump", { ruling: "passed" }, `
const lines = require("readline").createInterface({ input: process.stdin }), FIRST = 0;
class Queue {
  far = FIRST;
}
function canJump(nums) {
  const queue = new Queue();
  for (let i = FIRST; i <= queue.far && i < nums.length; i++) queue.far = Math.max(queue.far, i + nums[i]);
  return queue.far >= nums.length - 1;
}
lines.on("line", (line) => console.log(canJump(JSON.parse(line))));
describe("canJump", () => it("jumps", () => expect(canJump([1])).toBe(true)));`],
  "a module that the solution needs": ["jump", { ruling: "unreadable", line: 2, message: /\.\/heap\.js/ }, `
import { Heap } from "./heap.js";
const canJump = (nums) => new Heap(nums).isEmpty();`],
  "another name, a length and a helper": ["jump-fewest", { ruling: "passed" }, `
const reaches = (arr) => arr.map((step, i) => i + step);
function fewestHops(n, arr) {
  let hops = 0, edge = 0, far = 0;
  for (const [i, reach] of reaches(arr).slice(0, n - 1).entries()) {
    far = Math.max(far, reach);
    if (i === edge) [hops, edge] = [hops + 1, far];
  }
  return hops;
}
const show = (arr) => console.log(fewestHops(arr.length, arr));
show([1, 1]);`],
  "a further parameter that is no length": ["jump", { ruling: "passed" }, `
function canJump(nums, n) {
  n = n || 0;
  for (let i = 0; i <= n && i < nums.length; i++) n = Math.max(n, i + nums[i]);
  return n >= nums.length - 1;
}`],
  "two versions, of which the last is right": ["jump", { ruling: "passed" }, `
const further = (best, step) => best + step;
const canJump = (nums) => nums.reduce(further, 0) >= nums.length - 1;
console.log(canJump([1, 0]));
const further = (best, step, i) => (i > best ? best : Math.max(best, i + step));
const canJump = (nums) => nums.reduce(further, 0) >= nums.length - 1;`],
  "a row for every position": ["river", { ruling: "threw", line: 3, message: /memory/i }, `
function canCross(stones) {
  const came = Array.from({ length: stones.at(-1) + 1 }, () => new Uint32Array(4000));
  came[0][0] = 1;
  for (const at of stones) for (let k = 1; k <= stones.length && at + k < came.length; k++) came[at + k][k] = came[at][k - 1] | came[at][k] | came[at][k + 1];
  return came.at(-1).includes(1);
}`],
  "many rows that are dropped, and one that is shared": ["jump", { ruling: "passed" }, `
function canJump(nums) {
  const states = [[0, nums]];
  for (let i = 0; i <= states[i][0] && i < nums.length; i++) states.push([Math.max(states[i][0], i + nums.slice()[i]), nums]);
  return states.at(-1)[0] >= nums.length - 1;
}`],
  "a loop that does nothing for ever": ["jump", { ruling: "slow", size: 1, line: 3 }, `
function canJump(nums) {
  while (true) {}
}`],
  "recursion without end": ["jump", { ruling: "threw", size: 1, line: 3 }, `
function canJump(nums) {
  return canJump(nums);
}`],
};
