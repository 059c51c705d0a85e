// What earlier releases promised: their links and files still open, and scripts get the same replies.
import { readFileSync } from "node:fs";
import { expect, fixture, test } from "./support/app.js";
import { runKit } from "./support/judging.js";

const VIEWS = readFileSync("tests/fixtures/views-v1.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));

test("version 1 links open their tab, algorithm, rival, options, step and name", async ({ app, page }) => {
  const chosen = (label) => page.getByLabel(label, { exact: true }).locator("option:checked");
  for (const { link, text, tab, algorithm, rival, options = [], step, name } of VIEWS) {
    await test.step(link, async () => {
      await page.goto("about:blank");
      await app.open(link);
      await expect(app.box).toHaveValue(text);
      await expect(page.getByRole("tab", { selected: true })).toHaveText(["Step through", "Compare"].includes(tab) ? "Algorithms" : tab);
      if (algorithm) await expect(chosen("Algorithm")).toHaveText(new RegExp(`(^|: )${algorithm}$`));
      if (rival) await expect(chosen("Compared with")).toHaveText(new RegExp(`(^|: )${rival}$`));
      if (step) await expect(app.step).toHaveValue(String(step));
      if (name) await expect(page.locator("h1")).toContainText(name);
      await expect(page.locator("label:has(:checked)", { hasText: /solutions|positions|toad|backwards/, hasNot: page.locator("select") })).toHaveText(options);
    });
  }
});

test("version 1 links open their listing, scene and language", async ({ app, page }) => {
  const links = JSON.parse(fixture("link-parameters-v1.json"));
  await app.open(links.listing);
  await expect(page.getByTestId("listing")).toHaveAttribute("data-language", "java");
  await app.open(links.scene);
  const heading = readFileSync("static/course/en/greedy.md", "utf8").match(/(?<=^## ).*/gm)[1];
  await expect(page.getByRole("heading", { name: heading })).toBeInViewport();
  await app.open(links.language);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

test("a version 1 notebook brings its code and its progress in the course", async ({ app, page }) => {
  await app.open("#/notebook");
  await app.openFile(fixture("notebook-course-v1.json"), "Import notebook");
  await app.entry("With code").getByRole("button", { name: "Open" }).click();
  await expect(app.editor).toContainText("return 403");
  await app.open("#/learn/greedy");
  const broken = page.getByTestId("exercise").filter({ hasText: "Break the strategy" }).first();
  await expect(broken).toHaveAttribute("data-done", "true");
  await expect(broken.getByRole("textbox", { name: "Puzzle input" })).toHaveValue("[3,3,0,2,0,0]");
  await expect(app.editor).toContainText("return 55");
});

const ask = (page, name, ...words) => page.evaluate(([name, words]) => window.pondhop[name](...words), [name, words]);

/** Solutions of Jump Game whose bodies are both JavaScript and Java, with the fields that their rulings must have. */
const RULED = [
  ["return false;", { ruling: "wrong", args: [[expect.any(Number)]], expected: true, got: false }],
  ["return nums[9] > 0 || FAIL;", { ruling: "threw", args: [[expect.any(Number)]], expected: true, line: 2, message: expect.any(String) }],
  ["while (nums.length > 0); return true;", { ruling: "slow", args: [[expect.any(Number)]], expected: true }],
  ["return (;", { ruling: "unreadable", line: 2, message: expect.any(String) }],
  [
    "INT far = 0; for (INT i = 0; i < nums.length && i <= far; i++) far = Math.max(far, i + nums[i]); return far >= nums.length - 1;",
    { ruling: "passed", growth: "linear", beyond: null },
  ],
];
const FIELDS = ["ruling", "args", "expected", "got", "line", "message", "cases", "growth", "beyond"];

function expectRuling(reply, wanted) {
  expect(reply).toMatchObject(wanted);
  expect(Object.keys(reply)).toEqual(expect.arrayContaining(FIELDS));
  expect(Number.isInteger(reply.cases)).toBe(true);
  expect(reply.cases).toBeGreaterThanOrEqual(reply.ruling === "unreadable" ? 0 : 1);
  expect(["linear", "quadratic", "cubic", "exponential", null]).toContain(reply.growth);
}

test("window.pondhop.judge gives each ruling with its fields", async ({ scripted: page }) => {
  for (const [body, wanted] of RULED) {
    const source = `function canJump(nums) {\n${body.replaceAll("INT", "let").replace("FAIL", "nums.size()")}\n}`;
    expectRuling(await ask(page, "judge", "jump", "javascript", source), wanted);
  }
  const recursive = "function canJump(nums, i = 0) { if (i + nums[i] >= nums.length - 1) return true; for (let k = 1; k <= nums[i]; k++) if (canJump(nums, i + k)) return true; return false; }";
  expectRuling(await ask(page, "judge", "jump", "javascript", recursive), { ruling: "slow", growth: "exponential" });
  const firstValue = "function largestSubarray(nums: number[], k: number) { let best = 0; for (let i = 1; i + k <= nums.length; i++) if (nums[i] > nums[best]) best = i; return nums.slice(best, best + k); }";
  const beyond = { args: [expect.any(Array), expect.any(Number)] };
  expectRuling(await ask(page, "judge", "subarray", "typescript", firstValue), { ruling: "passed", beyond });
});

test("each released problem is judged under its id and its entry", async ({ scripted: page }) => {
  const [list, number] = [expect.any(Array), expect.any(Number)];
  for (const [problem, entry, args, expected] of [
    ["river", "canCross", [list], expect.any(Boolean)],
    ["river-cells", "canCross", [list], expect.any(Boolean)],
    ["jump", "canJump", [list], expect.any(Boolean)],
    ["jump-fewest", "jump", [list], number],
    ["subarray", "largestSubarray", [list, number], list],
    ["sensor", "badSensor", [list, list], number],
    ["toads", "swapTeams", [number, number], expect.arrayContaining([[number, number]])],
  ]) {
    expectRuling(await ask(page, "judge", problem, "javascript", `function ${entry}() { return 77; }`), { ruling: "wrong", args, expected, got: 77 });
  }
});

test("the last line that a kit prints with --json is the same object", async ({ scripted: page }) => {
  for (const [body, wanted] of RULED) {
    const source = `class Solution { public boolean canJump(int[] nums) {\n${body.replaceAll("INT", "int").replace("FAIL", "false")}\n} }`;
    const kit = await ask(page, "kit", "jump", "java", source);
    expectRuling(JSON.parse((await runKit(kit, ["--json"])).at(-1)), wanted);
  }
});

test("bad arguments to judge and kit give an error with a message", async ({ scripted: page }) => {
  for (const [name, language, other] of [["judge", "javascript", "java"], ["kit", "java", "python"]]) {
    for (const words of [[], ["maze", language, ""], ["jump", other, ""], ["jump", "cobol", ""], ["jump", language, 7], ["jump", language, "canJump ".repeat(9_000)]]) {
      expect(await ask(page, name, ...words), `${name}(${String(words).slice(0, 30)})`).toMatchObject({ error: { message: expect.stringMatching(/\w/) } });
    }
  }
});
