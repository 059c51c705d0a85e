class Solution {
public:
    vector<int> largestSubarray(vector<int>& nums, int k) {
        int n = nums.size();
        int best = 0, top = nums[0]; // @Starts
        for (int start = 1; start <= n - k; start++) {
            if (nums[start] > top) { // @Looks
                top = nums[start];
                best = start; // @Prefers
            }
        }
        // The problem promises distinct values, so no other start holds top.
        return {nums.begin() + best, nums.begin() + best + k}; // @Answers @FindsTie
    }
};
