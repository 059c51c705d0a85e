import AxeBuilder from "@axe-core/playwright";
import { expect, fixture, PUZZLES, test } from "./support/app.js";

const expectNoSidewaysScroll = async (page, where) =>
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `${where} scrolls sideways`).toBeLessThanOrEqual(0);

async function expectAccessible(page, where) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), where).toEqual([]);
  await expectNoSidewaysScroll(page, where);
  expect.soft(await page.evaluate(() => document.getAnimations().filter(({ animationName }) => animationName !== "hold-back").length), `${where} moves`).toBe(0);
}

// 320 px is the narrowest that WCAG asks for.
for (const [colorScheme, width] of [["light", 1280], ["dark", 320]]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, reducedMotion: "reduce", viewport: { width, height: 800 } });

    for (const puzzle of PUZZLES) {
      test(`every tab of ${puzzle} meets WCAG 2.2 AA`, async ({ app, page }) => {
        await app.open(`#/${puzzle}`);
        for (const tab of await page.getByRole("tab").all()) {
          await tab.click();
          await page.getByTestId("board").first().waitFor();
          if ((await tab.innerText()) === "Your code") await app.editor.waitFor();
          if (await app.step.isVisible()) await app.keys("PageDown", "PageDown", "PageDown");
          await expectAccessible(page, await tab.innerText());
        }
      });
    }

    test("the page for any problem meets WCAG 2.2 AA", async ({ app, page }) => {
      await app.open("#/problem");
      await app.press("Run");
      await page.getByTestId("own-answer").waitFor();
      await app.press("Correct it");
      await expectAccessible(page, "a ruling");
      await app.press("Step through it");
      await page.getByTestId("running-line").waitFor();
      await app.step.fill("3");
      await expectAccessible(page, "stepping");
      await app.press("New");
      await expectAccessible(page, "an empty page");
      await app.write("function f(grid: number[][], word: string, flags: boolean[]): number {\n  return 0;\n}");
      await page.getByRole("textbox", { name: "Input as text" }).fill(`[[${Array(30).fill(1)}],[]]\n"ab"\n[true]`);
      await expectAccessible(page, "every type of argument");
    });

    test("the other pages and the dialogs meet WCAG 2.2 AA", async ({ app, page }) => {
      await app.open("#/jump?view=lesson&algorithm=exactly&input=3,0");
      await app.cell(0).press("ArrowUp");
      await app.box.fill("3\n2\n1 0\n2\n0 0\n2\n-1 0");
      await expectAccessible(page, "cases");
      await app.box.fill("stones = [0,1]");
      await expectAccessible(page, "a refusal");
      for (const button of ["Share", "Random", "Save", "Export", "Keyboard shortcuts"]) {
        await (button === "Keyboard shortcuts" ? app.fromSiteMenu(button) : button === "Share" ? app.press(button) : app.choose("More", button));
        await expectAccessible(page, button);
        await app.press("Close");
      }
      await app.open("#/jump?view=code");
      await app.write("function canJump(nums, i = 0) {\n  console.log(i);\n  return i < 2 && canJump(nums, i + 1);\n}");
      await app.press("Run");
      await page.getByTestId("ruling").waitFor();
      await expectAccessible(page, "a ruling");
      await app.press("Step through it");
      await page.getByTestId("running-line").waitFor();
      await app.step.press("End");
      await expectAccessible(page, "stepping through code");
      for (const route of ["#/", "#/problems", "#/problem/heights", "#/problem/coins", "#/notebook", "#/worksheet"]) {
        await app.open(route);
        if (route === "#/worksheet") await app.press("Add a random puzzle");
        await expectAccessible(page, route);
      }
      await app.open("#/learn/table");
      await app.editor.waitFor();
      await expectAccessible(page, "a chapter");
      await app.open("#/investigate");
      for (const pad of [0, 2, 1]) await page.locator(`[data-cell="${pad}"]`).click();
      await page.getByLabel("Your rule").fill("ft+f+t");
      await app.press("Test it");
      await expectAccessible(page, "the investigation");
      await app.open(fixture("hand-in-v1.txt").trim().replace(/.*#/, "#"));
      await page.getByTestId("hand-in").waitFor();
      await expectAccessible(page, "a class");
    });
  });
}

test("nothing scrolls sideways on a desktop at 200% zoom", async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 800 });
  for (const puzzle of PUZZLES) {
    await app.open(`#/${puzzle}`);
    await expect(page.locator(`[href="#/${puzzle}"][aria-current]`)).toBeAttached();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await page.getByTestId("board").first().waitFor();
      await expectNoSidewaysScroll(page, `${await tab.innerText()} of ${puzzle}`);
    }
  }
  for (const [route, part] of Object.entries({ "learn/table": ".course .live", investigate: ".pond", class: ".squares", "": ".hero" })) {
    await app.open(`#/${route}`);
    await page.locator(part).first().waitFor();
    await expectNoSidewaysScroll(page, route);
  }
});

test("Tab reaches every control with a visible focus, and the arrows move between tabs", async ({ app, page }) => {
  await app.open("#/subarray");
  const stops = [];
  while (stops.at(-1)?.name !== "More" && stops.length < 60) {
    await page.keyboard.press("Tab");
    stops.push(await page.locator(":focus").evaluate((focused) => ({
      name: focused.ariaLabel ?? focused.textContent,
      outline: getComputedStyle(focused.closest(".file, .strip") ?? focused).outlineStyle,
    })));
  }
  expect(stops.map(({ name }) => name)).toEqual(expect.arrayContaining(["Examples", "Answer", expect.stringMatching(/^Index 0: 3/), "Play", "Step", "More"]));
  expect(stops.filter(({ outline }) => outline === "none")).toEqual([]);
  await page.getByRole("tab", { name: "Answer" }).press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "Your code", selected: true })).toBeFocused();
  await app.editor.waitFor();
  await expect(page.getByRole("tab", { name: "Your code" })).toBeFocused();
});

test("controls are large enough for a finger on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const puzzle of PUZZLES) {
    await app.open(`#/${puzzle}`);
    await expect(app.answer).toBeInViewport();
    const smallerThan = (controls, least) =>
      controls.filter((control) => control.checkVisibility() && (control.offsetWidth < least[0] || control.offsetHeight < least[1])).map((control) => control.outerHTML);
    const controls = page.locator(":is(a, button, summary, select, label.switch, input):not([type=checkbox], [type=file], .cell)");
    expect(await controls.evaluateAll(smallerThan, [44, 44])).toEqual([]);
    // Cells are narrower where that lets the whole board show.
    expect(await page.locator(".cell").evaluateAll(smallerThan, [25, 35])).toEqual([]);
  }
});

test("the theme can be chosen and is remembered", async ({ app, page }) => {
  await app.open("#/toads");
  for (let presses = 0; presses < 2; presses++) await app.fromSiteMenu("Theme");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
