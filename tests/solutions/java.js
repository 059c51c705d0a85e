// See python.js.
export default {
  "a static memo, a package, pairs and prints": ["river", { ruling: "passed" }, `package frogs;
import javafx.util.Pair;
public class Solution {
    static Set<Pair<Integer, Integer>> dead = new HashSet<>(); // 走过
    boolean go(int[] stones, int i, int last) {
        if (i == stones.length - 1) return true;
        if (!dead.add(new Pair<>(i, last))) return false;
        System.out.println("at " + i);
        for (int k = Math.max(1, last - 1); k <= last + 1; k++) {
            int next = Arrays.binarySearch(stones, stones[i] + k);
            if (next > 0 && go(stones, next, k)) return true;
        }
        return false;
    }
    public boolean canCross(int[] stones) { return go(stones, 0, 0); }
}`],
  "a lone method": ["subarray", { ruling: "passed", growth: "linear" }, `
public int[] largestSubarray(int[] nums, int k) {
    int best = 0;
    for (int i = 1; i + k <= nums.length; i++) if (nums[i] > nums[best]) best = i;
    return Arrays.copyOfRange(nums, best, best + k);
}`],
  "the only moves for one of each": ["toads", { ruling: "wrong", size: 3 }, `
class Solution {
    public int[][] swapTeams(int frogs, int toads) { return new int[][] {{0, 1}, {2, 0}, {1, 2}}; }
}`],
  "an index past the end": ["jump", { ruling: "threw", size: 1, line: 4 }, `
class Solution {
    public boolean canJump(int[] nums) {
        return nums[1] > 0;
    }
}`],
  "stuck on a zero": ["jump", { ruling: "slow", size: 2, line: 4 }, `
class Solution {
    public boolean canJump(int[] nums) {
        for (int i = 0; i < nums.length - 1; i += nums[i]);
        return true;
    }
}`],
  "plain recursion": ["jump", { ruling: "slow", growth: "exponential" }, `
class Solution {
    public boolean canJump(int[] nums) { return from(nums, 0); }
    private boolean from(int[] nums, int i) {
        return i + nums[i] >= nums.length - 1 || IntStream.rangeClosed(1, nums[i]).anyMatch(k -> from(nums, i + k));
    }
}`],
  "a missing semicolon": ["jump", { ruling: "unreadable", line: 3 }, "\nclass Solution {\n    boolean canJump(int[] nums) { return true }\n}"],
};
