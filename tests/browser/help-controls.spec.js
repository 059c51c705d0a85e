// Getting through the help by keys and by touch, and how it marks the editor.
import { expect, ON_A_RUNTIME, PHONE, test } from "./support/app.js";

const lines = (...each) => each.join("\n");
const RIGHT = lines("function canJump(nums) {", "  let far = 0;", "  for (let i = 0; i < nums.length; i++) {", "    if (i > far) return false;", "    far = Math.max(far, i + nums[i]);", "  }", "  return true;", "}");
const SLIP = RIGHT.replace("i > far", "i >= far");
const STATEMENT = "Input: nums = [1,0]\nOutput: true\nConstraints:\n1 <= nums.length <= 8\n0 <= nums[i] <= 5";
const STAGES = ["Show where it goes astray", "Show the change", "Apply the change"];

const PAGES = {
  "a puzzle's page": (app) => app.open("#/jump?view=code"),
  "Any problem": async (app) => {
    await app.open("#/problem");
    await app.press("New");
    await app.page.getByRole("textbox", { name: "Problem statement" }).fill(STATEMENT);
    await app.page.getByRole("textbox", { name: "Trusted solution" }).fill(RIGHT);
  },
};

async function fail(app, source, open = PAGES["a puzzle's page"]) {
  await open(app);
  await app.write(source);
  await app.press("Run");
}

for (const [name, open] of Object.entries(PAGES)) {
  test(`on ${name}, Enter alone goes through the help, and the arrows step on the way`, async ({ app, page }) => {
    await fail(app, SLIP, open);
    await app.button("Where is the mistake?").focus();
    for (const stage of STAGES) {
      await app.keys("Enter");
      await expect(app.button(stage)).toBeFocused(ON_A_RUNTIME);
    }
    const step = Number(await app.step.inputValue());
    await app.keys("ArrowLeft");
    await expect(app.step).toHaveValue(`${step - 1}`);
    await app.keys("Enter");
    await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "passed", ON_A_RUNTIME);
    await expect(page.locator(".findings-of-code:focus-within")).toBeVisible();
    await app.keys("Control+z");
    await expect(app.editor).toContainText("i >= far");
  });
}

test("an Enter that is held down gives one piece of help", async ({ app, page }) => {
  await fail(app, SLIP);
  await app.button("Where is the mistake?").focus();
  await page.keyboard.down("Enter");
  await expect(app.button(STAGES[0])).toBeFocused(ON_A_RUNTIME);
  await page.keyboard.down("Enter");
  expect(await page.getByTestId("help").getByRole("button").allTextContents()).toEqual([STAGES[0]]);
});

test("the help leaves the focus where it has gone during the search", async ({ app, page }) => {
  await fail(app, SLIP);
  await app.button("Where is the mistake?").evaluate((button) => {
    button.click();
    document.querySelector(".cm-content").focus();
  });
  await expect(page.getByTestId("help")).toContainText("Look at line 4.", ON_A_RUNTIME);
  await expect(app.editor).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a line that wraps keeps its margin, and a test's numbers stay whole", async ({ app, page }) => {
    /** Where each row of an element's text starts. */
    const rowsOf = (locator) => locator.evaluate((element) => {
      const [rows, texts, range] = [new Map(), document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range()];
      while (texts.nextNode()) for (const { index, 0: sign } of texts.currentNode.data.matchAll(/\S/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + 1);
        const { left, bottom } = range.getBoundingClientRect();
        rows.set(bottom, { left: rows.get(bottom)?.left ?? left, text: (rows.get(bottom)?.text ?? "") + sign });
      }
      return [...rows.values()];
    });
    await fail(app, SLIP.replace("i + nums[i]", "i + nums[i], i + nums[i]"), (app) => app.open("#/jump?view=code&input=1000,1000,1000,1000,1000,1000,1000,1000"));
    const [first, second] = await rowsOf(page.locator(".cm-line").nth(4));
    expect(second.left).toBeGreaterThan(first.left);
    const rows = await rowsOf(page.getByTestId("test").locator("code", { hasText: "1000" }));
    expect(rows.length).toBeGreaterThan(2);
    expect(rows.filter(({ text }) => /\d$/.test(text))).toEqual([]);
  });

  test("a hint at the foot of the screen brings its button into view", async ({ app }) => {
    await fail(app, SLIP, PAGES["Any problem"]);
    await app.button("Where is the mistake?").evaluate((button) => button.scrollIntoView({ block: "end" }));
    await app.button("Where is the mistake?").tap();
    await expect(app.button(STAGES[0])).toBeInViewport({ ratio: 1, ...ON_A_RUNTIME });
  });
});

test("all the lines of a change are marked, and a missing one is a gap", async ({ app, page }) => {
  await fail(app, lines("function canJump(nums) {", "  let far = 0;", "  nums.forEach((n, i) => {", "    if (i > far) return false;", "    far = Math.max(far, i + n);", "  });", "  return true;", "}"));
  await app.press("Where is the mistake?");
  await expect(page.locator(".is-faulty")).toHaveText([/forEach/, /return false/, /Math.max/, "});"], ON_A_RUNTIME);
  await app.write(RIGHT.replace("    if (i > far) return false;\n", ""));
  await app.press("Run");
  await app.press("Where is the mistake?");
  await expect(page.getByTestId("help")).toContainText("A line is missing after line 3.", ON_A_RUNTIME);
  await expect(page.locator(".is-above-a-gap")).toContainText("for (let i");
  await expect(page.locator(".is-faulty")).toHaveCount(0);
});

test("the right method that the help names opens on the failing input", async ({ app, page }) => {
  await fail(app, "function canJump(nums) { let i = 0; while (i < nums.length - 1 && nums[i]) i += nums[i]; return i >= nums.length - 1; }");
  await app.button("Where is the mistake?").focus();
  for (const stage of ["Follow the failing run", "Show a right method", "Follow it on this input"]) {
    await app.keys("Enter");
    await expect(app.button(stage)).toBeFocused(ON_A_RUNTIME);
  }
  const [, title] = (await page.getByTestId("help").textContent()).match(/“(.+)”/);
  const failing = await app.box.inputValue();
  await app.keys("Enter");
  await expect(page.getByRole("combobox", { name: "Algorithm" }).locator(":checked")).toContainText(title);
  await expect(app.box).toHaveValue(failing);
  for (const turn of ["goBack", "goForward", "goBack"]) {
    await page[turn]();
    await expect(page.getByTestId("help").getByText(title)).toHaveCount(turn === "goBack" ? 1 : 0);
  }
  await expect(page.getByTestId("running-line")).toBeVisible();
  await expect(page.getByTestId("ruling")).toHaveAttribute("data-ruling", "wrong");
});

test("the arrows still step after a click on a line's number, and a line that never runs says so", async ({ app, page }) => {
  const number = (line) => page.locator(".cm-lineNumbers").getByText(`${line}`, { exact: true });
  await app.open("#/jump?view=code&input=0,1");
  await app.write(RIGHT);
  await app.press("Step through it");
  await expect(page.getByTestId("running-line")).toBeVisible(ON_A_RUNTIME);
  await number(7).click();
  await expect(page.getByRole("region", { name: "Variables" })).toContainText("No step of this run is on line 7.");
  await number(5).click();
  await app.keys("ArrowLeft");
  await expect(page.getByTestId("running-line")).toHaveAttribute("data-line", "4");
  await expect(page.getByRole("region", { name: "Variables" })).not.toContainText("No step");
});
