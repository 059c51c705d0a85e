// What the help says of mistakes that move, add or change several lines, and of those that no change mends.
import { expect, ON_A_RUNTIME, test } from "./support/app.js";

const lines = (...each) => each.join("\n");
const reach = (...turn) => lines("function canJump(nums) {", "  let far = 0;", ...turn, "  return true;", "}");
const LOOP = "  for (let i = 0; i < nums.length; i++) {";
const search = (...turn) => lines("def canReach(arr, start):", "    seen = set()", "    def go(i):", "        if not 0 <= i < len(arr) or i in seen: return False", "        if arr[i] == 0: return True", ...turn, "    return go(start)");
const fewest = (table, ...rest) => lines("function coinChange(coins, amount) {", table, "  for (const c of coins) for (let a = c; a <= amount; a++) t[a] = Math.min(t[a], t[a - c] + 1);", ...rest, "}");

async function ownProblem(app, page, statement, trusted) {
  await app.open("#/problem");
  await app.press("New");
  await page.getByRole("textbox", { name: "Problem statement" }).fill(statement);
  await page.getByRole("textbox", { name: "Trusted solution" }).fill(trusted);
}

for (const [what, problem, source, place, reason, added] of [
  ["a check that comes too late", "jump", reach(LOOP, "    far = Math.max(far, i + nums[i]);", "    if (i > far) {", "      return false;", "    }", "  }"), "lines 4 to 7", "Line 5 needs the old value of far", "if (i > far) {"],
  ["a return in a callback", "jump", reach("  nums.forEach((n, i) => {", "    if (i > far) return false;", "    far = Math.max(far, i + n);", "  });"), "lines 3 to 6", "only ends that one turn", "of nums.entries()"],
  ["a case that a comparison leaves out", "jump", reach(LOOP, "    if (i >= far) return false;", "    far = Math.max(far, i + nums[i]);", "  }"), "line 4", "also true where i is exactly far", "i > far"],
  ["a place that is never marked", "jump-3", search("        return go(i + arr[i]) or go(i - arr[i])"), "missing after line", "never marked in seen", "seen.add(i)"],
  ["results that are thrown away", "jump-3", search("        seen.add(i)", "        go(i + arr[i])", "        go(i - arr[i])", "        return False"), "lines 7 to 8", "thrown away", "if go(i + arr[i]): return True"],
  ["a direction that is left out", "jump-3", search("        seen.add(i)", "        return go(i + arr[i])"), "line 7", "never goes on to go(i - arr[i])", "or go(i - arr[i])"],
  ["a direction that is never queued", "jump-3", lines("function canReach(arr, start) {", "  const places = new Set([start]);", "  for (const i of places) {", "    if (!(i in arr)) continue;", "    places.add(i + arr[i]);", "  }", "  return [...places].some((i) => arr[i] === 0);", "}"), "missing after line 5", "A direction is missing", "places.add(i - arr[i]);"],
  ["a direction whose count is never added", "jump-3", search("        seen.add(i)", "        ways = 0", "        ways += go(i + arr[i])", "        return ways > 0"), "missing after line 8", "A direction is missing", "ways += go(i - arr[i])"],
  ["a callback's turn for the last item", "jump-fewest", lines("function jump(nums) {", "  let hops = 0, edge = 0, far = 0;", "  nums.forEach((n, i) => {", "    far = Math.max(far, i + n);", "    if (i === edge) [hops, edge] = [hops + 1, far];", "  });", "  return hops;", "}"), "line 3", "takes a turn for the last item", "nums.slice(0, -1)"],
  ["a way that is never tried", "jump-3", search("        seen.add(i)", "        if i + arr[i] < len(arr):", "            return go(i + arr[i])", "        return go(i - arr[i])"), "line 8", "no other is ever tried", "if go(i + arr[i]): return True"],
  ["a test in a loop, which is not the loop's own", "jump", lines("def canJump(nums):", "    far = 0", "    for i, n in enumerate(nums):", "        if i >= far:", "            return False", "        far = max(far, i + n)", "    return True"), "line 4", "also true where i is exactly far", "i > far"],
  ["an input of one item", "robber", lines("function rob(nums) {", "  let [a, b] = [nums[0], Math.max(nums[0], nums[1])];", "  for (const n of nums.slice(2)) [a, b] = [b, Math.max(b, a + n)];", "  return b;", "}"), "missing after line 1", "needs an answer of its own", "return nums[0];"],
  ["a second cell, where an earlier start would pass by luck", "robber", lines("def rob(nums):", "    if len(nums) <= 2: return max(nums)", "    t = [0] * len(nums)", "    t[0] = nums[0]", "    t[1] = nums[1]", "    for i in range(2, len(nums)):", "        t[i] = max(t[i - 1], t[i - 2] + nums[i])", "    return t[-1]"), "line 5", "it was never weighed", "max(nums[0], nums[1])"],
  ["a line in the inner function that belongs to the outer", "robber", lines("def rob(nums):", "    @cache", "    def best(i):", "        if i < 0: return 0", "        return max(best(i - 1), nums[i] + best(i - 2))", "        return best(len(nums) - 1)"), "line 6", "part of the inner function", "return best(len(nums) - 1)"],
  ["a comparison in place of an assignment", "stairs", lines("function climbStairs(n) {", "  const t = [1, 1];", "  for (let i = 2; i <= n; i++) t[i] == t[i - 1] + t[i - 2];", "  return t[n];", "}"), "line 3", "stores nothing", "t[i] = t[i - 1]"],
  ["a variable of the outer function", "robber", lines("def rob(nums):", "    a, b = 0, 0", "    def take(n):", "        b = max(b, n)", "    for n in nums:", "        a, new = b, a + n", "        take(new)", "    return b"), "missing after line 3", "makes a new variable there", "nonlocal b"],
  ["a table of zeros that is to be lowered", "coins", fewest("  const t = Array(amount + 1).fill(0);", "  return t[amount] > amount ? -1 : t[amount];"), "line 2", "min takes it for a real answer", "fill(Infinity)"],
  ["a placeholder that is returned", "coins", fewest("  const t = Array(amount + 1).fill(amount + 1).fill(0, 0, 1);", "  return t[amount];"), "line 4", "this is still amount + 1", "? -1"],
  ["a queue's items counted as steps", "jump-fewest", lines("def jump(nums):", "    q, far, hops = deque([0]), 0, 0", "    while q:", "        i = q.popleft()", "        if i >= len(nums) - 1: return hops", "        q.extend(range(far + 1, i + nums[i] + 1))", "        far = max(far, i + nums[i])", "        hops += 1"), "lines 4 to 7", "equally far", "for _ in range(len(q)):"],
  ["a queue's state that is marked by one part", "river", lines("def canCross(stones):", "    queue, seen, there = deque([(0, 0)]), set(), set(stones)", "    while queue:", "        at, k = queue.popleft()", "        if at in seen: continue", "        seen.add(at)", "        for hop in (k - 1, k, k + 1):", "            if hop > 0 and at + hop in there: queue.append((at + hop, hop))", "        if at == stones[-1]: return True", "    return False"), "lines 5 to 6", "also depends on k", "(at, k) in seen"],
  ["a set's length", "jump", lines("function canJump(nums) {", "  const last = new Set();", "  for (let i = 0, far = 0; i <= far && i < nums.length; far = Math.max(far, i + nums[i++])) last.add(i);", "  return last.length === nums.length;", "}"), "line 4", "a Set or a Map has a size", "last.size"],
  ["a chain of comparisons", "jump-3", lines("function canReach(arr, i) {", "  if (!(0 <= i < arr.length) || arr[i] < 0) return false;", "  const hop = arr[i];", "  arr[i] = -1;", "  return hop === 0 || canReach(arr, i + hop) || canReach(arr, i - hop);", "}"), "line 2", "does not test a range", "0 <= i && i < arr.length"],
  ["two lines that are read as one", "robber", lines("function rob(nums) {", "  let a = 0, b = 0, best", "  for (const n of nums) {", "    best = Math.max(b, a + n)", "    [a, b] = [b, best]", "  }", "  return b", "}"), "line 4", "reads the two as one line", "a + n);"],
  ["a table that is given only its length", "heights", lines("int minCost(vector<int>& h, int k) {", "    vector<int> t(h.size());", "    t[0] = 0;", "    for (int i = 1; i < h.size(); i++) for (int j = max(0, i - k); j < i; j++) t[i] = min(t[i], t[j] + abs(h[i] - h[j]));", "    return t.back();", "}"), "line 2", "filled with 0", "1e9"],
  ["numbers that are compared as text", "subarray", lines("def largestSubarray(nums, k):", "    best = 0", "    for i in range(len(nums) - k + 1):", "        if str(nums[i]) > str(nums[best]): best = i", "    return nums[best:best + k]"), "line 4", "what str makes of them", "nums[i] > nums[best]"],
  ["a table that is copied for each call", "stairs", lines("void fill(vector<long> ways, int n) {", "    for (int i = 2; i <= n; i++) ways[i] = ways[i - 1] + ways[i - 2];", "}", "int climbStairs(int n) {", "    vector<long> ways(n + 1, 1);", "    fill(ways, n);", "    return ways[n];", "}"), "line 1", "its own copy of ways", "&ways"],
]) {
  test(`the help places, explains and mends ${what}`, async ({ app, page }) => {
    const help = page.getByTestId("help");
    await app.open(`#/problem/${problem}?view=code`);
    await app.write(source);
    await app.press("Run");
    await app.button("Where is the mistake?").press("Enter", ON_A_RUNTIME);
    await expect(help).toContainText(place, ON_A_RUNTIME);
    await app.button("Show where it goes astray").press("Enter");
    await expect(app.says).toContainText("goes astray", ON_A_RUNTIME);
    await expect(help).toContainText(reason);
    await app.button("Show the change").press("Enter");
    await expect(help.locator("ins").first()).toContainText(added);
    await app.button("Apply the change").press("Enter");
    await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "passed", ON_A_RUNTIME);
  });
}

