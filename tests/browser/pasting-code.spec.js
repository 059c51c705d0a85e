// Code as it really arrives: with state, for another problem, over a starter or over a mistake, or in a link.
import { deflateSync } from "node:zlib";
import { expect, ON_A_RUNTIME, test } from "./support/app.js";

const ruling = (page, id) => page.locator(`[data-testid=ruling][data-ruling=${id}]`);
const JAVA = "class Solution {\n  public boolean canJump(int[] nums) { return true; }\n}";
const KEEPS_ITS_REACH = `let far = 0;
function canJump(nums) {
  for (let i = 0; i <= far && i < nums.length; i++) far = Math.max(far, i + nums[i]);
  return far >= nums.length - 1;
}`;

test("state that outlasts a case is named, and stepping starts with it", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write(KEEPS_ITS_REACH);
  await app.press("Run");
  await expect(ruling(page, "wrong")).toContainText(/on nums = \[0,0\].*Earlier inputnums = \[1\]/, ON_A_RUNTIME);
  await expect(ruling(page, "wrong")).toContainText("What the earlier one left in far breaks it.");
  await app.press("Step through it");
  await app.step.press("Home");
  await expect(app.says).toContainText("It has just run on nums = [1]");
  await app.step.press("End");
  await expect(app.says).toContainText("Its answer is wrong");
});

test("a class attribute that is blamed is among the variables", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("class Solution:\n    seen = []\n    def canJump(self, nums):\n        self.seen.append(nums)\n        return len(self.seen) == 1");
  await app.press("Run");
  await expect(ruling(page, "wrong")).toContainText("left in Solution.seen breaks it", ON_A_RUNTIME);
  await app.press("Step through it");
  await expect(page.locator('[data-name="Solution.seen"]').getByRole("button")).toHaveText(["0"]);
});

test("a solution of the puzzle's other problem is judged as that", async ({ app, page }) => {
  await app.open("#/river?view=code");
  await app.write(`function canCross(stones) {
  const came = stones.map(() => new Set());
  came[0].add(0);
  came.forEach((jumps, at) => stones[at] === 1 && jumps.forEach((k) => [k - 1, k, k + 1].forEach((d) => d > 0 && came[at + d]?.add(d))));
  return stones.at(-1) === 1 && came.at(-1).size > 0;
}`);
  await app.press("Run");
  await expect(ruling(page, "passed")).toContainText("It was judged as “Cells of 1 and 0”", ON_A_RUNTIME);
  await expect(ruling(page, "passed")).not.toContainText("has changed since");
  await expect(page.getByRole("combobox", { name: "Problem" }).locator("option:checked")).toHaveText("Cells of 1 and 0");
});

test("a paste replaces an untouched starter, and a marked line does not outlast its code", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.editor.click();
  await page.keyboard.insertText(`function canJump(nums) {${"\n  nums.length;".repeat(20)}\n  return nums.nothing();\n}`);
  await expect(app.editor).not.toContainText("class Solution");
  await app.press("Run");
  await expect(page.getByTestId("faulty-line")).toHaveAttribute("data-line", "22", ON_A_RUNTIME);
  await app.write("const canJump = () => true;");
  await app.press("Run");
  await expect(ruling(page, "wrong")).toBeVisible(ON_A_RUNTIME);
});

test("a language that cannot be run is named", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("impl Solution {\n    pub fn can_jump(nums: Vec<i32>) -> bool { true }\n}");
  await app.press("Run");
  await expect(ruling(page, "unreadable")).toContainText("This is Rust, which is not supported.");
});

test("each kit has its own name, and one of code from a link comes after a warning", async ({ app, page }) => {
  const saved = async (button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), app.press(button)]);
    await expect(app.main).toContainText(`java ${download.suggestedFilename()}`);
    return download.suggestedFilename();
  };
  await app.open("#/jump?view=code");
  await app.write(JAVA);
  const first = await saved("Run");
  await app.write(JAVA.replace("true", "false"));
  expect(await saved("Run")).not.toBe(first);

  await app.open(`#/jump?view=code&language=java&source=${deflateSync(JAVA).toString("base64url")}`);
  await expect(app.editor).toContainText("return true");
  await page.reload();
  await app.press("Run");
  await expect(app.alert.last()).toContainText("This code came from a link.");
  expect(await saved("Save it anyway")).toBe(first);
});

test("a line with several statements is counted once for each turn", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write(`function canJump(nums) {
  let far = 0;
  for (let i = 0; i < nums.length; i++) {
    if (i > far) return false; nums.slice(); far = Math.max(far, i + nums[i]);
  }
  return true;
}`);
  await app.press("Run");
  await expect(ruling(page, "passed")).toContainText("quadratic", ON_A_RUNTIME);
  await expect(ruling(page, "passed")).not.toContainText("line 4 runs");
});
