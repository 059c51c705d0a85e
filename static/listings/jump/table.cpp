#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    static constexpr int INF = 1'000'000'000;

public:
    int jump(vector<int>& nums) {
        int last = nums.size() - 1;
        vector<int> fewest(last + 1, INF);
        fewest[0] = 0; // @Starts
        for (int i = 0; i < last; i++) {
            if (fewest[i] == INF) continue; // @Skips
            for (int j = i + 1; j <= min(i + nums[i], last); j++) {
                fewest[j] = min(fewest[j], fewest[i] + 1); // @Offers
            }
        }
        return fewest[last] == INF ? -1 : fewest[last]; // @Ends
    }
};
