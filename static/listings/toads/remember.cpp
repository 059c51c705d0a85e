#include <algorithm>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    // A pad holds the way that its animal moves, and the gap holds 0.
    vector<int> pads, goal;
    vector<vector<int>> path;
    set<vector<int>> memo;

public:
    vector<vector<int>> swapTeams(int frogs, int toads) {
        pads.assign(frogs, 1);
        pads.push_back(0);
        pads.insert(pads.end(), toads, -1);
        goal.assign(pads.rbegin(), pads.rend());
        if (!search(frogs)) { // @Starts
            return {}; // @Fails
        }
        return path; // @Succeeds
    }

    bool search(int gap) {
        if (pads == goal) return true; // @ReachesGoal
        if (memo.count(pads)) return false; // @Recalls
        for (int start = max(0, gap - 2); start < min<int>(gap + 3, pads.size()); start++) {
            int way = start < gap ? 1 : -1;
            if (pads[start] != way || pads[start + way] == way) continue;
            swap(pads[start], pads[gap]);
            path.push_back({start, gap});
            if (search(start)) { // @Tries @MeetsDeadEnd
                return true;
            }
            path.pop_back();
            swap(pads[start], pads[gap]); // @Cancels
        }
        memo.insert(pads);
        return false;
    }
};
