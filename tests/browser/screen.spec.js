// What is explained and its explanation share one screen, at every size.
import { expect, link, PUZZLES, test } from "./support/app.js";

const SCREENS = { laptop: [1366, 650], desktop: [1920, 1080], tablet: [820, 1180], phone: [390, 844] };
const LESSON = ["board", "step-sentence", "running-line"];
const VIEWS = [
  ["#/river?view=lesson&algorithm=table&step=15", [...LESSON, "data"]],
  ["#/river?view=lesson&algorithm=visited&step=9&input=0,1,2,3,6", [...LESSON, "data"]],
  ["#/jump?view=lesson&algorithm=backward&step=4", [...LESSON, "data"]],
  ["#/subarray?view=lesson&algorithm=linear&step=5", LESSON],
  ["#/sensor?view=lesson&step=5", LESSON],
  ["#/toads?view=lesson&step=50", [...LESSON, "data"]],
  ["#/toads?view=tree&step=20", ["board", "step-sentence", "tree"]],
  ["#/toads?view=patterns&step=3", ["board", "step-sentence"]],
];

async function expectOnScreen(app, parts) {
  for (const part of parts) await expect(app.page.getByTestId(part).first(), part).toBeInViewport({ ratio: 0.99 });
  await expect(app.button("Step forward")).toBeInViewport({ ratio: 1 });
}

async function expectWholeBoard(app) {
  await expect.poll(() => app.page.getByTestId("board").evaluate((board) => board.scrollWidth - board.clientWidth)).toBe(0);
  for (const cell of [app.cell(0), app.page.locator("[data-cell]").last()]) await expect(cell).toBeInViewport({ ratio: 0.99 });
}

for (const [screen, [width, height]] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport: { width, height } });

    test("a lesson's parts show together", async ({ app, page }) => {
      for (const [route, parts] of VIEWS) {
        await page.goto("about:blank");
        await app.open(route);
        await app.step.waitFor();
        const dataButton = page.getByRole("checkbox", { name: "Data" });
        if (await dataButton.isVisible()) {
          await expectOnScreen(app, LESSON);
          await dataButton.click();
          await expectOnScreen(app, ["board", "data"]);
        } else {
          await expectOnScreen(app, parts);
        }
      }
    });

    test("choosing a tab moves no tab, and stepping moves no button", async ({ app, page }) => {
      await app.open("#/toads");
      const places = (locator) => locator.evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]));
      const tabs = await places(page.getByRole("tab"));
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await page.getByTestId("board").first().waitFor();
        expect(await places(page.getByRole("tab"))).toEqual(tabs);
      }
      await app.open("#/river?view=lesson");
      await expect(app.says).toContainText("The table has a row");
      const button = await app.button("Step forward").boundingBox();
      for (let step = 0; step < 22; step++) {
        await app.keys("PageDown");
        expect(await app.button("Step forward").boundingBox()).toEqual(button);
      }
      await expect(app.says).toContainText("the frog can cross");
    });
  });
}

test("the first examples fit a phone and an embed whole", async ({ app, page }) => {
  for (const [query, viewport] of [["", { width: 390, height: 844 }], ["?embed=1", { width: 700, height: 460 }], ["?embed=1", { width: 380, height: 460 }]]) {
    await page.setViewportSize(viewport);
    for (const puzzle of PUZZLES) {
      await page.goto("about:blank");
      await app.open(`#/${puzzle}${query}`);
      await expectWholeBoard(app);
      await expectOnScreen(app, ["board", "answer"]);
    }
  }
});

test("a small puzzle grows with the window, which raises no error", async ({ app, page }) => {
  await page.addInitScript(() => addEventListener("error", ({ message }) => (window.errors = message)));
  await app.open("#/toads?view=tree");
  for (const width of [1200, 900, 700, 590, 400, 1000]) {
    await page.setViewportSize({ width, height: 800 });
    await expectWholeBoard(app);
  }
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.tab("Answer");
  await expect.poll(app.columnWidth).toBeGreaterThan(130);
  expect(await page.evaluate(() => window.errors)).toBeUndefined();
});

test("the boldest line is about the picture", async ({ app }) => {
  const size = (locator) => locator.evaluate((line) => parseFloat(getComputedStyle(line).fontSize) * getComputedStyle(line).fontWeight);
  await app.open(link("jump", "2,2,0,0"));
  expect(await size(app.answer)).toBeGreaterThan(await size(app.says));
  await app.open(link("jump", "2,2,0,0", "view=lesson&algorithm=farthest&step=2"));
  await expect(app.says).toContainText("the frog is stuck");
  expect(await size(app.answer)).toBeLessThan(await size(app.says));
});

