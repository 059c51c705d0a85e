// The page for any problem, as a person uses it.
import { expect, fixture, ON_A_RUNTIME, PHONE, test } from "./support/app.js";

const STATEMENT = `Count the rows of a garden in which a letter grows.

Example 1:
Input: rows = ["ab","cc"], letter = "c"
Output: 1

Constraints:
1 <= rows.length <= 50
1 <= rows[i].length <= 5
letter.length == 1
rows[i] consists of lowercase English letters.
letter consists of lowercase English letters.`;
const TRUSTED = "function grown(rows, letter) {\n  return rows.filter((row) => row.includes(letter)).length;\n}";
const MINE = "function grown(rows, letter) {\n  return rows.filter((row) => row.startsWith(letter)).length;\n}";

const ruling = (page, id) => page.locator(`[data-testid=ruling][data-ruling=${id}]`);
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const answers = (page) => page.getByTestId("answers").getByRole("definition");

async function paste(page, name, text) {
  await box(page, name).click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
}

async function bring({ page }, statement = STATEMENT) {
  await paste(page, "Problem statement", statement);
  await paste(page, "Trusted solution", TRUSTED);
  await paste(page, "Your solution", MINE);
}

test("one click runs the example, whose input is then edited and stepped through", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open("#/");
  await page.getByRole("main").getByRole("link", { name: "Any problem" }).click();
  await app.press("Run");
  await expect(ruling(page, "wrong")).toBeInViewport({ ratio: 1 });
  await expect(box(page, "Input as text")).toHaveValue("flies = [0,1], k = 1");
  await expect(answers(page)).toHaveText(["0", "1"]);
  await app.cell(0).press("ArrowUp");
  await expect(answers(page)).toHaveText(["1", "1"]);
  await app.keys("ArrowRight", "7", ",", "9", "Enter");
  await expect(answers(page)).toHaveText(["7", "9"]);
  await app.cell(1).fill("x");
  await app.keys("Enter");
  await expect(app.alert).toContainText("“x” is not a whole number");
  await expect(app.cell(1)).toHaveValue("7");
  await app.press("Remove the last of flies");
  await expect(box(page, "Input as text")).toHaveValue("flies = [1,7], k = 1");

  await app.press("Step through it");
  await expect(page.getByTestId("running-line")).toHaveAttribute("data-line", "1");
  await app.step.press("End");
  await expect(app.says).toContainText("The trusted solution answers 7.");
  while ((await page.getByTestId("running-line").getAttribute("data-line")) !== "7") await app.press("Step back");
  await expect(app.cell(1)).toHaveAccessibleName("flies[1], read by this line");
  await expect(page.locator(".pad", { has: app.cell(1) }).locator(".pointer")).toHaveText("i");
});

test("an unused line is named, another input is found, and a correction settles it", async ({ app, page }) => {
  await app.open("#/problem");
  await bring(app, `${STATEMENT}\nThe garden faces south.`);
  await expect(page.getByTestId("unused")).toContainText("The garden faces south.");
  await app.editor.press("Control+Enter");
  await expect(ruling(page, "differs")).toContainText("valid(rows, letter)");
  const first = await box(page, "Input as text").inputValue();
  await app.press("This input is not allowed: find another");
  await expect(box(page, "Input as text")).not.toHaveValue(first);
  await app.press("Correct it");
  const corrections = box(page, "Constraints, one on each line");
  await corrections.fill((await corrections.inputValue()).replace("The garden faces south.", ""));
  await app.press("Run");
  await expect(ruling(page, "wrong")).toBeVisible();
  await expect(box(page, "rows[0][1]")).toBeVisible();
});

test("the trusted solution's valid and accepts have their say on the board", async ({ app, page }) => {
  await app.open("#/problem");
  await paste(page, "Trusted solution", `function peak(a: number[]): number { return a.indexOf(Math.max(...a)); }
function valid(a: number[]) { return a.length > 0 && a[0] !== 7; }
function accepts(a: number[], answer: number) { return a[answer] === Math.max(...a); }`);
  await app.write("function peak(a) {\n  return a.lastIndexOf(Math.max(...a));\n}");
  await app.press("Run");
  await expect(ruling(page, "passed")).toBeVisible(ON_A_RUNTIME);
  await box(page, "Input as text").fill("[2,2]");
  await expect(page.getByTestId("answers")).toHaveText(/1.*0\s*Both are right\.$/);
  await box(page, "Input as text").fill("[7]");
  await expect(page.getByTestId("answers")).toContainText("outside the constraints");
});

