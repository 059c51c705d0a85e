#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    unordered_set<int> there;
    set<pair<int, int>> memo;
    int end;

public:
    bool canCross(vector<int>& stones) {
        there.insert(stones.begin(), stones.end());
        end = stones.back();
        return there.count(0) && cross(0, 0); // @Starts @CannotStart
    }

    bool cross(int stone, int last) {
        if (stone == end) return true; // @Crosses
        if (memo.count({stone, last})) return false; // @Recalls
        for (int jump = max(1, last - 1); jump <= last + 1; jump++) {
            if (!there.count(stone + jump)) continue; // @Misses
            if (cross(stone + jump, jump)) { // @Lands
                return true;
            }
        }
        memo.insert({stone, last});
        return false; // @Fails @GivesUp
    }
};
