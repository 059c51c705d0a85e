// Stepping through a person's code: what is marked and said, and that no language tells it differently.
import { readFileSync } from "node:fs";
import { expect, fixture, ON_A_RUNTIME, PHONE, test } from "./support/app.js";
import { runKit } from "./support/judging.js";

/** The same table, with one mistake: a jump of k + 1 is left out. Each has its lines in the same places. */
const TABLE = {
  python: `class Solution:
    def canCross(self, stones):
        n = len(stones)
        can = [[False] * (n + 1) for _ in range(n)]
        can[0][0] = True
        for i in range(1, n):
            for j in range(i):
                k = stones[i] - stones[j]
                if k <= j + 1: print(k); can[i][k] = can[j][k - 1] or can[j][k]
        return any(can[n - 1])`,
  javascript: `
function canCross(stones) {
  const n = stones.length;
  const can = stones.map(() => Array(n + 1).fill(false));
  can[0][0] = true;
  for (let i = 1; i < n; i++)
    for (let j = 0; j < i; j++) {
      const k = stones[i] - stones[j];
      if (k <= j + 1) { console.log(k); can[i][k] = can[j][k - 1] || can[j][k]; } }
  return can[n - 1].includes(true); }`,
  cpp: `class Solution { public:
  bool canCross(vector<int>& stones) {
    int n = stones.size();
    vector<vector<bool>> can(n, vector<bool>(n + 1));
    can[0][0] = true;
    for (int i = 1; i < n; i++)
      for (int j = 0; j < i; j++) {
        int k = stones[i] - stones[j];
        if (k <= j + 1) { cout << k << "\\n"; can[i][k] = can[j][k - 1] or can[j][k]; } }
    return count(can[n - 1].begin(), can[n - 1].end(), true) > 0; } };`,
  java: `class Solution {
  public boolean canCross(int[] stones) {
    int n = stones.length, k;
    boolean[][] can = new boolean[n][n + 1];
    can[0][0] = true;
    for (int i = 1; i < n; i++)
      for (int j = 0; j < i; j++) {
        k = stones[i] - stones[j];
        if (k <= j + 1) { System.out.println(k); can[i][k] = can[j][k - 1] || can[j][k]; } }
    return Arrays.toString(can[n - 1]).contains("true"); } }`,
};

const variable = (page, name) => page.locator(`[data-testid=variable][data-name="${name}"]`);
const line = (page) => page.getByTestId("running-line");

async function stepThrough(app, route, source) {
  await app.open(route);
  await app.write(source);
  await app.press("Step through it");
  await line(app.page).waitFor(ON_A_RUNTIME);
}

/** For each step: its line, its sentence, the cells of its variables that are marked, and the pointers on the board. */
function everyStep(page) {
  return page.evaluate(async () => {
    const slider = document.querySelector(".player input[type=range]");
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    const steps = [];
    for (let step = 0; step <= Number(slider.max); step++) {
      slider.value = step;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      // The page renders before the next task.
      await new Promise((resolve) => setTimeout(resolve));
      const [read, written] = [".variables .read", ".variables .written"].map((selector) => all(selector, (cell) => cell.ariaLabel.replace(/, \w+ by this line/, "").toLowerCase()));
      const [says, pointers] = [document.querySelector(".says").textContent, all(".picture .pointer", (pointer) => pointer.textContent)];
      steps.push({ line: Number(document.querySelector("[data-testid=running-line]").dataset.line), says, read, written, pointers, lit: all("[data-cell]", (cell) => cell.ariaLabel).filter((label) => label.includes("current")).length });
    }
    return steps;
  });
}

const WRITES = [
  { line: 5, read: [], written: ["can[0][0]: true"] },
  { line: 9, read: ["can[0][0]: true"], written: ["can[1][1]: true"] },
  { line: 9, read: ["can[1][1]: true"], written: ["can[2][2]: true"] },
  { line: 9, read: ["can[2][0]: false", "can[2][1]: false"], written: ["can[3][1]: false"] },
];

