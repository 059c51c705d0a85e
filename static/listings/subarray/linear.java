import java.util.*;

class Solution {
    public int[] largestSubarray(int[] nums, int k) {
        int n = nums.length;
        int best = 0, start = 0; // @Starts
        while (start <= n - k) {
            int behind = start, ahead = start + 1;
            while (ahead < n && nums[ahead] <= nums[behind]) { // @ReadsOn @FindsLarger
                behind = nums[ahead] == nums[behind] ? behind + 1 : start;
                ahead++;
            }
            int period = ahead - behind;
            while (start <= Math.min(behind, n - k)) {
                start += period;
                if (start <= n - k && ahead - start < k) { // @Skips
                    best = start; // @Prefers
                }
            }
        }
        return Arrays.copyOfRange(nums, best, best + k); // @Answers
    }
}
