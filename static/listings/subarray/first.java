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
        // The problem promises distinct values, so no other start holds top.
        return Arrays.copyOfRange(nums, best, best + k); // @Answers @FindsTie
    }
}
