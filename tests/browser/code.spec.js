// "Your code", as a person uses it.
import { expect, ON_A_RUNTIME, test } from "./support/app.js";

const LONGEST_JUMP = `function canJump(nums) {
  let i = 0;
  while (i < nums.length - 1 && nums[i] > 0) i += nums[i];
  return i >= nums.length - 1;
}`;
const RECURSIVE = {
  python: `def canJump(nums):
    seen = [False] * len(nums)
    def onward(at):
        seen[at] = True
        print("<b>at</b>", at)
        last = at + nums[at]
        return last >= len(nums) - 1 or any(onward(to) for to in range(at + 1, last + 1))
    return onward(0)`,
  javascript: `function canJump(nums) {
  const seen = Array(nums.length).fill(false);
  function onward(at) {
    seen[at] = true;
    console.log("<b>at</b>", at);
    const last = at + nums[at];
    return last >= nums.length - 1 || Array.from({ length: nums[at] }, (_, k) => at + k + 1).some((to) => onward(to));
  }
  return onward(0);
}`,
};

const ruling = (page, id) => page.locator(`[data-testid=ruling][data-ruling=${id}]`);

test("code in the puzzle's box goes to the editor, is ruled on, and leads to its lesson", async ({ app, page }) => {
  await app.open("#/jump?input=1,1");
  await app.cell(0).press("ArrowUp");
  await app.box.fill(LONGEST_JUMP);
  await app.press("Open it in “Your code”");
  await app.editor.press("Control+Enter");
  await expect(ruling(page, "wrong")).toContainText("Always jump as far as allowed");
  await expect(app.box).toHaveValue("[2,2,0,0]");
  await app.press("See why that idea fails");
  await expect(page.getByTestId("listing")).toHaveAttribute("data-algorithm", "farthest");
  await app.tab("Your code");
  await expect(ruling(page, "wrong")).toBeVisible();
  for (let presses = 0; presses < 3; presses++) await app.press("Undo");
  await expect(app.box).toHaveValue("[1,1]");
});

test("Back returns from an idea's lesson to the code", async ({ app, page }) => {
  const source = "function canJump(nums, i = 0) { return i >= nums.length - 1 || (nums[i] > 0 && canJump(nums, i + nums[i])); }";
  await app.open("#/jump?view=code");
  await app.write(source);
  for (const name of ["Run", "See why that idea fails"]) await app.press(name);
  await expect(page.getByTestId("listing")).toHaveAttribute("data-algorithm", "farthest");
  await page.goBack();
  await expect(app.editor).toHaveText(source);
  await page.goForward();
  await expect(page.getByTestId("listing")).toHaveAttribute("data-algorithm", "farthest");
});

for (const [language, source] of Object.entries(RECURSIVE)) {
  test(`${language} is shown what it repeats, and is stepped through on the board`, async ({ app, page }) => {
    await app.open("#/jump?view=code");
    await app.write(source);
    await app.press("Run");
    await expect(ruling(page, "slow")).toContainText(/onward\(\d+\) is called \d+ times/, ON_A_RUNTIME);
    await app.box.fill("1,2,0,1");
    await app.press("Step through it");
    const line = page.getByTestId("running-line");
    await expect(line).toHaveAttribute("data-line", "1");
    await app.step.press("End");
    await expect(app.says).toContainText("Its answer is right.");
    await expect(page.locator(".calls .node")).toHaveCount(3);
    while ((await line.getAttribute("data-line")) !== "6") await app.press("Step back");
    await expect(app.says).toHaveText("at + nums[1] is 1 + 2. After line 6: last = 3.");
    await expect(app.cell(1)).toHaveAccessibleName(/current, Pointers: at/i);
    await expect(page.getByTestId("call-stack").getByRole("listitem")).toHaveText(["onward(1)", "onward(0)", "canJump(nums)"]);
    await expect(page.getByTestId("printed")).toHaveText("<b>at</b> 0\n<b>at</b> 1\n");
  });
}

