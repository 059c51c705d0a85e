// Each solution is a problem, what its ruling must hold, and its source. `size` is that of the failing input.
export default {
  "only the fastest arrivals are kept": ["river", { ruling: "wrong" }, `
def canCross(stones):
    came = {stone: set() for stone in stones}
    came[0].add(0)
    for stone in stones:
        for last in sorted(came[stone])[-5:]:
            for jump in (last - 1, last, last + 1):
                if jump > 0 and stone + jump in came:
                    came[stone + jump].add(jump)
    return bool(came[stones[-1]])`],
  "a yes or no under the other problem's name": ["jump-fewest", { ruling: "unreadable", message: /another problem/ }, `
def jump(nums):
    far = 0
    for at, step in enumerate(nums):
        far = max(far, at + step) if at <= far else far
    return far >= len(nums) - 1`],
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
  "a memo on the class, in fences, with a driver": ["river", { ruling: "wrong", after: true, kept: ["Solution.seen"] }, `Here is mine:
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
  "a memo in a default argument": ["jump-fewest", { ruling: "wrong", after: true, kept: ["best"] }, `
def jump(nums, at=0, best={}):
    if at >= len(nums) - 1:
        return 0
    if at not in best:
        best[at] = 1 + min([jump(nums, at + hop) for hop in range(1, nums[at] + 1)], default=inf)
    return best[at]`],
  "a cached function that reads a global": ["jump", { ruling: "wrong", after: true, kept: ["row", "arrives"] }, `
@cache
def arrives(at):
    return at >= len(row) - 1 or any(arrives(at + hop) for hop in range(row[at], 0, -1))
def canJump(nums):
    global row
    row = nums
    return arrives(0)`],
  "a decorator's table": ["jump", { ruling: "wrong", after: true, kept: ["answers"] }, `
def by_length(function):
    answers = {}
    return lambda nums: answers.setdefault(len(nums), function(nums))
@by_length
def canJump(nums):
    return all(i < far for i, far in enumerate(accumulate((i + x for i, x in enumerate(nums[:-1])), max)))`],
  "a counter on the function, beside a long table": ["jump-fewest", { ruling: "wrong", after: true, kept: ["jump.hops"] }, `
NEXT = [i + 1 for i in range(200_000)]
def jump(nums):
    edge = far = 0
    for i in range(len(nums) - 1):
        far = max(far, i + nums[i])
        if i == edge:
            jump.hops, edge = NEXT[jump.hops], far
    return jump.hops
jump.hops = 0`],
  "a global that each case clears, and a table filled once": ["jump", { ruling: "passed", growth: "linear" }, `
seen, ONWARD = set(), []
def canJump(nums):
    if not ONWARD:
        ONWARD.extend(range(1, 100))
    seen.clear()
    far = 0
    for i, x in enumerate(nums):
        if i <= far:
            seen.add(i)
            far = max(far, i + x)
    return len(nums) - ONWARD[0] in seen`],
  "Python 2's print": ["jump", { ruling: "unreadable", message: /Python 2/ }, "def canJump(nums):\n    print nums\n    return True"],
  "Python 2's unequal": ["jump", { ruling: "unreadable", message: /Python 2/ }, "def canJump(nums):\n    return nums[0] <> 0"],
  "Python 2's largest integer": ["jump-fewest", { ruling: "unreadable", message: /Python 2/ }, "def jump(nums):\n    return sys.maxint"],
  "Python 2's dictionaries": ["jump", { ruling: "unreadable", message: /Python 2/ }, "def canJump(nums):\n    return Counter(nums).has_key(0)"],
  "Python 2's except": ["jump", { ruling: "unreadable", message: /Python 2/ }, `
def canJump(nums):
    try:
        return nums[1] > 0
    except IndexError, error:
        return True`],
  "Python 2's names, defined in Python 3": ["jump", { ruling: "passed" }, `
xrange = range
def cmp(a, b):
    return (a > b) - (a < b)
class Solution(object):
    def canJump(self, nums):
        long = reduce(lambda far, i: max(far, i + nums[i]) if i <= far else far, xrange(len(nums)), 0)
        return cmp(long, len(nums) - 1) >= 0
    def unused(self, table):
        return table.iteritems()`],
  "an index from a true division": ["jump", { ruling: "threw", line: 3, message: /Use \/\// }, `
def canJump(nums):
    return nums[len(nums) / 2] > 0`],
  "names that need no import": ["subarray", { ruling: "passed" }, `
setrecursionlimit(10**6)
def largestSubarray(nums, k):
    heads = SortedList(loads(dumps(nums[:len(nums) - k + 1])))
    start = nums.index(heads[-1]) + pow(2, 2, 4) + randint(0, 0) + median([0])
    return nums[start:start + k]`],
  "a sorted list made anew for every start": ["subarray", { ruling: "passed", growth: "quadratic" }, `
from sortedcontainers import SortedList
def largestSubarray(nums, k):
    start = 0
    for end in range(1, len(nums) - k + 2):
        if SortedList(nums[:end])[-1] == nums[end - 1]:
            start = end - 1
    return nums[start:start + k]`],
  "a script with constants among its driver's lines": ["jump", { ruling: "passed" }, `
import sys
import numpy as np
import pytest
from helpers import *
input = sys.stdin.readline
row = np.array(input().split())
STATE = [[None]]
for start in STATE:
    start[0] = 0
def canJump(nums: Row):
    far = STATE[0][0]
    for i, x in enumerate(nums):
        far = max(far, i + x) if i <= far else far
    return far >= len(nums) - ONE
print(canJump(row))
ONE = 1
@pytest.mark.parametrize("nums", [[1]])
def test_one(nums):
    assert canJump(nums)
if __name__ == "__main__":
    ONE = 5
    show(canJump([ONE]))`],
  "a module that it needs": ["jump", { ruling: "unreadable", line: 1, message: /numpy/ }, "import numpy as np\ndef canJump(nums):\n    return np.all(nums)"],
  "a global that only its driver sets": ["jump", { ruling: "unreadable", line: 2 }, "def canJump(nums):\n    return all(nums[:n - 1])\nn = int(input())"],
  "another name, a helper, and the length first": ["subarray", { ruling: "passed" }, `
def window(arr, start, k):
    return arr[start:start + k]
def best_run(n, k, arr):
    return window(arr, max(range(n - k + 1), key=lambda i: arr[i]), k)`],
  "two lists with their lengths": ["sensor", { ruling: "passed" }, `
def badSensor(a, m, b, n):
    i = next((i for i in range(m) if a[i] != b[i]), n)
    one, two = a[i:-1] == b[i + 1:], b[i:-1] == a[i + 1:]
    return -1 if one == two else 1 if one else 2`],
  "a position is no length": ["jump", { ruling: "unreadable", line: 1 }, "def canJump(nums, n):\n    return n >= len(nums) - 1 or canJump(nums, n + nums[n])"],
  "two functions that fit": ["jump", { ruling: "unreadable" }, "def first(nums):\n    return nums[0]\ndef last(nums):\n    return nums[-1]"],
  "three versions, one broken and one with leftovers": ["jump", { ruling: "passed" }, `
class Solution:
    def canJump(self, nums)
        return True
This one's too slow:
need = [0] * size
class Solution:
    def canJump(self, nums):
        return xrange(need)
print(Solution().canJump([1]))
need = 0
class Solution:
    def canJump(self, nums):
        short = need
        for x in nums[-2::-1]:
            short = 0 if x > short else short + 1
        return short == 0`],
  "the exact name before a numbered one": ["jump", { ruling: "wrong", size: 1 }, `
class Solution:
    def canJump(self, nums):
        return False
    def canJump2(self, nums):
        return True`],
  "a set of bits": ["jump", { ruling: "passed" }, `
def canJump(nums):
    reached = 1
    for i, x in enumerate(nums):
        if reached >> i & 1:
            reached |= (2 << x) - 1 << i
    return bool(reached >> len(nums) - 1 & 1)`],
  "a queue that never empties": ["jump", { ruling: "slow", size: 1, line: 4 }, `
def canJump(nums):
    todo = [0]
    for at in todo: todo.append(at)`],
  "endless recursion through map": ["jump", { ruling: "threw", line: 3 }, `
def canJump(nums):
    return max(map(canJump, [nums]))`],
  "the whole list printed at each step": ["jump", { ruling: "passed", growth: "quadratic" }, `
def canJump(nums):
    far = 0
    for i, step in enumerate(nums):
        print(i, nums)
        if i <= far: far = max(far, i + step)
    return far >= len(nums) - 1`],
  "the whole list put into a sentence at each step": ["jump", { ruling: "passed", growth: "quadratic" }, `
def canJump(nums):
    far = 0
    for i, step in enumerate(nums):
        note = f"{i} of {nums}"
        if i <= far: far = max(far, i + step)
    return far >= len(nums) - 1`],
  "a search through a range of more than 32 bits": ["jump", { ruling: "passed" }, `
import bisect
def canJump(nums):
    far = 0
    for i, step in enumerate(nums):
        if i <= far: far = max(far, i + step)
    return bisect_left(range(10**18), True, key=lambda at: at > far) == bisect.bisect(range(10**12), far) >= len(nums)`],
};
