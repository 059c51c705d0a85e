// Help with a failure: the line, the step and the change, and the list of tests.
import { expect, ON_A_RUNTIME, test } from "./support/app.js";

const WINDOW = `def jump(nums):
    hops = edge = far = 0
    for i, reach in enumerate(nums[:-1]):
        far = max(far, i + reach)  # 最远
        if i == edge: hops += 1; edge = far
    return hops`;
const FARTHEST = `function canJump(nums: number[]): boolean {
  let far: number = 0;
  for (let i = 0; i < nums.length; i++) {
    if (i > far) return false;
    far = Math.max(far, i + nums[i]);
  }
  return true;
}`;
const COUNTDOWN = `bool canJump(vector<int>& nums) {
    int left = 1, n = nums.size();
    for (int i = 0; i + 1 < n and left > 0; i++) left = max(left, nums[i] + 1) - 1;
    return left > 0;
}`;
const WITH_MACROS = `#define rep(i, a, b) for (int i = (a); i < (b); ++i)
int jump(vector<int>& nums) {
    int n = nums.size();
    vector<int> hops(n, -1);
    queue<int> waiting;
    auto visit = [&](int at, int count) {
        if (at < n && hops[at] < 0) hops[at] = count, waiting.push(at);
    };
    rep(start, 0, 1) visit(start, 0);
    while (!waiting.empty()) {
        int u = waiting.front(); waiting.pop();
        for (int k = 1; k <= nums[u]; k++) visit(u + k, hops[u] + 1);
    }
    return hops[n - 1];
}`;

const SLIPS = [
  ["jump-fewest", "python", WINDOW, ["i + reach", "reach"], ["nums[:-1]", "nums[:]"], ["    return", "        return"], ["hops += 1", "hops += 2"]],
  ["jump", "typescript", FARTHEST, ["i > far", "i >= far"], ["Math.max(far, i + nums[i])", "i + nums[i]"], ["Math.max", "Math.min"], ["i++", "i--"]],
  ["jump", "cpp", COUNTDOWN, ["max(left", "max(n"], ["i + 1 < n", "i <= n"]],
  ["jump-fewest", "cpp", WITH_MACROS, ["k <= nums[u]", "k < nums[u]"], ["start, 0, 1", "start, 0, 0"]],
];

for (const [problem, language, right, ...slips] of SLIPS) {
  test(`a slip of ${problem} in ${language} is mended on its own line, and the mend passes`, async ({ scripted }) => {
    const ask = (name, source) => scripted.evaluate(([name, ...words]) => window.pondhop[name](...words), [name, problem, language, source]);
    for (const slip of slips) {
      const lines = right.replace(...slip).split("\n");
      const hint = await ask("hint", lines.join("\r\n"));
      const changed = hint?.source.split("\r\n").flatMap((line, index) => (line === lines[index] ? [] : index + 1));
      expect([hint?.line, changed], slip[1]).toEqual([1 + right.split("\n").findIndex((line) => line.includes(slip[0])), [hint?.line]]);
      expect((await ask("judge", hint.source)).ruling).toBe("passed");
    }
  });
}

const PICKS = `How many ways are there to pick some of the numbers so that they add up to goal?

Example 1:
Input: nums = [1,2,3], goal = 3
Output: 2

Constraints:
1 <= nums.length <= 8
1 <= nums[i] <= 9
1 <= goal <= 30`;
const BY_TABLE = `function ways(nums, goal) {
  const count = Array(goal + 1).fill(0);
  count[0] = 1;
  for (const n of nums) for (let sum = goal; sum >= n; sum--) count[sum] += count[sum - n];
  return count[goal];
}`;
const BY_TRYING = `def ways(nums, goal):
    picked = []
    def go(start):
        found = int(sum(picked) == goal)
        for i in range(start, len(nums)):
            picked.append(nums[i])
            found += go(i + 1); picked.pop()
        return found
    return go(0)`;