for (const [language, source] of Object.entries(TABLE)) {
  test(`a table in ${language} is read and written as in every other language`, async ({ app, page }) => {
    if (language === "java") {
      await app.open("#/river?view=code&input=0,1,2");
      await app.write(source);
      const printed = await runKit(await app.download("Run"));
      expect(printed.join("\n")).toContain("Passes: stones = [0,1,2] gives true.\n    1\n    1\n");
      await app.open(printed.at(-1).match(/http\S+/)[0]);
      await expect(app.box).toHaveValue("[0,1,3,4]");
      await expect(line(page)).toHaveAttribute("data-line", "2");
    } else {
      await stepThrough(app, "#/river?view=code&input=0,1,3,4", source);
    }
    const steps = await everyStep(page);
    expect(steps.filter(({ written }) => written.length > 0)).toMatchObject(WRITES);
    expect(steps.map(({ says }) => says)).toContain("k <= j + 1 is 3 <= 1, which is false.");
    expect(steps.at(-1).says).toMatch(/returns false\. Its answer is wrong: the right one is true\.$/i);
    expect(new Set(steps.flatMap(({ pointers }) => pointers))).toEqual(new Set(["stones[i]", "stones[j]", "stones[i],[j]"].slice(0, language === "python" ? 2 : 3)));
    await expect(page.getByTestId("printed")).toHaveText("1\n2\n1\n");
    await variable(page, "can").locator('[data-row="2"][data-column="2"]').click();
    await expect(app.says).toContainText(/can\[2\]\[2\] = true/i);
  });
}

test("a list that has been changed is marked in its own row, and not on the board", async ({ app, page }) => {
  await stepThrough(app, "#/jump?view=code&input=3,1,2", "def canJump(nums):\n    for i, x in enumerate(nums[:-1]):\n        pass\n    nums.pop(0)\n    return nums[0] > nums[-1]");
  const steps = await everyStep(page);
  expect(steps[3]).toMatchObject({ line: 2, read: ["nums[1]: 1"], pointers: ["i"], lit: 1 });
  expect(steps.at(-1)).toMatchObject({ read: ["nums[0]: 1", "nums[1]: 2"], pointers: [], lit: 0 });
  expect(steps.at(-2).says).toBe("After line 4: nums = [1, 2]. The board still shows nums as it was given.");
  expect(steps.at(-1).says).toContain("nums[0] > nums[-1] is 1 > 2.");
});

test("a cached recursion marks its def, shows its cache and its place, and can be stepped over", async ({ app, page }) => {
  await stepThrough(app, "#/river?view=code&input=0,1,3", `def canCross(stones):
    @cache
    def go(at, k):
        return at == stones[-1] or any(at + d in stones and go(at + d, d) for d in (k + 1, k) if d > 0)
    found = go(0, 0)
    return found`);
  expect((await everyStep(page)).filter(({ says }) => says.startsWith("go("))).toMatchObject(Array(3).fill({ line: 3, pointers: ["at"] }));
  await expect(variable(page, "go").getByRole("button")).toHaveText(["True", "True", "True"]);
  await page.locator(".cm-lineNumbers").getByText("5", { exact: true }).click();
  await expect(app.says).toContainText("After line 5: found = True");
  await page.locator(".cm-lineNumbers").getByText("5", { exact: true }).click({ modifiers: ["Shift"] });
  await expect(app.says).toHaveText("Line 5 runs.");
  await app.press("Step over");
  await expect(app.says).toContainText("After line 5: found = True");
});