test("a wrong idea leads to a right method, and to our solution", async ({ app, page }) => {
  await app.open("#/problem/robber?view=code");
  await app.write("const rob = (nums) => Math.max(...[0, 1].map((odd) => nums.reduce((sum, n, i) => sum + (i % 2 === odd ? n : 0), 0)));");
  for (const name of ["Run", "Where is the mistake?", "Follow the failing run"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(page.getByTestId("running-line")).toBeVisible();
  await expect(page.getByTestId("help")).toContainText("The route, by index: 0, 3.");
  await app.button("Show a right method").press("Enter");
  await expect(page.getByTestId("help")).toContainText("Fill a table with the best total");
  await page.getByTestId("help").getByRole("button", { name: "Step through ours" }).press("Enter");
  await expect(app.editor).toContainText("def rob");
});

test("an answer from a cell that no line has filled in is pointed out", async ({ app, page }) => {
  await app.open("#/problem/stairs-cost?view=code");
  await app.write(lines("function minCostClimbingStairs(cost) {", "  const t = cost.map(() => 0).concat(0);", "  cost.forEach((c, i) => { t[i] = c; });", "  return t[cost.length];", "}"));
  for (const name of ["Run", "Where is the mistake?"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(page.getByTestId("help")).toContainText("taken from t[2], which no line has filled in", ON_A_RUNTIME);
});

test("a line that can never run is named, unless it is idle or an earlier attempt", async ({ app, page }) => {
  await app.open("#/problem/robber?view=code");
  await app.write(lines("def rob(nums):", "    def best(i):", "        if i < 0:", "            return 0", "            return max(best(i - 1), nums[i] + best(i - 2))", "            return best(len(nums) - 1)"));
  for (const name of ["Run", "Where is the mistake?"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(page.getByTestId("help")).toContainText("Line 5 can never run", ON_A_RUNTIME);
  await expect(page.getByTestId("faulty-line")).toHaveAttribute("data-line", "5");
  await app.button("Follow the failing run").press("Enter");
  await expect(app.says).toContainText("rob(nums) ends on line 2, and returns no value.", ON_A_RUNTIME);
  await app.press("End stepping");
  await app.write(lines("def rob(nums):", "    if not nums:", "        return 0", "        pass", "    return max(nums)", "    return min(nums)"));
  for (const name of ["Run", "Where is the mistake?"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(page.getByTestId("help")).toContainText("idea itself may be wrong", ON_A_RUNTIME);
});

test("a line that is come back to says what its call returned", async ({ app, page }) => {
  await app.open("#/problem/stairs?view=code");
  await app.write(lines("function one() { return 1; }", "function climbStairs(n) {", "  one();", "  return n;", "}"));
  await app.press("Step through it");
  await expect(page.getByTestId("running-line")).toBeVisible(ON_A_RUNTIME);
  await app.keys(...Array(4).fill("ArrowRight"));
  await expect(app.says).toHaveText("Back on line 3. one() has returned 1.");
});

test("with motion reduced, the run still opens where it goes astray", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/jump?view=code");
  await app.write(reach(LOOP, "    if (i > far) return false;", "    far = i + nums[i];", "  }"));
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("far should be 2");
});

test("Back from a lesson has the ruling again", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("function canJump(nums) { let i = 0; while (i < nums.length - 1 && nums[i]) i += nums[i]; return i >= nums.length - 1; }");
  await app.press("Run");
  await app.button("See why that idea fails").click(ON_A_RUNTIME);
  await expect(app.editor).toBeHidden();
  await page.goBack();
  await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "wrong", ON_A_RUNTIME);
});

test("a slip is found in a Python function that uses the lists of the one around it", async ({ app, page }) => {
  const sums = (next) => lines("def sums(parts, total):", "    found = []", "    path = []", "    def go(start, left):", "        if left == 0:", "            found.append(path[:])", "            return", "        for i in range(start, len(parts)):", "            if parts[i] <= left:", "                path.append(parts[i])", `                go(${next}, left - parts[i])`, "                path.pop()", "    go(0, total)", "    return found");
  await ownProblem(app, page, lines("Return the combinations of parts that add up to total, in any order.", "Input: parts = [2], total = 4", "Output: [[2,2]]", "Constraints:", "1 <= parts.length <= 4", "2 <= parts[i] <= 9", "All elements of parts are distinct.", "1 <= total <= 12"), sums("i"));
  await app.write(sums("start"));
  await app.press("Run");
  await expect(page.getByTestId("ruling")).toContainText("both [2,3] and [3,2], which count as the same.", ON_A_RUNTIME);
  await app.press("Where is the mistake?");
  await expect(page.getByTestId("help")).toContainText("Look at line 11.", ON_A_RUNTIME);
});

const COMMON = lines("def common(a, b):", "    t = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]", "    for i in range(1, len(a) + 1):", "        for j in range(1, len(b) + 1):", "            if a[i - 1] == b[j - 1]: t[i][j] = 1 + t[i - 1][j - 1]", "            else: t[i][j] = max(t[i - 1][j], t[i][j - 1])", "    return t[-1][-1]");
const FLOOD = lines("def flood(grid):", "    def go(r, c):", "        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] == 0: return 0", "        grid[r][c] = 0", "        return 1 + go(r + 1, c) + go(r - 1, c) + go(r, c + 1) + go(r, c - 1)", "    return go(0, 0)");

for (const [what, statement, right, [old, slip], reason] of [
  ["the wrong neighbour", 'Input: a = "ab", b = "b"\nOutput: 1\nConstraints:\n1 <= a.length, b.length <= 8\na and b consist of lowercase English letters', COMMON, ["t[i - 1][j - 1]", "max(t[i - 1][j], t[i][j - 1])"], "matches a[i - 1] with b[j - 1]. But t[i - 1][j] and t[i][j - 1] may each have matched one of those two already"],
  ["the wrong row", 'Input: a = "ab", b = "b"\nOutput: 1\nConstraints:\n1 <= a.length, b.length <= 8\na and b consist of lowercase English letters', COMMON, ["t[i - 1][j - 1]", "t[i][j - 1]"], "wrong row: t[i][j - 1], where it needs t[i - 1][j - 1]"],
  ["two indices that wrap round", "Input: grid = [[1]]\nOutput: 1\nConstraints:\n1 <= grid.length, grid[i].length <= 5\n0 <= grid[i][j] <= 1", FLOOD, ["r < 0 or c < 0 or ", ""], "r and c can be negative, and Python then counts from the end of grid"],
]) {
  test(`in a grid, the help explains ${what}`, async ({ app, page }) => {
    await ownProblem(app, page, statement, right);
    await app.write(right.replace(old, slip));
    for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.button(name).press("Enter", ON_A_RUNTIME);
    await expect(page.getByTestId("help")).toContainText(reason, ON_A_RUNTIME);
  });
}

test("a list of ways says which one it lacks", async ({ app, page }) => {
  await ownProblem(app, page, "def starts(s: str) -> List[str]\nInput: s = \"ab\"\nOutput: [\"a\",\"ab\"]\nConstraints:\n1 <= s.length <= 5\ns consists of lowercase English letters", "const starts = (s) => [...s].map((_, i) => s.slice(0, i + 1));");
  await app.write("const starts = (s) => [...s].map((_, i) => s.slice(0, i + 1)).slice(0, 1);");
  await app.press("Run");
  await expect(page.getByTestId("ruling")).toContainText('Your answer lacks "aa".', ON_A_RUNTIME);
});

test("a greedy run opens at its first choice", async ({ app }) => {
  await app.open("#/problem/coins?view=code");
  await app.write(lines("function coinChange(coins, amount) {", "  let count = 0;", "  for (const c of coins.sort((a, b) => b - a)) {", "    while (amount >= c) {", "      amount -= c;", "      count++;", "    }", "  }", "  return amount ? -1 : count;", "}"));
  for (const name of ["Run", "Where is the mistake?", "Follow the failing run"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("After line 5: amount = 1. This is its first choice.");
  await expect(app.page.getByTestId("help")).toContainText("The coins: 2, 2.");
});

test("a greedy frog's run opens at the jump that is wrong", async ({ app }) => {
  await app.open("#/problem/river?view=code");
  await app.write(lines("function canCross(stones) {", "  let at = 0, k = 0;", "  while (at !== stones.at(-1)) {", "    k = [k + 1, k, k - 1].find((hop) => hop > 0 && stones.includes(at + hop));", "    if (!k) return false;", "    at += k;", "  }", "  return true;", "}"));
  for (const name of ["Run", "Where is the mistake?", "Follow the failing run"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("After line 6: at = 3. Here it goes astray: this is the jump from 1 to 3.");
});

test("a program that reads standard input is told which function to write", async ({ app, page }) => {
  await app.open("#/problem/stairs?view=code");
  await app.write("def main():\n    n = int(input())\n    print(n)\n\nmain()");
  await app.press("Run");
  await expect(page.getByTestId("ruling")).toContainText("There is no function climbStairs(n)", ON_A_RUNTIME);
});

test("a mend that only fills the table says which cell had no first value", async ({ app, page }) => {
  await app.open("#/problem/stairs?view=code");
  await app.write(lines("function climbStairs(n) {", "  const t = Array(n + 1).fill(0);", "  for (let i = 2; i <= n; i++) t[i] = t[i - 1] + t[i - 2];", "  return t[n];", "}"));
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(page.getByTestId("help")).toContainText(/Look at line 2\..* taken from t\[1\], which no line has filled in/);
});

test("a loop that runs the wrong way goes astray where an item counts twice", async ({ app, page }) => {
  const reaches = (head) => lines("function reaches(nums, goal) {", "  const can = Array(goal + 1).fill(false);", "  can[0] = true;", "  for (const n of nums) {", `    for (${head}) {`, "      if (can[s - n]) can[s] = true;", "    }", "  }", "  return can[goal];", "}");
  await ownProblem(app, page, "Input: nums = [1,2], goal = 3\nOutput: true\nConstraints:\n1 <= nums.length <= 5\n1 <= nums[i] <= 9\n1 <= goal <= 20", reaches("let s = goal; s >= n; s--"));
  await app.write(reaches("let s = n; s <= goal; s++"));
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("can[2] is built on can[1], which this same pass has just changed");
});

test("a wrong call goes astray on the line that makes it", async ({ app, page }) => {
  await app.open("#/problem/stairs?view=code");
  await app.write(lines("@cache", "def climbStairs(n):", "    if n < 2: return int(n >= 0)", "    far = climbStairs(n - 3)", "    return climbStairs(n - 1) + far"));
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("climbStairs(-1) is called. Here it goes astray: the call should be climbStairs(0).", ON_A_RUNTIME);
  await expect(page.getByTestId("running-line")).toHaveAttribute("data-line", "4");
});

const PATHS = ["def paths(m, n):", "    t = [[0] * n for _ in range(m)]", "    for j in range(n): t[0][j] = 1", "    for i in range(m): t[i][0] = 1", "    for i in range(1, m):", "        for j in range(1, n):", "            t[i][j] = t[i - 1][j] + t[i][j - 1]", "    return t[-1][-1]"];

for (const [edge, dropped] of [["row", [2]], ["column", [3]], ["row and column", [2, 3]]]) {
  test(`a table's first ${edge} is filled in, and not the whole table`, async ({ app, page }) => {
    await ownProblem(app, page, "Input: m = 2, n = 3\nOutput: 3\nConstraints:\n1 <= m, n <= 8", lines(...PATHS));
    await app.write(lines(...PATHS.filter((_, index) => !dropped.includes(index))));
    for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.button(name).press("Enter", ON_A_RUNTIME);
    await expect(app.says).toContainText("goes astray", ON_A_RUNTIME);
    await app.button("Show the change").press("Enter");
    await expect(page.getByTestId("help")).toContainText(`The first ${edge} of t `);
    await expect(page.getByTestId("help")).toContainText("exactly one way to each of those cells");
    await expect(page.getByTestId("help").locator("ins")).toHaveCount(dropped.length);
  });
}

for (const [what, statement, right, part, reason, instead = ""] of [
  ["a lower bound", "Input: n = 12\nOutput: 1\nConstraints:\n0 <= n <= 99", lines("function f(n) {", "  if (n >= 10 && n <= 26) return 1;", "  return 0;", "}"), "n >= 10 && ", "n >= 10 must hold as well"],
  ["a check for a remainder", "Input: n = 12\nOutput: 6\nConstraints:\n0 <= n <= 99", lines("def f(n):", "    if n % 2 != 0: return -1", "    return n // 2"), "    if n % 2 != 0: return -1\n", "n may not divide by 2"],
  ["the end to sort spans by", "Input: spans = [[0,3],[1,2]]\nOutput: 1\nConstraints:\n1 <= spans.length <= 6\nspans[i] = [start, end]\n0 <= start < end <= 9", lines("function f(spans) {", "  spans.sort((a, b) => a[1] - b[1]);", "  let count = 0, last = 0;", "  for (const [start, end] of spans) if (start >= last) [count, last] = [count + 1, end];", "  return count;", "}"), "a[1] - b[1]", "sorts the spans by their start", "a[0] - b[0]"],
  ["the part to sort by, where pairs are no spans", "Input: boxes = [[1,3],[2,2]], room = 2\nOutput: 5\nConstraints:\n1 <= boxes.length <= 6\nboxes[i].length == 2\n1 <= boxes[i][j] <= 9\n1 <= room <= 9", lines("def f(boxes, room):", "    boxes.sort(key=lambda b: -b[1])", "    total = 0", "    for count, price in boxes:", "        total += min(room, count) * price", "        room -= min(room, count)", "    return total"), "b[1]", "sorts the items by their first part", "b[0]"],
  ["the end to sort spans by, from the last", "Input: spans = [[0,3],[1,2]]\nOutput: 1\nConstraints:\n1 <= spans.length <= 6\nspans[i] = [start, end]\n0 <= start < end <= 9", lines("function f(spans) {", "  spans.sort((a, b) => b[0] - a[0]);", "  let count = 0, last = 9;", "  for (const [start, end] of spans) if (end <= last) [count, last] = [count + 1, start];", "  return count;", "}"), "b[0] - a[0]", "sorts the items by their second part", "b[1] - a[1]"],
  ["an undoing that a return skips", "Input: n = 3\nOutput: 6\nConstraints:\n1 <= n <= 5", lines("function f(n) {", "  const used = [];", "  function go(i) {", "    used[i] = true;", "    let ways = 0;", "    for (let j = 1; j <= n; j++) if (!used[j]) ways += go(j);", "    used[i] = false;", "    if (ways === 0) {", "      return 1;", "    }", "    return Math.max(1, ways);", "  }", "  return go(0);", "}"), "    used[i] = false;\n    if (ways === 0) {\n      return 1;\n    }", "Line 7 can leave before line 10 has put used back", "    if (ways === 0) {\n      return 1;\n    }\n    used[i] = false;"],
  ["an offset that keeps differences apart", "Input: nums = [1,0], n = 9\nOutput: 2\nConstraints:\n1 <= nums.length <= 6\n0 <= nums[i] <= 6\n9 <= n <= 10", lines("def f(nums, n):", "    seen = set()", "    for i, x in enumerate(nums):", "        seen.add(abs(n + x - i))", "    return len([d for d in seen if d > 0])"), "n + ", "is the same for a number and its negative"],
  ["a difference with its sign", "Input: nums = [1,0]\nOutput: 2\nConstraints:\n1 <= nums.length <= 6\n0 <= nums[i] <= 6", lines("def f(nums):", "    seen = set()", "    for i, x in enumerate(nums):", "        seen.add(x - i)", "    return len(seen)"), "(x - i)", "is the same for a number and its negative", "(abs(x - i))"],
  ["a base case where two ends meet", 'Input: s = "aba"\nOutput: 3\nConstraints:\n1 <= s.length <= 8', lines("def f(s):", "    def go(i, j):", "        if i == j: return 1", "        if i > j: return 0", "        return 2 + go(i + 1, j - 1) if s[i] == s[j] else max(go(i + 1, j), go(i, j - 1))", "    return go(0, len(s) - 1)"), "        if i == j: return 1\n", "A call can be made where i == j"],
  ["a look at what is left", 'Input: s = "ab"\nOutput: false\nConstraints:\n1 <= s.length <= 6', lines("function f(s) {", "  const open = [];", "  for (const c of s) if (open.at(-1) === c) open.pop(); else open.push(c);", "  return open.length === 0;", "}"), "open.length === 0", "without a look at open", "true"],
  ["a length for substr", 'Input: s = "abc", i = 1\nOutput: "bc"\nConstraints:\n4 <= s.length <= 9\n0 <= i <= 3', lines("function f(s, i) {", "  return s.substr(i, 3 - i);", "}"), " - i", "substr is a length"],
  ["a length alone for substr", 'Input: s = "abcd", i = 1, k = 2\nOutput: "bc"\nConstraints:\n4 <= s.length <= 9\n0 <= i, k <= 3', lines("function f(s, i, k) {", "  return s.substr(i, k);", "}"), "substr(i, k)", "substr is a length", "substr(i, i + k)"],
]) {
  test(`the help puts in ${what}`, async ({ app, page }) => {
    await ownProblem(app, page, statement, right);
    await app.write(right.replace(part, instead));
    for (const name of ["Run", "Where is the mistake?", "Show where it goes astray", "Show the change"]) await app.button(name).press("Enter", ON_A_RUNTIME);
    await expect(page.getByTestId("help")).toContainText(reason);
    await expect(page.getByTestId("help").locator("ins")).toContainText(part.trim().split(/\n */));
  });
}