test("an endless run is cut short for stepping, and Stop leaves the next run working", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("function canJump(nums) {\n  for (;;) console.log(nums);\n}");
  await app.press("Step through it");
  await expect(app.main).toContainText("only its first 5,000 steps are kept");
  await app.write('const canJump = () => /^(a+)+(?=b)\\1/.test("a".repeat(60));');
  await app.press("Run");
  await app.press("Stop");
  await expect(app.main).toContainText("Stopped.");
  await app.write("function canJump(nums) {\n  return nums.size();\n}");
  await app.press("Run");
  await expect(ruling(page, "threw")).toContainText("nums.size is not a function");
  await expect(page.getByTestId("faulty-line")).toHaveAttribute("data-line", "2");
});

test("code is kept through a reload, saved in the notebook, and shared without running", async ({ app, page, browser }) => {
  await app.open("#/jump?view=code");
  await app.write(LONGEST_JUMP);
  await page.reload();
  await expect(app.editor).toContainText("i += nums[i]");
  await app.save("Mine");
  await app.press("Share");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await page.getByRole("textbox", { name: "Link, with your code" }).inputValue());
  await expect(elsewhere.getByRole("textbox", { name: "Your solution" })).toContainText("i += nums[i]");
  await expect(elsewhere.getByRole("main")).toContainText("Press Run.");
  await elsewhere.close();
  await app.keys("Escape");
  await app.write("def canJump(nums): pass");
  await app.open("#/notebook");
  await app.entry("Mine").first().getByRole("button", { name: "Open" }).click();
  await expect(app.editor).toContainText("i += nums[i]");
});

test("a paste past the limit is refused, and leaves the code as it was", async ({ app }) => {
  await app.open("#/jump?view=code");
  await app.write(LONGEST_JUMP);
  await app.write("x".repeat(70_000));
  await expect(app.alert).toContainText("at most 64 KiB");
  await expect(app.editor).toContainText("i += nums[i]");
});

test("what has been fetched once works offline", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write(LONGEST_JUMP);
  await app.press("Run");
  await expect(ruling(page, "wrong")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  app.site.stop();
  await page.reload();
  await app.press("Run");
  await expect(ruling(page, "wrong")).toBeVisible();
});

test.describe("on a host that lacks a part", () => {
  test.use({ serviceWorkers: "block" });

  test("the page says which runtime is absent, and has a plain box for an editor", async ({ app, altered }) => {
    altered.set("index.html", (html) => String(html).replace('"cpp":', '"unused":').replace('"editor":', '"spare":'));
    await app.open("#/jump?view=code");
    await app.editor.fill("bool canJump(vector<int>& nums) { return true; }");
    await app.editor.press("Control+Enter");
    await expect(app.alert).toContainText("built without C++");
  });

  test("a download that is cut short is noticed, and can be tried again", async ({ app, page }) => {
    await page.route("**/parts/runner.js-*", (route) => route.fulfill({ body: "cut" }));
    await app.open("#/jump?view=code");
    await app.write(LONGEST_JUMP);
    await app.keys("Control+Enter");
    await expect(app.alert).toContainText("could not be fetched");
    await page.unrouteAll();
    await app.press("Run");
    await expect(ruling(page, "wrong")).toBeVisible();
  });
});

test("one click on the home page catches a wrong solution, with no large runtime, and the person's own code comes back on Undo", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("const canJump = (nums) => nums.length < 2;");
  await page.getByRole("link", { name: "Pondhop" }).click();
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.getByRole("link", { name: "Catch this one" }).click();
  await expect(page.getByTestId("ruling")).toContainText("Your code returns false on nums = [2,0,0]");
  expect(fetched.filter((url) => /pyodide|llvm/.test(url))).toEqual([]);
  await expect(page).not.toHaveURL(/example/);
  await app.press("Undo");
  await app.press("Undo");
  await expect(app.editor).toHaveText("const canJump = (nums) => nums.length < 2;");
});
