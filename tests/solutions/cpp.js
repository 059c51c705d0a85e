// See python.js.
export default {
  "a member table, keys of 64 bits, and a main": ["river", { ruling: "passed" }, `
#include <bits/stdc++.h>
using namespace std;
class Solution {
    unordered_set<size_t> dead;
public:
    bool go(vector<int>& stones, int i, long last) {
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

  "a global memo that no case clears": ["jump", { ruling: "wrong", after: true, kept: ["stuck"] }, `
vector<bool> stuck(10001);
const vector<int> ONE{1};
class Solution {
public:
    bool canJump(vector<int>& nums, int i = 0) {
        if (i + nums[i] + ONE[0] >= nums.size()) return true;
        if (stuck[i]) return false;
        for (int k = nums[i]; k > 0; k--) if (canJump(nums, i + k)) return true;
        stuck[i] = true;
        return false;
    }
};`],
  "a static local": ["jump-fewest", { ruling: "wrong", after: true, kept: ["count"] }, `
int jump(vector<int>& nums) {
    static int count = 0;
    for (int i = 0, end = 0, far = 0; i + 1 < nums.size(); i++) {
        far = max(far, i + nums[i]);
        if (i == end) end = far, count++;
    }
    return count;
}`],
  "a global that each case clears, a table filled once, a member left unset, and a leak": ["jump", { ruling: "passed" }, `
vector<int> reaches;
class Solution {
    int far;
public:
    bool canJump(vector<int>& nums) {
        static const vector<int> same = [] { vector<int> all(10000); iota(all.begin(), all.end(), 0); return all; }();
        int* copy = new int[100000];
        reaches.clear();
        for (int i = 0; i < nums.size() && i <= far; i++) {
            copy[i] = same[i] + nums[i];
            reaches.push_back(far = max(far, copy[reaches.size()]));
        }
        return reaches.size() == nums.size();
    }
};`],
  "the sizes and names of 64-bit Linux": ["jump", { ruling: "passed" }, `
#include <bits/stdc++.h>
#pragma GCC optimize("O3")
#define sz(x) x.size()
static int fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
void show(long x) {}
void show(long long x) {}
class Solution {
public:
    bool canJump(vector<int>& nums) {
        static_assert(sizeof(long) == 8 && LONG_MAX > 1L << 40 && string::npos == ULONG_MAX);
        assert(hash<int>()(3) << 32 == 3UL << 32 && distance(nums.begin(), nums.end()) << 40 > 0);
        assert((&nums[0] + 1 - &nums[0]) << 40 > 0 && __builtin_popcountl(-1L) == 64 && __gcd(6, 4) == 2);
        auto n = sz(nums);
        register uint one = min(n, (size_t)1);
        bool good[n + 1] = {false};
        ssize_t last = n - one;
        good[last] = true;
        for (long long i = sz(nums) - 2; i >= 0; i--) if (nums[i] >= last - i) good[last = i] = true;
        return good[0];
    }
};`],
  "the address of a vector's end": ["subarray", { ruling: "passed" }, `
vector<int> largestSubarray(vector<int>& nums, int k) {
    int first = max_element(&nums[0], &nums[nums.size() - k + 1]) - &nums[0];
    return vector<int>(&nums[first], &nums[first + k]);
}`],
  "a write past malloc": ["subarray", { ruling: "threw", line: 6, message: /heap-buffer-overflow/ }, `
int* largestSubarray(int* nums, int numsSize, int k, int* returnSize) {
    int best = 0, *run = malloc(k);
    for (int i = 1; i + k <= numsSize; i++) if (nums[i] > nums[best]) best = i;
    *returnSize = k;
    memcpy(run, nums + best, k * sizeof(int));
    return run;
}`],
  "a write past an array that nothing reads": ["jump", { ruling: "threw", line: 4, message: /heap-buffer-overflow/ }, `
bool canJump(vector<int>& nums) {
    int n = nums.size(), far = 0, *unused = new int[n];
    for (int i = 0; i <= n; i++) unused[i] = 0;
    delete[] unused;
    for (int i = 0; i < n && i <= far; i++) far = max(far, i + nums[i]);
    return far >= n - 1;
}`],
  "an inner loop with no branch": ["jump", { ruling: "passed", growth: "quadratic" }, `
bool canJump(vector<int>& nums) {
    int far = 0;
    for (vector<int> left(nums.rbegin(), nums.rend()); left.size() > 1; left.pop_back(), far--) {
        if ((far = max(far, left.back())) == 0) return false;
        for (int twice : {1, 2}) reverse(left.begin(), left.end());
    }
    return true;
}`],
  "plain C": ["subarray", { ruling: "passed" }, `
#include <stdlib.h>
int count;
int* largestSubarray(int* nums, int numsSize, int k, int* returnSize) {
    int best = 0, *run = malloc(k * sizeof(int));
    for (int i = 1; i + k <= numsSize; i++) if (nums[i] > nums[best]) best = i;
    for (count = 0; count < k; count++) run[count] = nums[best + count];
    *returnSize = count;
    return run;
}`],
  "a read past the input's pointer": ["sensor", { ruling: "threw", size: 1, line: 4, message: /out of bounds/ }, `
int badSensor(int a[], int b[], int n) {
    int i = 0;
    while (a[i] == b[i] && i < n) i++;
    return -1;
}`],
  "a reference into a vector that grew": ["jump", { ruling: "threw", line: 7, message: /use-after-free/ }, `
bool canJump(vector<int>& nums) {
    vector<int> ends{0};
    for (int i = 0; i < nums.size() && i <= ends.back(); i++) {
        int& far = ends.back();
        ends.push_back(i + nums[i]);
        if (far > ends.back()) ends.back() = far;
    }
    return ends.size() > nums.size();
}`],
  "one of several subscripts": ["jump-fewest", { ruling: "threw", line: 5, message: /out of bounds/ }, `
int jump(vector<int>& nums) {
    vector<vector<int>> best(2, vector<int>(nums.size()));
    for (int i = nums.size() - 2; i >= 0; i--)
        best[0][i] = 1 + min(best[0][i + 1], best[0][i + nums[i]]) + best[1][i];
    return best[0][0];
}`],
  "a division by zero": ["jump", { ruling: "threw", line: 3, message: /division by zero/ }, `
bool canJump(vector<int>& nums) {
    return nums.size() / nums[0] < 2;
}`],
  "no return": ["jump", { ruling: "threw", line: 2, message: /without returning/ }, `
bool canJump(vector<int>& nums) {
    if (nums.size() == 1) return true;
}`],
  "a loop with no end": ["jump", { ruling: "slow", line: 3 }, `
bool canJump(vector<int>& nums) {
    while (true) {}
}`],
  "a recursion with no end": ["jump", { ruling: "threw", line: 2 }, `
bool from(vector<int>& nums, int i) { return i + 1 >= nums.size() || from(nums, min<int>(i + nums[i], nums.size())); }
bool canJump(vector<int>& nums) { return from(nums, 0); }`],
  "a class with no semicolon": ["jump", { ruling: "unreadable", line: 4 }, "\nstruct Solution {\n    bool canJump(vector<int>& nums) { return true; }\n}\n\nint main() {}"],
  "a brace that is never closed": ["jump", { ruling: "unreadable", line: 4 }, "\nstruct Solution {\n    bool canJump(vector<int>& nums) { return true;\n};"],
  "another name, a length, two versions and a driver that does not compile": ["jump-fewest", { ruling: "passed" }, `
#include "../testing.h"
using namespace testing;
struct Solution {
    int fewest(int n, vector<int>& a) { return 0; }
};
struct Solution {
    int last(vector<int>& a) { return a.size() - 1; }
    int fewest(int n, vector<int>& a) {
        int count = 0;
        for (int i = 0, end = 0, far = 0; i < last(a) && i < n; i++) {
            far = max(far, i + a[i]);
            if (i == end) end = far, count++;
        }
        return count;
    }
};
void check() { expect(Solution().fewest(1, {0}), 0); }
int main() { check() }`],
  "two functions that fit": ["jump", { ruling: "unreadable" }, "bool one(vector<int>& a) { return true; }\nbool other(vector<int>& a) { return false; }"],
  "an exception that it catches": ["jump", { ruling: "unreadable", line: 5, message: /our limit/ }, `
bool canJump(vector<int>& nums) {
  int far = 0;
  try { for (int i = 0; i <= far; i++) far = max(far, i + nums.at(i)); }
  catch (const out_of_range&) { return true; }
  return far >= (int)nums.size() - 1;
}`],
  "names that a judge's library has": ["jump", { ruling: "passed" }, `
bool canJump(vector<int>& nums) {
  long long far = LONG_LONG_MIN;
  for (auto [at, step] : views::enumerate(nums)) if (at == 0 || at <= far) far = max(far, at + step);
  valarray<long long> ends(far, 1);
  return ends.sum() + 1 >= ssize(nums);
}`],
};