test("a table that is filled the wrong way round, and a choice that is never taken back, are mended", async ({ scripted }) => {
  const problem = { statement: PICKS, trusted: { language: "javascript", source: BY_TABLE } };
  const mended = (...words) => scripted.evaluate(async (words) => (await window.pondhop.hint(...words))?.source, [problem, ...words]);
  expect(await mended("javascript", BY_TABLE.replace("goal; sum >= n; sum--", "n; sum <= goal; sum++"))).toBe(BY_TABLE);
  expect(await mended("python", BY_TRYING.replace("; picked.pop()", ""))).toBe(BY_TRYING);
});

test("there is no hint for what passes, cannot be read, or is mended only for short inputs", async ({ scripted }) => {
  const hint = (source) => scripted.evaluate((source) => window.pondhop.hint("jump", "typescript", source), source);
  // Changing line 4 would pass every short case, and leave the mistake on line 7.
  const twiceWrong = FARTHEST.replace("i > far", "i >= far").replace("return true", "return nums.length < 500");
  for (const source of [FARTHEST, "function canJump(", "", twiceWrong]) expect(await hint(source)).toBeNull();
  expect(await hint(7)).toHaveProperty("error.message");
});

const row = (page, input) => page.getByTestId("test").filter({ hasText: input });

test("help comes a step at a time, and the input that broke the code now passes", async ({ app, page }) => {
  await app.open("#/jump?view=code&input=1,1,7");
  await app.write(FARTHEST.replace("i + nums[i]", "nums[i]").replace("return true", "console.log(far); return true"));
  await app.press("Run");
  await expect(page.getByTestId("ruling").getByRole("heading")).toHaveText("Your code returns false on nums = [1,1,0]. The right answer is true.");
  await expect(page.getByRole("region", { name: "Board" })).toContainText("The right route, not your code's");
  await expect(row(page, "[1,1,7]").getByRole("cell")).toHaveText(["false", "true", "failing", ""]);
  await app.press("Where is the mistake?");
  await expect(page.getByTestId("faulty-line")).toHaveAttribute("data-line", "5", ON_A_RUNTIME);
  await expect(page.getByTestId("help")).not.toContainText("i + nums[i]");
  await app.button("Show where it goes astray").press("Enter");
  await expect(app.says).toContainText("Here it goes astray: far should be 2.");
  await app.press("Step back");
  await expect(page.getByTestId("faulty-line")).toHaveAttribute("data-line", "5");
  await app.button("Show the change").press("Enter");
  await expect(page.getByTestId("help").locator("ins")).toHaveText("far = Math.max(far, i + nums[i]);");
  await app.button("Apply the change").press("Enter");
  await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "passed");
  await expect(page.getByTestId("ruling").locator(":is(h2, p):visible")).toHaveCount(2);
  await expect(row(page, "[1,1,7]").getByRole("cell")).toHaveText(["true", "true", "now passes", "", "9"]);

  await app.box.fill("0,5");
  await app.press("Add the board's input");
  await expect(row(page, "[0,5]")).toContainText("passes");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(page.viewportSize().height);
  await app.press("Remove the test nums = [1,1,7]");
  await page.reload();
  await expect(row(page, "[0,5]")).toContainText("not run yet");
  await expect(row(page, "[1,1,0]")).toBeVisible();
  await expect(row(page, "[1,1,7]")).toHaveCount(0);
});

test("where no small change helps, the call that took another's answer is shown", async ({ app, page }) => {
  await app.open("#/river?view=code");
  await app.write(`function canCross(stones) {
  const known = new Map();
  function go(i, k) {
    if (known.has(i)) return known.get(i);
    let ends = i === stones.length - 1;
    for (let j = i + 1; j < stones.length; j++) if (Math.abs(stones[j] - stones[i] - k) <= 1) ends ||= go(j, stones[j] - stones[i]);
    known.set(i, ends);
    return ends;
  }
  return go(0, 0);
}`);
  await app.press("Run");
  await app.press("Where is the mistake?");
  await expect(page.getByTestId("help")).toContainText(/no small change.* go\((\d+), \d+\) reused the answer of go\(\1, \d+\)\. They differ in k,/, ON_A_RUNTIME);
  await app.press("Show that step");
  await expect(page.getByTestId("running-line")).toHaveAttribute("data-line", "4");
  await expect(app.says).toContainText("reused the answer");
});

