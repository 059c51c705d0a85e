#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int last = nums.size() - 1;
        int at = 0, jumps = 0; // @Starts
        while (at + nums[at] < last) {
            int best = at;
            for (int j = at + 1; j <= at + nums[at]; j++) {
                if (j + nums[j] > best + nums[best]) { // @Looks
                    best = j; // @Prefers
                }
            }
            if (best == at) return -1; // @IsStuck
            jumps++;
            at = best; // @Jumps
        }
        return at < last ? jumps + 1 : jumps; // @Arrives
    }
};
