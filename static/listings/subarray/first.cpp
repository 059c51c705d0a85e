#include <vector>
using namespace std;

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
        // The problem promises distinct values. With a tie, only later values can decide.
        for (int start = best + 1; start <= n - k; start++) {
            if (k > 1 && nums[start] == top) {
                return {}; // The shortcut is unsafe. @FindsTie
            }
        }
        return {nums.begin() + best, nums.begin() + best + k}; // @Answers
    }
};
