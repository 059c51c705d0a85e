#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> swapTeams(int frogs, int toads) {
        // A pad holds the way that its animal moves, and the gap holds 0.
        vector<int> pads(frogs, 1);
        pads.push_back(0);
        pads.insert(pads.end(), toads, -1);
        vector<vector<int>> moves;
        int gap = frogs, way = 1; // @Starts
        for (int turn = 1; turn <= frogs + toads + 1; turn++, way = -way) {
            int own = way == 1 ? frogs : toads, other = frogs + toads - own;
            int run = min({turn, frogs + toads + 2 - turn, own, other + 2});
            for (int made = 0; made < run; made++) {
                int start = pads[gap - way] == way ? gap - way : gap - 2 * way;
                swap(pads[start], pads[gap]);
                moves.push_back({start, gap}); // @Moves
                gap = start;
            }
        }
        return moves;
    }
};
