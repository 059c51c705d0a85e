import java.util.*;

class Solution {
    public int[] largestSubarray(int[] nums, int k) {
        int n = nums.length;
        int best = 0; // @Starts
        for (int start = 1; start <= n - k; start++) {
            for (int offset = 0; offset < k; offset++) {
                if (nums[start + offset] == nums[best + offset]) continue; // @Ties
                if (nums[start + offset] > nums[best + offset]) { // @Loses
                    best = start; // @Wins
                }
                break;
            }
        }
        return Arrays.copyOfRange(nums, best, best + k); // @Answers
    }
}
