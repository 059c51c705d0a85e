// The course, as a student and a teacher use it.
import { readdirSync, readFileSync } from "node:fs";
import { expect, ON_A_RUNTIME, test } from "./support/app.js";

/** For each chapter, what mends its exercise in writing code. */
const MENDS = {
  recursion: ["range(1, nums[i])", "range(nums[i], 0, -1)"],
  memo: ["    def fewest", "    @cache\n    def fewest"],
  table: ["in range(n - 1):", "in reversed(range(n - 1)):"],
  greedy: [/ {4}reached = .*/s, "    far = 0\n    for i, x in enumerate(nums):\n        if i <= far: far = max(far, i + x)\n    return far >= len(nums) - 1"],
  backtracking: ["= way, 0\n", "= way, 0\n                path.pop()\n"],
  breaking: ["len(nums) - k)", "len(nums) - k + 1)"],
};

const exercise = (page, title) => page.getByTestId("exercise").filter({ hasText: title }).first();

test("each exercise in writing code refuses the code as given, and takes it mended", async ({ app, page }) => {
  test.setTimeout(300_000);
  expect(readdirSync("static/course/en").sort()).toEqual([...Object.keys(MENDS), "index"].map((name) => `${name}.md`).sort());
  for (const [chapter, [fault, mend]] of Object.entries(MENDS)) {
    const [, given] = readFileSync(`static/course/en/${chapter}.md`, "utf8").match(/task: write.*?\n\n(.*?)```/s);
    await app.open(`#/learn/${chapter}`);
    const task = exercise(page, "Make it pass");
    await task.getByRole("button", { name: "Run", exact: true }).click();
    await task.getByTestId("ruling").waitFor(ON_A_RUNTIME);
    await expect(task, chapter).toHaveAttribute("data-done", "false");
    await app.write(given.replace(fault, mend));
    await app.keys("Control+Enter");
    await expect(task, chapter).toHaveAttribute("data-done", "true", ON_A_RUNTIME);
  }
  await page.reload();
  await expect(app.editor).toContainText("k + 1");
});

test("a figure in the text follows its board, and what is done goes with the notebook", async ({ app, page, browser }) => {
  await app.open("#/learn/greedy");
  await app.box.first().fill("1,1,1,1");
  await expect(page.locator("b.figure").first()).toContainText("3 jumps");

  const task = exercise(page, "Break the strategy");
  await task.getByRole("button", { name: "Check" }).click();
  await expect(task).toContainText("Not yet");
  await task.getByRole("textbox", { name: "Puzzle input" }).fill("3,3,0,2,0,0");
  await task.getByRole("button", { name: "Check" }).click();
  await expect(task).toHaveAttribute("data-done", "true");

  await app.open("#/notebook");
  const file = await app.download("Export notebook");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${app.site.url}#/notebook`);
  await elsewhere.getByLabel("Import notebook").setInputFiles({ name: "notebook.json", mimeType: "application/json", buffer: file });
  await expect(elsewhere.getByRole("main")).toContainText("Your progress is imported");
  await elsewhere.goto(`${app.site.url}#/learn`);
  await expect(elsewhere.getByRole("listitem").filter({ hasText: "When greedy" })).toContainText("1 exercise done");
  await elsewhere.close();
});

test("a teacher's own chapter is shown with its HTML as text, and can be lectured from", async ({ app, altered, page }) => {
  altered.set("course/en/mine.md", () => "# Mine\n\n<img src=x> [Go](javascript:1)\n\n## Second\n\n```board\n#/jump?input=1,1\n```");
  await app.open("#/learn/mine");
  await expect(app.main).toContainText("<img src=x>");
  await expect(page.getByRole("link", { name: "Go" })).toHaveCount(0);
  await app.press("Show it as a lecture");
  await expect(page.getByTestId("board")).toHaveCount(0);
  await app.keys("PageDown");
  await expect(page.getByTestId("board")).toBeInViewport();
  await app.open("#/learn/none");
  await expect(app.alert).toContainText("no such chapter");
});

test("a recursion folds into its memo, and its listing goes to the judge", async ({ app, page }) => {
  await app.open("#/jump?view=lesson&algorithm=recursion&code=javascript&step=9999&input=3,3,3,3,3,3");
  await expect(page.getByTestId("tree")).toBeVisible();
  await app.tick("Memo");
  await expect(page.getByRole("img", { name: "Graph of calls" })).toBeVisible();
  await app.open("#/river?view=lesson&algorithm=sets");
  await page.reload();
  await expect(page.getByTestId("listing")).toHaveAttribute("data-language", "pseudocode");
  await page.getByRole("combobox", { name: "Language" }).selectOption("JavaScript");
  await app.open("#/jump?view=lesson&algorithm=reach");
  await expect(page.getByTestId("listing")).toHaveAttribute("data-language", "javascript");
  await app.press("Open it in “Your code”");
  await app.press("Run");
  await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "passed");
});

