// The crossings: their boards, the solutions in their files, and the path through them.
import { readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, link, ON_A_RUNTIME, test } from "./support/app.js";
import { rule } from "./support/judging.js";

const FILES = readdirSync("static/problems").map((name) => [name.replace(".md", ""), readFileSync(`static/problems/${name}`, "utf8")]);
const CROSSINGS = new Map(FILES.filter(([, file]) => file.includes("## Method")));
const solutionOf = (id) => CROSSINGS.get(id).match(/```python\n(.*?)```/s)[1];
const ideasOf = (id) => [...CROSSINGS.get(id).matchAll(/## Tempting: (.*?)\n.*?```javascript\n(.*?)```/gs)].map(([, title, source]) => ({ title, source }));

for (const id of CROSSINGS.keys()) {
  test(`the solution of ${id} passes`, async ({ scripted }) => {
    expect(await rule(scripted, id, "python", solutionOf(id))).toMatchObject({ ruling: "passed" });
  });
}

test("each tempting solution is caught, and its idea is named", async ({ app, page }) => {
  expect(CROSSINGS.size).toBeGreaterThanOrEqual(12);
  for (const id of CROSSINGS.keys()) {
    await app.open(`#/problem/${id}?view=code`);
    await expect(page.locator("h1")).toHaveText(CROSSINGS.get(id).match(/^# (.*)/)[1]);
    for (const { title, source } of ideasOf(id)) {
      await app.write(source);
      await app.press("Run");
      await expect(page.locator("[data-ruling=wrong]"), id).toContainText(`tempting but wrong idea: “${title}”`, ON_A_RUNTIME);
    }
  }
});

test("a crossing is solved on every edit with no runtime, and the frog hops backwards", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open(link("problem/jump-3", "[2,0,2,3]\n2"));
  await app.shows("stuck", false);
  await app.cell(0).click();
  await app.keys("ArrowDown");
  await app.shows("solved", true);
  await expect(app.box).toHaveValue("arr = [1,0,2,3], start = 2");
  await app.step.press("Home");
  await app.press("Step forward");
  await expect(app.frog).toHaveAttribute("data-at", "0");
  await page.reload();
  await app.shows("solved", true);
  await app.enter("start", 3);
  await expect(app.answer).toContainText("The route, by index: 3, 0, 1.");

  await app.open(link("problem/coins", "coins = [4], amount = 6"));
  await app.shows("stuck", -1);
  await app.cell(2).click();
  await app.shows("solved", 2);
  await app.press("Undo");
  await app.shows("stuck", -1);
  expect(fetched.filter((url) => /python|javascript|cpp/.test(url))).toEqual([]);
});

test("only code that fails the examples is asked whether it means the other problem with its signature", async ({ app, page }) => {
  const ruling = page.getByTestId("ruling");
  await app.open("#/problem/jump-4?view=code");
  await app.write("def minJumps(arr): return 99");
  await app.press("Run");
  await expect(ruling).toContainText("Is it meant for that one?", ON_A_RUNTIME);
  await app.write(solutionOf("jump-4").replace("return hops[-1]", "return 98 if arr == [0, 0] else hops[-1]"));
  await app.press("Run");
  await expect(ruling).toContainText("Your code returns 98", ON_A_RUNTIME);
  await expect(ruling).not.toContainText("Is it meant for that one?");
});

test("a paste finds its crossing, a pass suggests the next, and the list remembers it", async ({ app, page }) => {
  const ruling = page.getByTestId("ruling");
  await app.open("#/problem/robber?view=code");
  await app.write(solutionOf("jump-4").replaceAll("hops", "far"));
  await expect(page.getByRole("button", { name: "Open it in" })).toHaveCount(2);
  await app.press("Open it in “Fewest jumps, or stuck”");
  await expect(page.locator("h1")).toHaveText("Fewest jumps, or stuck");
  await app.press("Run");
  await expect(ruling).toContainText("It was judged as “Between equal values”", ON_A_RUNTIME);
  await expect(page.getByTestId("test")).toHaveCount(0);
  await app.press("Open it in “Between equal values”");
  await expect(page.locator("h1")).toHaveText("Between equal values");
  await app.press("Run");
  await page.getByRole("link", { name: "Next: Frog river" }).click(ON_A_RUNTIME);
  await expect(app.editor).toContainText("def canCross(self, stones");

  await app.open("#/problems");
  await expect(page.getByRole("link").filter({ hasText: "Passed" })).toHaveText([/^Between equal values/]);
  await page.getByRole("link", { name: "In how few jumps?" }).click();
  await app.tab("Your code");
  await expect(app.editor).toContainText("def jump(");
});

test("our solution is stepped through on request, and the person's own code stays", async ({ app, page }) => {
  await app.open("#/problem/stairs?view=code");
  await app.write("const climbStairs = (n) => n;");
  await app.press("Step through ours");
  await expect(page.getByTestId("running-line")).toBeVisible(ON_A_RUNTIME);
  await app.step.press("End");
  await expect(app.says).toContainText("Its answer is right.");
  await app.editor.press("Space");
  await app.press("End stepping");
  await expect(app.editor).toHaveText("const climbStairs = (n) => n;");
  await app.editor.press("Control+z");
  await expect(app.editor).toContainText("class Solution");
  await app.editor.press("Control+y");
  await app.press("Step through ours");
  await expect(app.main).toContainText("This is our solution.");
  await page.reload();
  await expect(app.editor).toHaveText("const climbStairs = (n) => n;");
});

test("a window that is searched afresh from each stone is quadratic", async ({ scripted }) => {
  const source = `function canReach(s, minJump, maxJump) {
    const reached = [true];
    for (let i = 1; i < s.length; i++) for (let j = Math.max(0, i - maxJump); s[i] === "0" && !reached[i] && j <= i - minJump; j++) reached[i] = reached[j];
    return Boolean(reached[s.length - 1]);
  }`;
  expect(await rule(scripted, "jump-7", "javascript", source)).toMatchObject({ ruling: "passed", growth: "quadratic" });
});

test("the top of the stairs is dragged", async ({ app, page }) => {
  await app.open("#/problem/stairs?input=7");
  const { x, y, width, height } = await page.getByRole("slider", { name: "The top" }).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 200, y, { steps: 4 });
  await page.mouse.up();
  await expect(app.box).toHaveValue(/^n = [2-6]$/);
});

const TWO_PROBLEMS = [
  { jump: "const canJump = (nums) => true;", "jump-fewest": "const jump = (nums) => 1;" },
  { jump: "const solve = (nums) => true;", "jump-fewest": "function fewest(nums) { return 1; }" },
  { river: "const canCross = (stones) => true;", "river-cells": "function canCross(cells) { return false; }" },
];

for (const written of TWO_PROBLEMS) {
  const [ids, sources] = [Object.keys(written), Object.values(written)];
  test(`${ids.join(" and ")} each keep the code that was written for them, as ${sources[0]}`, async ({ app, page }) => {
    const choose = async (index) => {
      const before = await app.editor.elementHandle();
      await page.getByLabel("Problem", { exact: true }).press(index ? "ArrowDown" : "ArrowUp");
      await before.waitForElementState("hidden");
      await expect(page.getByLabel("Problem", { exact: true })).toBeFocused();
    };
    await app.open(`#/problem/${ids[0]}?view=code`);
    await app.write(sources[0]);
    await choose(1);
    await expect(app.editor).toBeVisible();
    await expect(app.button("Bring mine back")).toHaveCount(0);
    await choose(0);
    await expect(app.editor).toHaveText(sources[0]);
    await choose(1);
    await app.write(sources[1]);
    for (const index of [0, 1]) {
      await choose(index);
      await expect(app.editor).toHaveText(sources[index]);
    }
    for (const [id, source] of Object.entries(written)) {
      await app.open(`#/problem/${id}?view=code`);
      await expect(app.editor).toHaveText(source);
    }
    const titles = await page.getByLabel("Problem", { exact: true }).locator("option").allTextContents();
    await app.open("#/notebook");
    for (const title of titles) await expect(page.getByText(`1 line of code · JavaScript · ${title}`)).toBeVisible();
  });
}

test("a link to a crossing's earlier input leaves the editor alone", async ({ app }) => {
  await app.open("#/problem/robber?view=code&input=1,2");
  await app.write("const rob = (nums) => 1;");
  await app.openFile("[4,1,1,4]");
  await expect(app.box).toHaveValue("nums = [4,1,1,4]");
  await app.write("function rob(nums) { return 2; }");
  await app.open("#/problem/robber?view=code&input=1,2");
  await expect(app.box).toHaveValue("nums = [1,2]");
  await expect(app.editor).toHaveText("function rob(nums) { return 2; }");
});

test("a friend's code for one problem does not hide the person's for the other", async ({ app, page }) => {
  await app.open("#/problem/jump?view=code");
  await app.write("const canJump = (nums) => true;");
  await app.open(`#/jump?view=code&input=1,2&problem=jump-fewest&source=${deflateSync("const jump = (nums) => 7;").toString("base64url")}`);
  await expect(app.editor).toHaveText("const jump = (nums) => 7;");
  await page.getByLabel("Problem", { exact: true }).selectOption({ index: 0 });
  await expect(app.editor).toHaveText("const canJump = (nums) => true;");
});

test("an edit of code that was brought to the other problem leaves the first one's as it was", async ({ app, page }) => {
  const problem = page.getByLabel("Problem", { exact: true });
  await app.open("#/problem/jump?view=code");
  await app.write("const solve = (nums) => true;");
  await problem.press("ArrowDown");
  await expect(problem).toBeFocused();
  await app.editor.press("End");
  await page.keyboard.type("// fewest");
  await problem.selectOption({ index: 0 });
  await expect(app.editor).toHaveText("const solve = (nums) => true;");
  await app.open("#/problem/jump-fewest?view=code");
  await expect(app.editor).toHaveText("const solve = (nums) => true;// fewest");
});

test("after a friend's link and a reload, the list opens the person's own code", async ({ app, page }) => {
  await app.open("#/problem/robber?view=code");
  await app.write("const rob = (nums) => 1;");
  await app.open(`#/problem/robber?view=code&input=1,2&source=${deflateSync("const rob = (nums) => 7;").toString("base64url")}`);
  await expect(app.editor).toHaveText("const rob = (nums) => 7;");
  await page.reload();
  await app.open("#/problems");
  await app.open("#/problem/robber?view=code");
  await expect(app.editor).toHaveText("const rob = (nums) => 1;");
});

test("Back from the next problem returns to the one that was passed, with its code", async ({ app, page }) => {
  const source = "function canJump(nums) { let far = 0; return nums.every((n, i) => i <= far && (far = Math.max(far, i + n)) >= 0); }";
  await app.open("#/problem/jump?view=code");
  await app.write(source);
  await app.press("Run");
  await page.getByRole("link", { name: /^Next: / }).click(ON_A_RUNTIME);
  await expect(app.editor).not.toContainText("canJump");
  await page.goBack();
  await expect(app.editor).toHaveText(source);
});

for (const hasHeard of [true, false]) {
  test(`a reload ${hasHeard ? "after" : "before"} the page hears of a new address opens it`, async ({ app, page }) => {
    await page.addInitScript((hasHeard) => {
      addEventListener("hashchange", (event) => {
        if (!hasHeard) event.stopImmediatePropagation();
        if (event.newURL.endsWith("2,2")) location.reload();
      });
    }, hasHeard);
    await app.open("#/jump?input=1,1");
    await app.box.fill("[1,3]");
    await expect(page).toHaveURL(/1,3/);
    const reloaded = page.waitForEvent("load");
    await page.evaluate(() => (location.hash = "#/jump?input=2,2"));
    await reloaded;
    await expect(app.box).toHaveValue("[2,2]");
  });
}

test("the next problem starts in the language of the pass", async ({ app, page }) => {
  await app.open("#/problem/stairs?view=code");
  await app.write("function climbStairs(n) { let [a, b] = [1, 1]; while (n--) [a, b] = [b, a + b]; return a; }");
  await app.press("Run");
  await page.getByRole("link", { name: "Next:" }).click(ON_A_RUNTIME);
  await expect(app.editor).toContainText(/minCostClimbingStairs.*\{/);
});

test("a solution that is renamed into the other problem's stays with its own too", async ({ app, page }) => {
  await app.open("#/problem/jump?view=code");
  await app.write("const go = 1;\nconst far = 2;\nconst canJump = (nums) => true;");
  await app.write("const go = 1;\nconst far = 2;\nconst jump = (nums) => 1;");
  await app.press("Run");
  await expect(page.getByTestId("ruling")).toContainText("returns 1 on nums = [0]. The right answer is 0.", ON_A_RUNTIME);
  await page.getByLabel("Problem", { exact: true }).selectOption({ index: 0 });
  await expect(app.editor).toContainText("canJump = (nums) => true");
});

test("a friend's pass is not the person's", async ({ app, page }) => {
  for (const [id, isOwn] of [["robber", false], ["stairs", true]]) {
    await app.open(`#/problem/${id}?view=code&source=${deflateSync(solutionOf(id)).toString("base64url")}`);
    if (isOwn) await app.write(`${solutionOf(id)}# Mine.`);
    await app.press("Run");
    await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "passed", ON_A_RUNTIME);
  }
  await app.open("#/problems");
  await expect(page.getByRole("link").filter({ hasText: "Passed" })).toHaveText([/^Stairs/]);
});
