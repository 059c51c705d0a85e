#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    bool canCross(vector<int>& stones) {
        if (stones[0] != 0) return false; // @CannotStart
        int n = stones.size();
        // For each stone j, the stones i from which the frog can jump to it.
        unordered_map<int, unordered_set<int>> can; // @Starts
        for (int j : stones) {
            if (j == 1) { // @FillsFirstRow
                can[j].insert(0);
            }
        }
        for (int row = 1; row < n; row++) {
            auto& from = can[stones[row]];
            for (int column = row + 1; column < n; column++) {
                int i = stones[row], j = stones[column], jump = j - i, p = i - jump;
                if (from.count(p - 1) || from.count(p) || from.count(p + 1)) { // @Fills
                    can[j].insert(i);
                }
            }
        }
        return !can[stones.back()].empty(); // @Ends
    }
};
