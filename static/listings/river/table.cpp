class Solution {
public:
    bool canCross(vector<int>& stones) {
        int n = stones.size();
        // For each stone j, the stones i from which the frog can jump to it.
        unordered_map<int, unordered_set<int>> can; // @Starts @CannotStart
        for (int j : stones) {
            if (j == 1) can[j].insert(0); // @FillsFirstRow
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