const LONGEST = `Find the length of the longest rising run of neighbours.

Example 1:
Input: nums = [1,2,1]
Output: 2

Constraints:
1 <= nums.length <= 200
1 <= nums[i] <= 100`;
const RUNS = `def longest(nums):
    run = [1] * len(nums)
    for i in range(1, len(nums)):
        if nums[i] > nums[i - 1]: run[i] = run[i - 1] + 1
    return max(run)`;
const SETS = `function canCross(stones) {
  const none = new Set(), lengths = new Map();
  for (const stone of stones) lengths.set(stone, new Set(none));
  lengths.get(0).add(0);
  for (const stone of stones) for (const k of [...lengths.get(stone)]) for (const next of [k - 1, k, k + 1]) if (next > 0) lengths.get(stone + next)?.add(next);
  return lengths.get(stones.at(-1)).size > 0;
}`;

test("an answer taken from a table's last cell, and one set that is stored for every key, are mended", async ({ scripted }) => {
  const mended = (...words) => scripted.evaluate(async (words) => (await window.pondhop.hint(...words))?.source, words);
  expect(await mended({ statement: LONGEST, trusted: { language: "python", source: RUNS } }, "python", RUNS.replace("max(run)", "run[-1]"))).toBe(RUNS);
  expect(await mended("river", "javascript", SETS.replace("new Set(none)", "none"))).toBe(SETS);
});

test("a line that does not do what it seems to is named, even where mending it is not enough", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write(`function canJump(nums, i = 0) {
  if (i >= nums.length - 1) return true;
  for (let k = nums[i]; k >= 1; k--) {
    return canJump(nums, i + k);
  }
  return false;
}`);
  await app.press("Run");
  await app.press("Where is the mistake?");
  await expect(page.getByTestId("help")).toContainText("Look at line 4. This returns whatever the first choice gives", ON_A_RUNTIME);
  await expect(page.getByTestId("faulty-line")).toHaveAttribute("data-line", "4");
  await app.button("Follow the failing run").press("Enter");
  await expect(app.says).toContainText("goes astray", ON_A_RUNTIME);
  await expect(page.getByTestId("running-line")).toHaveAttribute("data-line", "4");
});