test("the tree of calls grows with the edit that chapter 1 asks for", async ({ app, page }) => {
  await app.open("#/learn/recursion");
  const scene = page.locator(".scene", { hasText: "Add one more 3" });
  const tree = scene.getByTestId("tree");
  await scene.getByRole("button", { name: "Fit" }).click();
  await expect(tree.locator(".node")).toHaveCount(28);
  await scene.getByRole("textbox", { name: "Puzzle input" }).fill("3,3,3,3,3,3,3,3,3");
  await expect(tree.locator(".node")).toHaveCount(177);
  const [drawn, room] = await tree.evaluate((own) => [own.firstChild.viewBox.baseVal.width, own.clientWidth]);
  expect(drawn).toBe(room);
  expect((await tree.locator(".node").last().boundingBox()).height).toBeGreaterThan(3);
});

test("a hidden answer stays hidden in the course and in an embed", async ({ app, page }) => {
  await app.open("#/jump?answers=hidden&input=2,3,1,1,4");
  await expect.poll(() => page.evaluate(() => localStorage.getItem("pondhop.hidden.v1"))).toContain('"');
  await app.open("#/jump?embed=1&input=2,3,1,1,4");
  await expect(app.button("Show answer")).toBeVisible();
  await expect(app.answer).toHaveCount(0);

  await app.open("#/learn/recursion");
  const opening = page.locator(".scene").first();
  await expect(opening.locator("b.figure")).toHaveText("(hidden)");
  expect(await opening.ariaSnapshot()).not.toMatch(/\b2 jumps/);
  await expect(app.editor).toBeVisible();
  await opening.getByRole("button", { name: "Show answer" }).click();
  await expect(opening.locator("b.figure")).toContainText("2 jumps");
});

/** How far the page, and anything of the scene that cannot scroll by itself, runs past the screen or its own card. */
const overflow = (page) =>
  page.evaluate(() => {
    const past = (own) => Math.max(own.scrollHeight - own.clientHeight, own.scrollWidth - own.clientWidth);
    return Math.max(...[document.documentElement, ...document.querySelectorAll(".workspace, .stage")].map(past));
  });

for (const viewport of [{ width: 1280, height: 720 }, { width: 1920, height: 1080 }]) {
  for (const language of readdirSync("static/course")) {
    test(`every scene in ${language} fits a lecture at ${viewport.width}×${viewport.height}`, async ({ app, page }) => {
      test.slow();
      await page.setViewportSize(viewport);
      for (const chapter of Object.keys(MENDS)) {
        await page.goto("about:blank");
        await app.open(`#/learn/${chapter}?lang=${language}`);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        const scenes = readFileSync(`static/course/${language}/${chapter}.md`, "utf8").split(/^## /m).length;
        await expect(page.locator(".scene")).toHaveCount(scenes);
        await page.locator(".course > nav button").click();
        for (let scene = 0; scene < scenes; scene++) {
          await expect(page.locator(".projected .scene")).toHaveAttribute("data-scene", String(scene));
          expect(await overflow(page), `${chapter}, scene ${scene}`).toBeLessThanOrEqual(1);
          for (const choice of await page.locator(".choices button:first-child").all()) await choice.click();
          expect(await overflow(page), `${chapter}, scene ${scene}, answered`).toBeLessThanOrEqual(1);
          await app.keys("PageDown");
        }
        await page.locator(".lecturing > button").click();
      }
    });
  }
}

test("a teacher's long scene is made smaller until it fits, and the next is not", async ({ app, altered, page }) => {
  altered.set("course/en/mine.md", () => `# Mine\n\n${"A line.\n\n".repeat(20)}## Second`);
  await app.open("#/learn/mine");
  await app.press("Show it as a lecture");
  await expect(page.getByText("A line.").last()).toBeInViewport({ ratio: 1 });
  const size = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const small = await size();
  await app.keys("PageDown");
  await expect(page.locator(".projected .scene")).toHaveAttribute("data-scene", "1");
  expect(await size()).toBeGreaterThan(small);
});
