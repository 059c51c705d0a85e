import java.util.*;

class Solution {
    public int[] largestSubarray(int[] nums, int k) {
        int n = nums.length;
        int best = 0, top = nums[0]; // @Starts
        for (int start = 1; start <= n - k; start++) {
            if (nums[start] > top) { // @Looks
                top = nums[start];
                best = start; // @Prefers
            }
        }
        // The problem promises distinct values. With a tie, only later values can decide.
        for (int start = best + 1; start <= n - k; start++) {
            if (k > 1 && nums[start] == top) {
                return new int[0]; // The shortcut is unsafe. @FindsTie
            }
        }
        return Arrays.copyOfRange(nums, best, best + k); // @Answers
    }
}
