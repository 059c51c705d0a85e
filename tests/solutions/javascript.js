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
  "a global memo, and deep recursion": ["river", { ruling: "passed" }, `
const dead = new Set();
var canCross = function (stones) {
  const there = new Set(stones);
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
};
