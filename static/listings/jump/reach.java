class Solution {
    public boolean canJump(int[] nums) {
        int n = nums.length;
        int reach = 0; // @Starts
        for (int i = 0; i < n; i++) {
            if (i > reach) return false; // @IsStuck
            reach = Math.max(reach, i + nums[i]); // @Looks
        }
        return true; // @Ends
    }
}