test("on a small phone, the boards of Compare have one scale and stand still as they play", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open("#/river?view=compare");
  await expect(app.button("Step forward")).toBeInViewport();
  const measure = (board) => [board.getBoundingClientRect().top + scrollY, board.querySelector("[data-cell]").offsetWidth];
  const boards = () => Promise.all([0, 1].map((side) => page.locator(`[data-board="${side}"]`).evaluate(measure)));
  await app.press("Step forward");
  const first = await boards();
  expect(first[0][1]).toBe(first[1][1]);
  for (let step = 0; step < 12; step++) {
    await app.press("Step forward");
    expect(await boards()).toEqual(first);
  }
});

test("an array lies under its pads, on both sides of Compare too", async ({ app, page }) => {
  await app.open(link("jump", "2,3,1,1,4", "view=compare&algorithm=table&rival=backward&step=2"));
  for (const [side, text] of ["1", "✓"].entries()) {
    const board = page.locator(`[data-board="${side}"]`);
    const [entry, pad] = [board.getByTestId("data"), board.locator('[data-cell="2"]')];
    await expect(entry).toHaveText(text);
    expect(Math.abs((await app.middle(entry)).x - (await app.middle(pad)).x)).toBeLessThan(2);
    expect((await app.middle(entry)).y).toBeGreaterThan((await app.middle(pad)).y);
  }
  await expect(app.cell(2)).toHaveAccessibleName(/fewest: 1$/);
  await expect(page.getByRole("list", { name: "Legend" }).last()).toContainText("the goal");
});

test("wrapped code keeps its indent", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("#/jump?view=lesson&algorithm=table&step=2");
  const [first, second] = await page.getByTestId("running-line").locator("code").evaluate((code) => {
    const range = new Range();
    range.setStart(code.firstChild, code.textContent.search(/\S/));
    range.setEndAfter(code.firstChild);
    return [...range.getClientRects()].filter(({ width }) => width > 10).map(({ left }) => left);
  });
  expect(second).toBeGreaterThan(first);
});

test("full screen drops the chrome, enlarges code and tables, crops nothing and follows a clicker", async ({ app, page }) => {
  await app.open("#/river?view=lesson&step=15");
  const sizes = () => Promise.all(["running-line", "data"].map((part) => page.getByTestId(part).evaluate((own) => parseFloat(getComputedStyle(own).fontSize))));
  const usual = await sizes();
  await app.press("Full screen");
  await expect(app.box).toBeHidden();
  await expect(page.locator("html:fullscreen")).toBeAttached();
  expect((await sizes()).map((size, index) => size > usual[index])).toEqual([true, true]);
  await expectWholeBoard(app);
  await expectOnScreen(app, [...LESSON, "data"]);
  await app.keys("PageDown", "PageDown", "PageUp");
  await expect(app.step).toHaveValue("16");
  await app.press("Leave full screen");
  await expect(app.box).toBeVisible();
});

test("on a phone, a table that was hidden scrolls on from its current entry", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(link("river", "1 ".repeat(120), "view=lesson&algorithm=table&step=4000"));
  await app.tick("Data");
  await expect(page.getByTestId("data")).toBeVisible();
  await expect.poll(() => page.locator(".sheet").evaluate((sheet) => sheet.scrollTop)).toBeGreaterThan(500);
});

test("a frog crouches, stretches in flight and lands with a ripple, at every leap", async ({ app, page }) => {
  await app.open(link("river", "0 1 3 6", "step=0"));
  await page.evaluate(() => addEventListener("animationstart", ({ animationName }) => (window.started ??= []).push(animationName)));
  for (const leaps of [1, 2]) {
    await app.press("Step forward");
    for (const name of ["travel", "stretch", "unfold", "spread"]) {
      await expect.poll(() => page.evaluate((name) => window.started?.filter((own) => own === name).length, name)).toBe(leaps);
    }
  }
});

test("a frog that can only overshoot splashes beyond the last stone", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(link("river", "0 1 3 6 7"));
  await expect(app.says).toContainText("It tries 2: splash!");
  const [splash, last] = [await app.middle(page.locator(".splash .pool")), await app.middle(app.cell(7))];
  expect(splash.x - last.x).toBeCloseTo(await app.columnWidth(), -1);
});

test("pointing at an entry lights no line of another step", async ({ app, page }) => {
  await app.open(link("river", "0,1,3,6", "view=lesson&algorithm=table&step=5"));
  await expect(page.getByTestId("running-line")).toBeVisible();
  await page.locator(".sheet td.works").first().hover();
  await expect(app.says).toContainText("From 0 to 1");
  await expect(page.getByTestId("running-line")).toHaveCount(0);
});
