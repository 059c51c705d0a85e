import { expect, link, test } from "./support/app.js";

test("numbers are typed, nudged, dragged, inserted and deleted in place", async ({ app, page }) => {
  await app.open(link("jump", "1 0 1"));
  await app.shows("stuck");
  await expect(page.locator(".wall")).toBeVisible();
  await app.cell(1).click();
  await app.keys("1", "2", "Enter");
  await app.shows("reachable", 2);
  await app.keys("ArrowDown", "Insert", "7", "Enter", "ArrowRight", "Delete");
  await expect(app.box).toHaveValue("[1,11,7]");
  await expect(app.cell(2)).toBeFocused();
  await app.drag(app.cell(0), [0, -30], [0, -44]);
  await app.press("Insert");
  await app.press("Lower the value");
  await expect(app.box).toHaveValue("[4,3,11,7]");
  for (let undone = 0; undone < 3; undone++) await app.press("Undo");
  await expect(app.box).toHaveValue("[1,11,7]");
});

test("a bad number in a cell is refused, and the value stays", async ({ app }) => {
  await app.open(link("jump", "2 0 1"));
  await app.cell(0).fill("-3");
  await expect(app.alert).toContainText("-3 is negative");
  await app.cell(0).fill("x");
  await app.cell(0).press("Enter");
  await expect(app.alert).toContainText("“x” is not a whole number");
  await expect(app.cell(0)).toHaveValue("2");
});

test("pointing at a cell shows its reach, and lessons end on a stuck game", async ({ app, page }) => {
  await app.open(link("jump", "2 1 0 4"));
  await app.cell(0).hover();
  await expect(page.locator(".reach rect")).toHaveAttribute("width", "120");
  await app.tab("Algorithms");
  for (const [lesson, ending] of [["Forward greedy", "stuck"], ["Backward greedy", "cannot be reached"], ["Table of fewest jumps", "still ∞"], ["Window greedy", "stuck"]]) {
    await page.getByLabel("Algorithm").selectOption(lesson);
    await app.step.press("End");
    await expect(app.says).toContainText(ending);
  }
});

test("text for another puzzle is offered to its page", async ({ app }) => {
  await app.open("#/jump");
  await app.box.fill("stones = [0,1,3]");
  await app.press("Open it in “Frog river”");
  await app.shows("crossable", 2);
});

test("the subarray's k is stepped within its bounds, and a tie is shown", async ({ app, page }) => {
  await app.open(link("subarray", "[5,-1,5,2], k = 1"));
  await app.shows("found", 0);
  await app.press("Increase k");
  await app.shows("found", 2);
  await app.step.press("Home");
  await expect(app.says).toContainText("it has -1 where the winner has 2");
  await app.enter("k", 9);
  await expect(app.alert).toContainText("k is 9, but with 4 values");
  await app.tab("Algorithms");
  await page.getByLabel("Algorithm").selectOption("Largest first value");
  await app.step.press("End");
  await expect(app.says).toContainText("unsafe here: the runs at 0 and 2 tie on 5");
});

test("a clean pair of sensors is broken, and the dropped reading put back", async ({ app, page }) => {
  await app.open(link("sensor", "6 2 8 3\n6 2 8 3"));
  await app.shows("identical", -1);
  await app.cell(1, 1).click();
  await app.choose("Break a sensor", "Sensor 2 drops its 2 at index 1");
  await app.shows("sensor2", 2);
  await app.press("Step back");
  await expect(page.locator(".scroller .proposal")).toHaveText("2");
  await app.cell(3, 1).fill("2");
  await expect(app.answer).toContainText("filler equals the dropped value");
  await app.cell(2, 0).press("ArrowUp");
  await app.shows("unexplained", -1);
});

test("scripts get plain objects, and never an exception", async ({ app, page }) => {
  await app.open("#/");
  const replies = await page.evaluate(() => [window.pondhop.solve("toads", "1"), window.pondhop.explain("jump", "1 0 0"), window.pondhop.solve("jump", "1\n é"), window.pondhop.solve(), window.pondhop.explain("river", 7)]);
  expect(replies.slice(0, 3)).toEqual([
    { verdict: "solvable", fewest: 3, moves: [[0, 1], [2, 0], [1, 2]] },
    { routes: "0", critical: [], repair: [[0, 2]] },
    { error: { message: "“é” is not a number.", line: 2, column: 2 } },
  ]);
  expect(replies.slice(3).map(({ error }) => error.message)).toEqual([expect.stringContaining("no puzzle"), expect.stringContaining("string")]);
});
