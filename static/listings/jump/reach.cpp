#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int n = nums.size();
        int reach = 0; // @Starts
        for (int i = 0; i < n; i++) {
            if (i > reach) return false; // @IsStuck
            reach = max(reach, i + nums[i]); // @Looks
        }
        return true; // @Ends
    }
};
