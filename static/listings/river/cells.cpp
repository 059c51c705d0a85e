#include <algorithm>
#include <cmath>
#include <vector>
using namespace std;

class Solution {
public:
    bool canCross(vector<int>& cells) {
        if (cells[0] == 0) return false; // @CannotStart
        int n = cells.size(), longest = sqrt(2 * n);
        vector<vector<bool>> can(n, vector<bool>(longest + 2));
        can[0][0] = true; // @Starts
        for (int cell = 1; cell < n; cell++) {
            if (cells[cell] == 0) continue; // @Skips
            for (int jump = 1; jump <= min(cell, longest); jump++) {
                auto& from = can[cell - jump];
                can[cell][jump] = from[jump - 1] || from[jump] || from[jump + 1]; // @Fills
            }
        }
        return count(can.back().begin(), can.back().end(), true) > 0; // @Ends
    }
};
