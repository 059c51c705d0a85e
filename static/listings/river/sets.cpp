#include <algorithm>
#include <set>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    bool canCross(vector<int>& stones) {
        if (stones[0] != 0) return false; // @CannotStart
        unordered_map<int, set<int>> arrivals;
        for (int stone : stones) arrivals[stone] = {};
        arrivals[0].insert(0); // @Starts
        for (int stone : stones) {
            for (int last : arrivals[stone]) { // @Skips
                for (int jump = max(1, last - 1); jump <= last + 1; jump++) {
                    if (arrivals.count(stone + jump)) { // @Misses
                        arrivals[stone + jump].insert(jump); // @Adds @HasIt
                    }
                }
            }
        }
        return !arrivals[stones.back()].empty(); // @Ends
    }
};
