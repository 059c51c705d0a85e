#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> largestSubarray(vector<int>& nums, int k) {
        int n = nums.size();
        int best = 0, start = 0; // @Starts
        while (start <= n - k) {
            int behind = start, ahead = start + 1;
            while (ahead < n && nums[ahead] <= nums[behind]) { // @ReadsOn @FindsLarger
                behind = nums[ahead] == nums[behind] ? behind + 1 : start;
                ahead++;
            }
            int period = ahead - behind;
            while (start <= min(behind, n - k)) {
                start += period;
                if (start <= n - k && ahead - start < k) { // @Skips
                    best = start; // @Prefers
                }
            }
        }
        return {nums.begin() + best, nums.begin() + best + k}; // @Answers
    }
};
