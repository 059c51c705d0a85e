#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int goal = nums.size() - 1; // @Starts
        for (int i = goal - 1; i >= 0; i--) {
            if (i + nums[i] >= goal) { // @FallsShort
                goal = i; // @Reaches
            }
        }
        return goal == 0; // @Ends
    }
};
