// Each solution is a problem, what its ruling must hold, and its source. `size` is that of the failing input.
export default {
  "a table from the right": ["jump-fewest", { ruling: "passed", growth: "quadratic" }, `
class Solution:
    def jump(self, nums: List[int]) -> int:
        left = [inf] * len(nums)
        left[-1] = 0
        for i in range(len(nums) - 2, -1, -1):
            for j in range(i + 1, min(len(nums), i + nums[i] + 1)):
                left[i] = min(left[i], left[j] + 1)
        return left[0]`],
  "cached recursion through min, ten thousand deep": ["jump-fewest", { ruling: "passed" }, `
import sys
from functools import cache
sys.setrecursionlimit(50)
class Solution:
    def jump(self, nums):
        @cache
        def fewest(i):
            if i == len(nums) - 1:
                return 0
            return 1 + min((fewest(j) for j in range(i + 1, min(i + nums[i] + 1, len(nums)))), default=sys.maxsize)
        return fewest(0)`],
  "a memo on the class, in fences, with a driver": ["river", { ruling: "passed" }, `Here is mine:
\`\`\`python
class Solution:
    seen = set()  # 已经走过
    def canCross(self, stones):
        there, todo = set(stones), deque([(0, 0)])
        while todo:
            at, last = todo.pop()
            if at == stones[-1]:
                return True
            for k in (last - 1, last, last + 1):
                if k > 0 and at + k in there and (at + k, k) not in self.seen:
                    self.seen.add((at + k, k))
                    todo.append((at + k, k))
        return False

stones = list(map(int, input().split()))
print(Solution().canCross(stones))
\`\`\``],
  "lone methods, the first line flush left": ["sensor", { ruling: "passed" }, `def badSensor(self, a, b):
        one, two = self.drops(a, b), self.drops(b, a)
        return -1 if one == two else 1 if one else 2
    def drops(self, bad, good):
        i = next((i for i in range(len(bad)) if bad[i] != good[i]), len(bad))
        return bad[i:-1] == good[i + 1:]`],
  "it empties its input": ["jump", { ruling: "passed", growth: "linear" }, `
def can_jump(nums):
    nums.pop()
    needed = 0
    while nums:
        needed = 0 if nums.pop() > needed else needed + 1
    return needed == 0`],
  "every slice compared": ["subarray", { ruling: "passed" }, `
def largestSubarray(nums, k):
    return max(nums[i:i + k] for i in range(len(nums) - k + 1))`],
  "a whole table in a closure, for every case": ["river", { ruling: "passed" }, `
def canCross(stones):
    known, index = [[None] * 2001 for _ in range(2001)], {at: i for i, at in enumerate(stones)}
    def go(i, last):
        if known[i][last] is None:
            onward = [k for k in (last - 1, last, last + 1) if k > 0 and stones[i] + k in index]
            known[i][last] = i == len(stones) - 1 or any(go(index[stones[i] + k], k) for k in onward)
        return known[i][last]
    return go(0, 0)`],
  "arriving jumps kept as one range": ["river", { ruling: "wrong" }, `
def canCross(stones):
    low, high = {0: 0}, {0: 0}
    for at in stones:
        for k in range(max(1, low[at] - 1), high[at] + 2) if at in low else ():
            low[at + k], high[at + k] = min(low.get(at + k, k), k), max(high.get(at + k, k), k)
    return stones[-1] in low`],
  "a memo that takes a dead end for unknown": ["jump-fewest", { ruling: "slow", growth: "exponential" }, `
def jump(nums):
    left = [inf] * (len(nums) - 1) + [0]
    def go(i):
        if left[i] == inf:
            left[i] = 1 + min([go(j) for j in range(i + 1, min(len(nums), i + nums[i] + 1))], default=inf)
        return left[i]
    return go(0)`],
  "always the longest jump": ["jump", { ruling: "wrong", size: 4 }, `
def canJump(nums):
    i = 0
    while i < len(nums) - 1 and nums[i]:
        i += nums[i]
    return i >= len(nums) - 1`],
  "a memo that forgets the last jump": ["river", { ruling: "wrong" }, `
def canCross(stones):
    there, dead = set(stones), set()
    def go(at, last):
        if at == stones[-1]:
            return True
        if at in dead:
            return False
        dead.add(at)
        return any(go(at + k, k) for k in (last + 1, last, last - 1) if k > 0 and at + k in there)
    return go(0, 0)`],
  "infinity is only a thousand": ["jump-fewest", { ruling: "wrong", got: 1000 }, `
def jump(nums):
    hops = edge = reach = 0
    for i in range(len(nums) - 1):
        reach = max(reach, i + nums[i])
        if i == edge:
            hops, edge = min(hops + 1, 1000), reach
    return hops`],
  "no return": ["jump", { ruling: "wrong", size: 1, got: "None" }, "def canJump(nums):\n    pass"],
  "an index past the end": ["jump", { ruling: "threw", size: 1, line: 3, message: "IndexError: list index out of range" }, `
def canJump(nums):
    return nums[len(nums)] > 0`],
  "a list as long as the river": ["river", { ruling: "threw", line: 3, message: "MemoryError" }, `
def canCross(stones):
    came = [None] * (stones[-1] + 2)
    for at in stones:
        came[at] = set()
    came[0].add(0)
    for at in stones:
        for k in {last + change for last in came[at] for change in (-1, 0, 1)}:
            if k > 0 and at + k <= stones[-1] and came[at + k] is not None:
                came[at + k].add(k)
    return bool(came[stones[-1]])`],
  "recursion with no end": ["jump", { ruling: "threw", size: 2, line: 3 }, `
def canJump(nums, i=0):
    return i >= len(nums) - 1 or canJump(nums, i + nums[i])`],
  "an endless loop that swallows everything": ["jump", { ruling: "slow", size: 1, line: 3 }, `
def canJump(nums):
    while True:
        try:
            print("again")
        except:
            pass`],
  "memory without end": ["jump", { ruling: "threw", size: 1, message: "MemoryError" }, `
def canJump(nums):
    hoard = []
    while True:
        hoard.append([0] * 10**6)`],
  "plain recursion": ["river", { ruling: "slow", growth: "exponential" }, `
def canCross(stones):
    def go(at, last):
        return at == stones[-1] or any(go(at + k, k) for k in (last + 1, last, last - 1) if k > 0 and at + k in stones)
    return go(0, 0)`],
  "a bad indent": ["jump", { ruling: "unreadable", line: 4 }, "\ndef canJump(nums):\n    a = 1\n      return a"],
};
