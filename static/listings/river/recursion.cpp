class Solution {
    unordered_set<int> there;
    int end;

public:
    bool canCross(vector<int>& stones) {
        there.insert(stones.begin(), stones.end());
        end = stones.back();
        return cross(0, 0); // @Starts @CannotStart
    }

    bool cross(int stone, int last) {
        if (stone == end) return true; // @Crosses
        for (int jump = max(1, last - 1); jump <= last + 1; jump++) {
            if (!there.count(stone + jump)) continue; // @Misses
            if (cross(stone + jump, jump)) return true; // @Lands
        }
        return false; // @Fails @GivesUp
    }
};
