#include <algorithm>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
    unordered_set<int> there;
    int end;

public:
    bool canCross(vector<int>& stones) {
        there.insert(stones.begin(), stones.end());
        end = stones.back();
        return there.count(0) && cross(0, 0); // @Starts @CannotStart
    }

    bool cross(int stone, int last) {
        if (stone == end) return true; // @Crosses
        for (int jump = max(1, last - 1); jump <= last + 1; jump++) {
            if (!there.count(stone + jump)) continue; // @Misses
            if (cross(stone + jump, jump)) { // @Lands
                return true;
            }
        }
        return false; // @Fails @GivesUp
    }
};