test("cells are marked where a line writes to them, and not where their name passes to another list", async ({ app, page }) => {
  await stepThrough(app, "#/jump?view=code&input=2,1,0", `function canJump(nums) {
  const pairs = [[2, 0], [1, 1]], kept = [];
  pairs.sort((a, b) => a[0] - b[0]);
  for (const pair of pairs) {
    kept.push([pair[0], 7]);
  }
  pairs.forEach((row) => row.length);
  let copy = [5, 5];
  copy = [5, 6];
  copy.reverse();
  for (const [start, end] of pairs) {
    if (start < end) return false;
  }
  return true;
}`);
  const steps = await everyStep(page);
  expect(steps.filter(({ written }) => written.length > 0).map(({ says }) => says)).toEqual([
    "After line 3: pairs[0] = [1, 1] and pairs[1] = [2, 0].",
    "After line 5: kept[0] = [1, 7].",
    "After line 5: kept[1] = [2, 7].",
    "After line 10: copy[0] = 6 and copy[1] = 5.",
  ]);
  expect(steps.map(({ says }) => says)).toEqual(expect.arrayContaining(["After line 4: pair = [2, 0].", "After line 7: row = [2, 0].", "After line 9: copy = [5, 6]."]));
  expect(steps.filter(({ line }) => line === 3)).toHaveLength(1);
  expect(steps.findLast(({ line, read }) => line === 11 && read.length > 0).read).toEqual(["pairs[1][0]: 2", "pairs[1][1]: 0"]);
});

const backtracking = (head, choose, call, undo) => `function canJump(nums) {
  const path = [], memo = {};
  function go(${head}) {
    if (k === 2) return;
    for (let i = k; i < 3; i++) { ${choose}; go(${call}); ${undo}; }
  }
  const k = -1;
  go(${call});
  return true;
}`;
const SWAP = "[nums[i], nums[k]] = [nums[k], nums[i]]";

for (const [state, source, label, repeats] of [
  ["a path that is passed", backtracking("path, k", "path.push(i)", "path, k + 1", "path.pop()"), "go([2, 1], 2)", 0],
  ["a path that is shared", backtracking("k", "path.push(i)", "k + 1", "path.pop()"), "go(2)", 0],
  ["a list that is reordered", backtracking("nums, k", SWAP, "nums, k + 1", SWAP), "go([2, 1, 0]", 0],
  ["a memo", backtracking("k, memo", "memo[k] = true", "k + 1, memo", ""), "go(2)", 9],
]) {
  test(`with ${state}, ${repeats} calls are coloured as repeats`, async ({ app, page }) => {
    await stepThrough(app, "#/jump?view=code&input=0,1,2", source);
    await app.step.press("End");
    await expect(page.locator(".calls .node").filter({ hasText: label })).not.toHaveCount(0);
    await expect(page.locator(".calls [data-twins]")).toHaveCount(repeats);
    await expect(page.getByText("a repeated call")).toHaveCount(Math.sign(repeats));
  });
}

test("no call is a repeat for lack of arguments", async ({ app, page }) => {
  await stepThrough(app, "#/jump?view=code&input=1,0", "def canJump(nums):\n    def look():\n        return True\n    def go(i):\n        return go(i + 1) if i < 1 else look() and look()\n    return go(0)");
  await app.step.press("End");
  await expect(page.locator(".calls .node")).toContainText(["canJump(nums)", "go(0)", "go(1)", "look()", "look()"]);
  await expect(page.locator(".calls [data-twins]")).toHaveCount(0);
});

test("on a phone, a deeper line starts further right, and its rest wraps to the right of that", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open("#/jump?view=code");
  await app.write(["def canJump(nums):", ...[1, 2, 3, 4, 5, 6, 7].map((depth) => `${(depth % 2 ? "\t" : "    ").repeat(depth)}if nums[0] + nums[0] + nums[0] + nums[0] > ${depth}:`)].join("\n"));
  const starts = await page.locator(".cm-line:has(.margin)").evaluateAll((lines) => lines.map((line) => {
    const text = new Range();
    text.selectNodeContents(line);
    text.setStartAfter(line.querySelector(".margin"));
    const [first, ...rest] = text.getClientRects();
    return [first.left, Math.min(...rest.filter(({ top }) => top > first.top + 5).map(({ left }) => left))];
  }));
  expect(starts).toHaveLength(7);
  starts.forEach(([first, wrapped], depth) => {
    expect(first - starts[0][0]).toBeCloseTo(depth * (starts[1][0] - starts[0][0]), 0);
    expect(wrapped - first).toBeCloseTo(starts[1][0] - starts[0][0], 0);
  });
});

