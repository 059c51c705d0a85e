// See python.js.
export default {
  "a static table, keys of 64 bits, and a main": ["river", { ruling: "passed" }, `
#include <bits/stdc++.h>
using namespace std;
class Solution {
    unordered_set<size_t> dead;
public:
    bool go(vector<int>& stones, int i, long last) {
        static int calls = 0;
        if (i == 0 && calls++ > 0) throw logic_error("not fresh");
        if (i + 1 == stones.size()) return true;
        if (!dead.insert((size_t)i << 32 | last).second) return false;
        for (long k = max(1L, last - 1); k <= last + 1; k++) {
            auto next = lower_bound(stones.begin(), stones.end(), stones[i] + k);
            if (next != stones.end() && *next == stones[i] + k && go(stones, next - stones.begin(), k)) return true;
        }
        cout << i << endl;
        return false;
    }
    bool canCross(vector<int>& stones) { return go(stones, 0, 0); }
};
int main() { vector<int> v{0, 1}; cout << Solution().canCross(v); }`],
  "a bare function": ["subarray", { ruling: "passed", growth: "linear" }, `
vector<int> largestSubarray(const vector<int>& nums, int k) {
    auto first = max_element(nums.begin(), nums.end() - k + 1);
    return {first, first + k};
}`],
  "infinity plus one": ["jump-fewest", { ruling: "threw", line: 9, message: /overflow/ }, `
class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        vector<int> left(n, INT_MAX);
        left[n - 1] = 0;
        for (int i = n - 2; i >= 0; i--)
            for (int j = i + 1; j <= i + nums[i] && j < n; j++) left[i] = min(left[i], left[j] + 1);
        return left[0];
    }
};`],
  "a read past the end": ["sensor", { ruling: "threw", size: 1, line: 4, message: /out of bounds/ }, `
int badSensor(vector<int>& a, vector<int>& b) {
    int i = 0;
    while (a[i] == b[i]) i++;
    return -1;
}`],
  "stuck on a zero": ["jump", { ruling: "slow", size: 2, line: 5 }, `
struct Solution {
    bool canJump(vector<int> nums) {
        int i = 0;
        while (i + 1 < nums.size()) i += nums[i];
        return true;
    }
};`],
  "plain recursion": ["jump", { ruling: "slow", growth: "exponential" }, `
bool from(vector<int>& nums, int i) {
    if (i + nums[i] + 1 >= nums.size()) return true;
    for (int k = nums[i]; k > 0; k--) if (from(nums, i + k)) return true;
    return false;
}
bool canJump(vector<int>& nums) { return from(nums, 0); }`],
  "an unknown name": ["jump", { ruling: "unreadable", line: 4 }, "\nclass Solution {\npublic:\n    bool canJump(vector<int>& nums) { return size_of(nums); }\n};"],
};