test("a slip in a recursion with no memo is named, though the mended code would be too slow", async ({ app, page }) => {
  await app.open("#/problem/robber?view=code");
  await app.write("function rob(nums, i = 0) {\n  if (i >= nums.length - 1) return 0;\n  return Math.max(rob(nums, i + 1), nums[i] + rob(nums, i + 2));\n}");
  for (const name of ["Run", "Where is the mistake?"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(page.getByTestId("help")).toContainText(/Look at line 2\..* only too slow/, ON_A_RUNTIME);
});

for (const [what, last, said] of [["is right", " + 1", /^No wrong answer is found on small inputs.* keeps no memo/], ["counts no coin", "", /^Look at line 7\..* only too slow\. The recursion keeps no memo/]]) {
  test(`a recursion that ${what}, and is too slow for one large number, is told that it needs a memo`, async ({ app, page }) => {
    await app.open("#/problem/coins?view=code");
    await app.write(`def coinChange(coins, amount):\n    def fewest(left):\n        if left == 0: return 0\n        if left < 0: return inf\n        best = inf\n        for c in coins:\n            best = min(best, fewest(left - c)${last})\n        return best\n    found = fewest(amount)\n    return -1 if found == inf else found`);
    for (const name of ["Run", "Where is the mistake?"]) await app.button(name).press("Enter", ON_A_RUNTIME);
    await expect(page.getByTestId("help").locator("p").first()).toHaveText(said, ON_A_RUNTIME);
  });
}

test("a recursion with no memo is followed on a small input, to its first repeat, with no line blamed", async ({ app, page }) => {
  await app.open("#/problem/stairs?view=code");
  await app.write("def climbStairs(n):\n    if n <= 1: return 1\n    return climbStairs(n - 1) + climbStairs(n - 2)");
  await app.press("Run");
  await expect(page.getByTestId("ruling")).toContainText("where it was stopped", ON_A_RUNTIME);
  for (const name of ["Where is the mistake?", "Follow a small input"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("climbStairs(2) is called. The same call has already returned 2", ON_A_RUNTIME);
  await expect(page.getByTestId("faulty-line")).toHaveCount(0);
});

test("a call that needs another beside it is not said to be the wrong call", async ({ app }) => {
  await app.open("#/problem/stairs-cost?view=code");
  await app.write("def minCostClimbingStairs(cost):\n    @cache\n    def go(i):\n        return 0 if i >= len(cost) else cost[i] + min(go(i + 1), go(i + 2))\n    return go(0)");
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("goes astray", ON_A_RUNTIME);
  await expect(app.says).not.toContainText("the call should be");
});

test("a loop that both runs leave is not said to take a turn too many", async ({ app }) => {
  await app.open("#/problem/coins?view=code");
  await app.write("def coinChange(coins, amount):\n    t = [0] + [inf] * amount\n    for c in coins:\n        for a in range(c, amount + 1):\n            t[a] = min(t[a], t[a - c] + 1)\n        return -1 if t[amount] == inf else t[amount]");
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("Here it goes astray: line 3 should run next.", ON_A_RUNTIME);
});

test("a change with no reason, which is not offered, is written out", async ({ app, page }) => {
  await app.open("#/problem/robber?view=code");
  await app.write("function rob(nums, i = 0) {\n  if (i >= nums.length) return 0;\n  return Math.max(rob(nums, i + 1), nums[i] * rob(nums, i + 2));\n}");
  for (const name of ["Run", "Where is the mistake?"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(page.getByTestId("help")).toContainText("Look at line 3. One way to mend it is return Math.max(rob(nums, i + 1), nums[i] + rob(nums, i + 2)). With", ON_A_RUNTIME);
});

test("a recording that runs out of depth does not say that the code threw", async ({ app }) => {
  await app.open("#/problem/stairs?view=code");
  await app.write("function climbStairs(n) {\n  return climbStairs(n + 1);\n}");
  for (const name of ["Run", "Where is the mistake?", "Follow the failing run"]) await app.button(name).press("Enter", ON_A_RUNTIME);
  await expect(app.says).toContainText("Its calls then go too deep to follow", ON_A_RUNTIME);
});

test("a neighbour that was never weighed, and a copy in place of an undoing, are mended", async ({ scripted }) => {
  const mended = (...words) => scripted.evaluate(async (words) => (await window.pondhop.hint(...words))?.source, words);
  const stairs = "def minCostClimbingStairs(cost):\n    for i in range(2, len(cost)): cost[i] += min(cost[i - 1], cost[i - 2])\n    return min(cost[-2], cost[-1])";
  expect(await mended("stairs-cost", "python", stairs.replace("min(cost[-2], cost[-1])", "cost[-1]"))).toBe(stairs);
  const passed = BY_TRYING.replace("    picked = []\n", "").replace("go(start)", "go(start, picked)").replace("go(i + 1); ", "go(i + 1, picked)\n            ").replace("go(0)", "go(0, [])");
  expect(await mended({ statement: PICKS, trusted: { language: "javascript", source: BY_TABLE } }, "python", passed.replace("picked.pop()", "picked = picked[:-1]"))).toBe(passed);
});

test("two loops that are nested the wrong way round are swapped", async ({ app, page }) => {
  const [coins, sums] = ["for (const n of nums)", "for (let sum = 1; sum <= goal; sum++)"];
  const nested = (outer, inner) => `function ways(nums, goal) {\n  const count = [1, ...Array(goal).fill(0)];\n  ${outer} {\n    ${inner}\n      count[sum] += count[sum - n] ?? 0;\n  }\n  return count[goal];\n}`;
  await app.open("#/problem");
  await app.press("New");
  await page.getByRole("textbox", { name: "Problem statement" }).fill(PICKS.replace("Output: 2", "Output: 3"));
  await page.getByRole("textbox", { name: "Trusted solution" }).fill(nested(coins, sums));
  await app.write(nested(sums, coins));
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray", "Show the change"]) await app.press(name);
  await expect(page.getByTestId("help").locator("ins")).toHaveText([`${coins} {`, sums]);
  await app.button("Apply the change").press("Enter");
  await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "passed");
});

test("a missing check is put in", async ({ scripted }) => {
  const coins = `int coinChange(vector<int>& coins, int amount) {
    vector<int> dp(amount + 1, INT_MAX);
    dp[0] = 0;
    for (int a = 1; a <= amount; a++) for (int c : coins) if (c <= a && dp[a - c] != INT_MAX) dp[a] = min(dp[a], dp[a - c] + 1);
    return dp[amount] == INT_MAX ? -1 : dp[amount];
}`;
  const reach = `def canJump(nums):
    far = 0
    for i in range(len(nums)):
        if i <= far: far = max(far, i + nums[i])
    return far >= len(nums) - 1`;
  for (const [problem, language, right, check] of [["coins", "cpp", coins, " && dp[a - c] != INT_MAX"], ["jump", "python", reach, "if i <= far: "]]) {
    const hint = await scripted.evaluate((words) => window.pondhop.hint(...words), [problem, language, right.replace(check, "")]);
    expect(hint?.source).toBe(right);
  }
});

test("where nothing mends it, the help says what is known: why its idea fails, or that only the smallest inputs break it", async ({ app, page }) => {
  await app.open("#/problem/robber?view=code");
  const help = async (source) => {
    await app.write(source);
    await app.press("Run");
    await app.press("Where is the mistake?");
    return page.getByTestId("help");
  };
  const everySecond = "const rob = (nums) => Math.max(...[0, 1].map((odd) => nums.reduce((sum, n, i) => sum + (i % 2 === odd ? n : 0), 0)));";
  await expect(await help(everySecond)).toContainText("The best choice may leave out two stones in a row.", ON_A_RUNTIME);
  const fromTwo = `function rob([first, second, ...rest]) {
  let [before, best] = [first, [first, second].find((n) => n - first >= 0 && n - second >= 0)];
  for (const n of rest) [before, best] = [best, Math.max(best, before + n)];
  return best;
}`;
  await expect(await help(fromTwo)).toContainText("only the very smallest break it", ON_A_RUNTIME);
});

test("a change that was applied can be taken back", async ({ app }) => {
  await app.open("#/jump?view=code");
  await app.write(FARTHEST.replace("i > far", "i >= far"));
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray", "Show the change", "Apply the change"]) await app.button(name).press("Enter");
  await expect(app.editor).toContainText("i > far");
  await app.press("Take the change back");
  await expect(app.editor).toContainText("i >= far");
});

test("a click on the home page's pond opens the river", async ({ app, page }) => {
  await app.open("#/");
  await page.getByRole("img", { name: "A frog hops across a river on stones" }).click({ delay: 100 });
  await expect(page).toHaveURL(/#\/river/);
});

test("the home page's example says that it is not the person's code, and brings theirs back", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("const canJump = (nums) => true;");
  await page.getByRole("link", { name: "Pondhop" }).click();
  await page.getByRole("link", { name: "Catch this one" }).click();
  await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "wrong", ON_A_RUNTIME);
  await app.press("Bring mine back");
  await expect(app.editor).toHaveText("const canJump = (nums) => true;");
});

for (const [what, problem, source, presses, said] of [
  ["a value that is overwritten too soon", "stairs", "def climbStairs(n):\n    a = b = 1\n    for _ in range(n - 1):\n        a = b\n        b = a + b\n    return b", ["Show where it goes astray", "Show the change"], "needs the old value of a"],
  ["infinity that is returned for no answer", "coins", "function coinChange(coins, amount) {\n  const t = [0, ...Array(amount).fill(Infinity)];\n  for (const c of coins) for (let a = c; a <= amount; a++) t[a] = Math.min(t[a], t[a - c] + 1);\n  return t[amount];\n}", ["Show where it goes astray", "Show the change"], "The problem asks for -1 then."],
  ["an index that wraps round", "jump-3", "def canReach(arr, start):\n    seen = set()\n    def go(i):\n        if i >= len(arr) or i in seen: return False\n        seen.add(i)\n        return arr[i] == 0 or go(i + arr[i]) or go(i - arr[i])\n    return go(start)", ["Show where it goes astray", "Show the change"], "Python then counts from the end of arr"],
  ["a difference with a sign", "heights", "function minCost(h, k) {\n  const t = h.map((_, i) => (i ? Infinity : 0));\n  for (let i = 1; i < h.length; i++) for (let j = Math.max(0, i - k); j < i; j++) t[i] = Math.min(t[i], t[j] + h[i] - h[j]);\n  return t.at(-1);\n}", ["Show where it goes astray", "Show the change"], "What counts is its size"],
  ["a start that beats real values", "jump-6", "def maxResult(nums, k):\n    t = [0] * len(nums)\n    t[0] = nums[0]\n    for i in range(1, len(nums)):\n        t[i] = max(t[i], max(t[max(0, i - k):i]) + nums[i])\n    return t[-1]", ["Show where it goes astray", "Show the change"], /max takes it for a real answer/],
  ["a digit that is compared as a number", "jump-7", "def canReach(s, minJump, maxJump):\n    sums = [0, 1]\n    for i in range(1, len(s)):\n        sums.append(sums[-1] + (s[i] == 0 and sums[max(0, i - minJump + 1)] > sums[max(0, i - maxJump)]))\n    return sums[-1] > sums[-2]", ["Show where it goes astray", "Show the change"], "a string holds characters, such as '0'"],
  ["a jump from the last index", "jump-fewest", "def jump(nums):\n    n = len(nums)\n    hops = edge = far = 0\n    for i in range(n):\n        far = max(far, i + nums[i])\n        if i == edge: hops, edge = hops + 1, far\n    return hops", ["Show where it goes astray", "Show the change"], "a turn for the last item"],
  ["a second answer that never weighs the first", "robber", "function rob(nums) {\n  const t = [nums[0], nums[1]];\n  for (let i = 2; i < nums.length; i++) t[i] = Math.max(t[i - 1], t[i - 2] + nums[i]);\n  return t[nums.length - 1];\n}", ["Show where it goes astray", "Show the change"], "nums[0] may be the better choice"],
  ["a cell that later ones take for the best so far", "robber", "def rob(nums):\n    if len(nums) < 2: return nums[0]\n    t = nums[:]\n    t[1] = nums[1]\n    for i in range(2, len(nums)): t[i] = max(t[i - 1], t[i - 2] + nums[i])\n    return t[-1]", ["Show where it goes astray", "Show the change"], "t[1] must hold the best answer so far, but this line always takes nums[1]."],
  ["a table with no first answer", "coins", "def coinChange(coins, amount):\n    t = [inf] * (amount + 1)\n    for c in coins:\n        for a in range(c, amount + 1): t[a] = min(t[a], t[a - c] + 1)\n    return -1 if t[-1] == inf else t[-1]", ["Show where it goes astray", "Show the change"], "t[0] is never given its own answer"],
  ["an answer that is stored and not returned", "stairs", "function climbStairs(n, memo = {}) {\n  if (n <= 1) return 1;\n  if (memo[n]) return memo[n];\n  memo[n] = climbStairs(n - 1, memo) + climbStairs(n - 2, memo);\n}", ["Show where it goes astray", "Show the change"], "does not return it"],
  ["a search that never marks where it has been", "jump-3", "function canReach(arr, i) {\n  if (i < 0 || i >= arr.length) return false;\n  return arr[i] === 0 || canReach(arr, i + arr[i]) || canReach(arr, i - arr[i]);\n}", ["Show that step"], "Keep one set of the places"],
  ["a call that makes no progress", "stairs", "function climbStairs(n) {\n  return climbStairs(n) + climbStairs(n);\n}", ["Show that step"], "calls itself with the same arguments"],
]) {
  test(`the help explains ${what}`, async ({ app, page }) => {
    await app.open(`#/problem/${problem}?view=code`);
    await app.write(source);
    for (const name of ["Run", "Where is the mistake?"]) await app.press(name);
    await app.button(presses[0]).press("Enter");
    await expect(page.getByTestId("running-line")).toBeVisible(ON_A_RUNTIME);
    for (const name of presses.slice(1)) await app.button(name).press("Enter");
    await expect(presses.length > 1 ? page.getByTestId("help") : app.says).toContainText(said);
  });
}

test("a check that the mend adds does not put the two runs out of step", async ({ app, page }) => {
  await app.open("#/problem/jump?view=code");
  await app.write(FARTHEST.replace("    if (i > far) return false;\n", "").replace("return true", "return far >= nums.length - 1"));
  for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.press(name);
  await expect(app.says).toContainText("far = 1. Here it goes astray: far should be 0.", ON_A_RUNTIME);
  await expect(page.locator("[data-name=i]")).toContainText("1");
});

for (const [what, problem, source, line, said] of [
  ["at the loop that ends too soon", "stairs", "def climbStairs(n):\n    a = b = 1\n    for _ in range(n - 2):\n        a, b = b, a + b\n    return b", 3, "the loop ends too soon."],
  ["at the loop that takes a turn too many", "jump-fewest", "function jump(nums) {\n  let hops = 0, edge = 0, far = 0;\n  for (let i = 0; i < nums.length; i++) {\n    far = Math.max(far, i + nums[i]);\n    if (i === edge) [hops, edge] = [hops + 1, far];\n  }\n  return hops;\n}", 3, "takes a turn too many."],
  ["on the first of two lines that need the same change", "jump-3", "def canReach(arr, i):\n    if not 0 <= i < len(arr) or arr[i] < 0: return False\n    if arr[i] == 0: return True\n    arr[i] = -arr[i]\n    canReach(arr, i - arr[i])\n    canReach(arr, i + arr[i])\n    return False", 5, "it should return True."],
  ["only after both of two lines that are in the wrong order", "stairs", "def climbStairs(n):\n    a = b = 1\n    for _ in range(n - 1):\n        a = b\n        b = a + b\n    return b", 5, "b = 4. Here it goes astray: b should be 3."],
]) {
  test(`a run goes astray ${what}`, async ({ app, page }) => {
    await app.open(`#/problem/${problem}?view=code`);
    await app.write(source);
    for (const name of ["Run", "Where is the mistake?", "Show where it goes astray"]) await app.press(name);
    await expect(app.says).toContainText(said, ON_A_RUNTIME);
    await expect(page.getByTestId("running-line")).toHaveAttribute("data-line", `${line}`);
  });
}

test("what a line does after its callbacks is told on that line", async ({ app, page }) => {
  await app.open("#/jump?view=code&input=3,2");
  await app.write("function canJump(nums) {\n  const next = nums.map((n) => n + 1);\n  const last = 0;\n  return true;\n}");
  await app.press("Step through it");
  await app.step.press("End", ON_A_RUNTIME);
  await page.locator("[data-name=next]").getByRole("button").first().click();
  await expect(app.says).toContainText("After line 2: next = [4, 3].");
  await app.keys("ArrowRight");
  await expect(app.says).toContainText("After line 3: last = 0.");
});

test("a callback is given its values on its own line", async ({ app, page }) => {
  await app.open("#/jump?view=code&input=3");
  await app.write("function canJump(nums) {\n  nums.forEach((n) => {\n    if (n < 1) nums.pop();\n  });\n  return true;\n}");
  await app.press("Step through it");
  await expect(page.getByTestId("running-line")).toBeVisible(ON_A_RUNTIME);
  for (const said of [/^Line 2 runs/, "After line 2: n = 3.", "n < 1 is 3 < 1, which is false.", "Back on line 2."]) {
    await app.keys("ArrowRight");
    await expect(app.says).toHaveText(said);
  }
});

test("an index before the start is named as it was written", async ({ app }) => {
  await app.open("#/jump?view=code&input=1,1");
  await app.write("def canJump(nums):\n    i = -3\n    return nums[i]");
  await app.press("Step through it");
  await app.step.press("End", ON_A_RUNTIME);
  await expect(app.says).toContainText("nums has no item at -3.");
});

for (const [language, source] of [
  ["Python", "def canJump(nums):\n    seen = [0, 0]\n    seen[len(nums)] = nums[0]\n    return True"],
  ["C++", "bool canJump(vector<int>& nums) {\n    vector<int> seen(2);\n    seen[nums.size()] = nums[0];\n    return true;\n}"],
]) {
  test(`a write past the end is named in ${language}`, async ({ app }) => {
    await app.open("#/jump?view=code&input=1,1");
    await app.write(source);
    await app.press("Step through it");
    await app.step.press("End", ON_A_RUNTIME);
    await expect(app.says).toContainText("seen has no item at 2.");
  });
}

const BY_LEVELS = {
  javascript: `function jump(nums) {
  const queue = [0];
  for (let hops = 0, next = 1; ; hops++) {
    for (let k = 0, count = queue.length; k < count; k++) {
      const i = queue.shift();
      if (i === nums.length - 1) return hops;
      while (next <= i + nums[i] && next < nums.length) queue.push(next++);
    }
  }
}`,
  cpp: `int jump(vector<int>& nums) {
  queue<int> q({0});
  for (int hops = 0, next = 1, n = nums.size(); ; hops++) {
    for (int k = 0, count = q.size(); k < count; k++) {
      int i = q.front(); q.pop();
      if (i == n - 1) return hops;
      while (next <= i + nums[i] && next < n) q.push(next++);
    }
  }
}`,
};

test("a queue that is measured again while a level is taken from it is mended", async ({ scripted }) => {
  for (const [language, right] of Object.entries(BY_LEVELS)) {
    const wrong = right.replace(/, count = (.*?); k < count/, "; k < $1");
    expect((await scripted.evaluate((words) => window.pondhop.hint(...words), ["jump-fewest", language, wrong]))?.source).toBe(right);
  }
});

const BY_SEARCH = `var canReach = function (arr, start) {
  const seen = new Set();
  function go(i) {
    if (i < 0 || i >= arr.length || seen.has(i)) return false;
    seen.add(i);
    return arr[i] === 0 || go(i + arr[i]) || go(i - arr[i]);
  }
  return go(start);
};`;
const BY_DEQUE = `function maxResult(nums, k) {
  const [best, kept] = [[nums[0]], [0]];
  for (let i = 1, front = 0; i < nums.length; i++) {
    if (kept[front] < i - k) front++;
    best[i] = best[kept[front]] + nums[i];
    while (kept.length > front && best[kept.at(-1)] <= best[i]) kept.pop();
    kept.push(i);
  }
  return best.at(-1);
}`;

test("a lost return and a comparison of the wrong table are mended", async ({ scripted }) => {
  const mended = (problem, source) => scripted.evaluate(async (words) => (await window.pondhop.hint(...words))?.source, [problem, "javascript", source]);
  expect(await mended("jump-3", BY_SEARCH.replace("return arr", "arr"))).toBe(BY_SEARCH);
  expect(await mended("jump-6", BY_DEQUE.replace("best[kept.at(-1)] <= best", "nums[kept.at(-1)] <= nums"))).toBe(BY_DEQUE);
});

test("a test's error has a row of its own", async ({ app, page }) => {
  await app.open("#/jump?view=code&input=1,1,7");
  await app.write("const canJump = (nums) => nums.far.length > 0;");
  await app.press("Run");
  await expect(row(page, "[1,1,7]").getByRole("cell")).toHaveText(["an error", "true", "failing", "", /^TypeError/], ON_A_RUNTIME);
});

test("Tab leaves the editor however long after Esc it comes", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.editor.press("Escape");
  await page.clock.setFixedTime(Date.now() + 60_000);
  await page.keyboard.press("Tab");
  await expect(app.button("Run")).toBeFocused();
});

test("Tab goes past the editor, and indents only after a click or another key", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("x");
  await page.getByLabel("Language", { exact: true }).focus();
  await app.keys("Tab", "Tab");
  await expect(app.button("Run")).toBeFocused();
  await app.keys("Shift+Tab", "Home", "Tab");
  await app.button("Run").focus();
  await app.editor.click();
  await app.keys("Tab");
  expect(await app.editor.textContent()).toBe("        x");
});
