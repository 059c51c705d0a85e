#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int last = nums.size() - 1;
        int jumps = 0, left = 0, right = 0; // @Starts
        while (right < last) {
            int farthest = right;
            for (int i = left; i <= right; i++) {
                farthest = max(farthest, i + nums[i]); // @Looks
            }
            if (farthest == right) return -1; // @IsStuck
            jumps++;
            left = right + 1;
            right = farthest; // @Advances
        }
        return jumps; // @Ends
    }
};
