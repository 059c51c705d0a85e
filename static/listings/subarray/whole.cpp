#include <vector>
using namespace std;

class Solution {
public:
    vector<int> largestSubarray(vector<int>& nums, int k) {
        int n = nums.size();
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
        return {nums.begin() + best, nums.begin() + best + k}; // @Answers
    }
};