test("a statement's HTML keeps its exponents, and is shown as text", async ({ app, page }) => {
  await app.open("#/problem");
  await box(page, "Problem statement").selectText();
  await box(page, "Problem statement").evaluate((statement) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1 <= n <= 104");
    clipboardData.setData("text/html", "<ul><li><code>1 &lt;= n &lt;= 10<sup>4</sup></code></li></ul>");
    statement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(box(page, "Problem statement")).toHaveValue(/^[-\s]*`?1 <= n <= 10\^4`?\s*$/);
});

test("a problem outlasts a reload, a link and Back, and is saved and shared", async ({ app, page, browser }) => {
  await app.open("#/problem");
  await bring(app);
  await page.reload();
  await expect(app.editor).toContainText("startsWith");
  await app.open(fixture("link-problem-v1.txt").trim());
  await expect(app.editor).toContainText("ripples");
  await page.goBack();
  await expect(box(page, "Trusted solution")).toContainText("includes");

  await app.save("Garden", () => app.press("Save"));
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("the trusted one too");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await box(page, "Link, with your code").inputValue());
  await expect(box(elsewhere, "Problem statement")).toHaveValue(STATEMENT);
  await expect(elsewhere.getByRole("main")).toContainText("nothing runs until you press Run");
  await elsewhere.close();
  await app.keys("Escape");

  await app.press("Save");
  const file = await app.download("Save as a file");
  await app.keys("Escape");
  await app.press("New");
  await expect(box(page, "Problem statement")).toHaveValue("");
  await app.openFile(file);
  await expect(app.editor).toContainText("startsWith");
  await app.press("New");
  await app.open("#/notebook");
  await app.entry("Garden").first().getByRole("button", { name: "Open" }).click();
  await expect(box(page, "Problem statement")).toHaveValue(STATEMENT);
});

test("code for an unknown problem is offered this page, from the editor and from the box", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write(MINE);
  await app.press("Run");
  await expect(ruling(page, "unreadable")).not.toContainText("There is no function");
  await app.press("Open it in “Any problem”");
  await expect(box(page, "Problem statement")).toHaveValue("");
  await expect(app.editor).toContainText("startsWith");
  await app.open("#/river");
  await app.box.fill(TRUSTED);
  await app.press("Open it in “Any problem”");
  await expect(app.editor).toContainText("includes");
});

test("a grid of letters has a pad for each", async ({ app, page }) => {
  await app.open("#/problem");
  await app.write("function count(map: string[][]): number {\n  return map.length;\n}");
  await box(page, "Input as text").fill('[["a","b"],["c","d"]]');
  await box(page, "map[1][0]").fill("#");
  await app.keys("Enter");
  await app.press("Add a column to map");
  await expect(box(page, "Input as text")).toHaveValue('map = [["a","b","b"],["#","d","d"]]');
});

test("a long input is drawn a page at a time", async ({ app, page }) => {
  await app.open("#/problem");
  await box(page, "Input as text").fill(`flies = [${Array(30_000).fill(1)}], k = 2`);
  await expect(answers(page)).toHaveText(["2", "2"]);
  expect(await app.elements()).toBeLessThan(1_500);
  await app.press("Later items of flies");
  await app.cell(41).press("ArrowUp");
  await expect(answers(page)).toHaveText(["3", "3"]);
});

test("Java is judged by a kit, beside a trusted solution in Python", async ({ app, page }) => {
  await app.open(fixture("link-problem-v1.txt").trim());
  await app.write("class Solution {\n  public int ripples(int[] widths) { return 0; }\n}");
  const kit = String(await app.download("Run"));
  expect(kit).toContain("class Judge");
  await expect(answers(page)).toHaveText(["Java runs only in its kit.", "0"], ON_A_RUNTIME);
});

test("stepping begins with the code and its variables in view", async ({ app, page }) => {
  await app.open("#/problem");
  await app.press("Step through it");
  await expect(page.getByTestId("running-line")).toBeInViewport(ON_A_RUNTIME);
  await expect(page.getByTestId("variable").first()).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the example is run from the top, and its ruling comes into view", async ({ app, page }) => {
    await app.open("#/problem");
    await app.button("Try the example").tap();
    await expect(ruling(page, "wrong")).toBeInViewport();
    await app.button("Add to flies").tap();
    await expect(answers(page)).toHaveText(["1", "1"]);
    await app.button("Step through it").tap();
    for (const part of [page.getByTestId("running-line"), page.getByTestId("variable").first(), app.says, app.button("Step forward")]) await expect(part).toBeInViewport();
    await expect(page.getByTestId("running-line")).toBeInViewport({ ratio: 0.99 });
  });
});