test("C++ shows its containers, its fields and its arrays, and the line that it fails on", async ({ app, page }) => {
  await stepThrough(app, "#/jump?view=code&input=1,0", `class Solution {
  static const int MOST = 9;
  map<int, string> names;
public:
  bool canJump(vector<int>& nums) {
    int n = nums.size(), table[n][2];
    queue<pair<int, int>> waiting; set<int> seen{4}; int* block = new int[2]{7, 8};
    function<int(int)> twice = [&](int x) { return x + x; };
    waiting.push({twice(1), 3}); names[1] = "one"; table[1][0] = nums[0] < MOST && n > 1;
    return nums[n];
  }
};`);
  await app.step.press("End");
  await expect(app.says).toContainText("nums has no item at 2.");
  for (const [name, items] of Object.entries({ waiting: ["(2, 3)"], seen: ["4"], block: ["7", "8"], names: ['"one"'] })) await expect(variable(page, name).getByRole("button")).toHaveText(items);
  await expect(variable(page, "table").locator('[data-row="1"][data-column="0"]')).toHaveText("1");
});

test("a loop that is a macro is stepped, an offset is pointed at, and an unused tail is left out", async ({ app, page }) => {
  await stepThrough(app, "#/jump?view=code&input=5,6", `#define F(i, n) for (int i = 1; i <= (n); i++)
bool canJump(vector<int>& nums) {
  int n = nums.size(), sums[101] = {};
  F(i, n) F(j, 1) sums[i] = sums[i - j] + nums[i - 1];
  return sums[n] > 0;
}`);
  const writes = (await everyStep(page)).filter(({ written }) => written.length > 0);
  expect(writes).toMatchObject(["sums[1]: 5", "sums[2]: 11"].map((cell) => ({ line: 4, written: [cell], pointers: ["i-1"] })));
  await expect(variable(page, "sums").getByRole("button")).toHaveCount(6);
});

test("a write beyond what is recorded is named", async ({ app }) => {
  await stepThrough(app, "#/jump?view=code&input=1,1", "function canJump(nums) {\n  const seen = Array(300).fill(0);\n  seen[250] = 1;\n  return true;\n}");
  for (let step = 0; step < 2; step++) await app.button("Step forward").press("Enter");
  await expect(app.says).toHaveText("Line 3 writes seen[250], which is beyond the part that is recorded.");
});

test("a recording that is too long for a link is a file, and a damaged one is refused", async ({ app, page }) => {
  const source = "class Solution {\n  boolean canJump(int[] nums) {\n    Random dice = new Random(1);\n    for (int i = 0, x; i < 1500; i++) x = dice.nextInt();\n    return true;\n  }\n}";
  await app.open("#/jump?view=code");
  await app.write(source);
  let recording;
  await runKit(await app.download("Run"), [], {}, (folder, lines) => (recording = readFileSync(`${folder}/${lines.at(-1).match(/Recording-\w+\.json/)}`, "utf8")));
  await app.openFile(recording.replace('"depth":1', '"depth":7'), "Open a recording");
  await expect(app.alert).toContainText("damaged");
  await app.openFile(recording, "Open a recording");
  await expect(page.getByRole("heading", { name: /^Your code returns true on .+ The right answer is false/ })).toBeVisible();
  await app.step.press("End");
  await expect(app.says).toContainText("the right one is false");
  await app.box.fill("1,1");
  await expect(app.alert).toContainText("Java is recorded by its kit");
  await app.open(fixture("link-run-v1.txt").trim());
  await expect(variable(page, "stones")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the running line, the value that changed, the sentence and the player share the screen", async ({ app, page }) => {
    await stepThrough(app, "#/river?view=code&input=0,1,2,3,4,5,6,7", TABLE.javascript);
    await app.step.press("End");
    await variable(page, "can").locator('[data-row="7"][data-column="3"]').tap();
    for (const part of [line(page), page.locator(".variables .written"), app.says, app.button("Step forward")]) await expect(part).toBeInViewport();
  });
});
