// See python.js.
export default {
  "moves by the pattern": ["toads", { ruling: "passed" }, `
type Move = [number, number];
function swapTeams(frogs: number, toads: number): Move[] {
  const pads: number[] = [...Array(frogs).fill(1), 0, ...Array(toads).fill(-1)];
  const goal = String([...Array(toads).fill(-1), 0, ...Array(frogs).fill(1)]);
  function search(gap: number): Move[] | null {
    if (String(pads) === goal) return [];
    for (const from of [gap - 2, gap + 2, gap - 1, gap + 1]) {
      const way = Math.sign(gap - from);
      if (pads[from] !== way || pads[from + way] === way) continue;
      [pads[from], pads[gap]] = [0, way];
      const rest = search(from);
      [pads[from], pads[gap]] = [way, 0];
      if (rest) return [[from, gap], ...rest];
    }
    return null;
  }
  return search(frogs)!;
}`],
  "an illegal move": ["toads", { ruling: "wrong", args: [1, 1] }, "function swapTeams(f: number, t: number): number[][] { return [[0, 2]] }"],
  "two versions, an imported queue and a type from another file": ["subarray", { ruling: "passed" }, `
import { MaxPriorityQueue } from "@datastructures-js/priority-queue";
import { Start } from "./types";
export class Solution {
  largestSubarray(nums: number[], k: number): number[] { return nums.slice(0, k); }
}
export class Solution {
  largestSubarray(nums: number[], k: number): number[] {
    const starts = new MaxPriorityQueue<Start>((start) => start.priority);
    for (let at = 0; at + k <= nums.length; at++) starts.push({ at, priority: nums[at] });
    return nums.splice(starts.pop()!.at, k);
  }
}`],
  "a tree from the package that holds all the structures": ["subarray", { ruling: "passed" }, `
import { AvlTree } from "datastructures-js";
function largestSubarray(nums: number[], k: number): number[] {
  const starts = new AvlTree<number>((one, other) => nums[one] - nums[other]);
  for (let at = 0; at + k <= nums.length; at++) starts.insert(at);
  return nums.splice(starts.max().getValue(), k);
}`],
};
