#include <algorithm>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
    static constexpr int INF = 1'000'000'000;
    unordered_map<int, int> memo;

public:
    int jump(vector<int>& nums) {
        int jumps = fewest(nums, nums.size() - 1); // @Starts
        return jumps == INF ? -1 : jumps; // @Ends
    }

    int fewest(vector<int>& nums, int j) {
        if (j == 0) return 0; // @IsStart
        if (memo.count(j)) return memo[j]; // @Recalls
        int best = INF;
        for (int i = 0; i < j; i++) {
            if (i + nums[i] >= j) {
                best = min(best, fewest(nums, i) + 1); // @Asks
            }
        }
        memo[j] = best;
        return best; // @Answers
    }
};
