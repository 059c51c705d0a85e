import { expect, link, test } from "./support/app.js";

test("a stuck river says why, and its repair is one undoable edit", async ({ app, page }) => {
  await app.open(link("river", "[0,1,2,3,4,8,9,11]", "view=why"));
  await expect(app.main).toContainText("The frog gets to 4 with a jump of 1 or 2, so it can next land on 5, 6 or 7, and all are water.");
  await expect(page.locator(".ghost")).toHaveCount(1);
  await app.cell(3).click();
  await expect(app.says).toContainText("arrives at 3 with a jump of 1 or 2");
  await app.press("Apply the repair");
  await expect(app.answer).toHaveAttribute("data-verdict", "crossable");
  await app.press("Undo");
  await expect(app.box).toHaveValue("[0,1,2,3,4,8,9,11]");
});

test("routes are counted exactly and stepped through", async ({ app, page }) => {
  await app.open(link("jump", "1 2 1 0", "view=why"));
  await expect(app.cell(1)).toHaveAccessibleName(/critical/);
  await app.press("Next route");
  await app.press("Next route");
  await expect(app.says).toHaveText("Route 2: 3 jumps, through 0, 1, 2, 3.");
  await expect(app.button("Next route")).toBeDisabled();
  await app.cell(1).press("ArrowDown");
  await expect(app.box).toHaveValue("[1,2,1,0]");
  await app.box.fill("2 2 1 0");
  await expect(app.main).toContainText("has 3 routes");
  await app.box.fill("9999,".repeat(3000));
  await page.getByText("The exact count").click();
  await expect(page.locator(".digits")).toHaveText(String(2n ** 2998n));
});

test("the other puzzles give their reasons too", async ({ app }) => {
  await app.open(link("subarray", "[7,1,7,2], k = 2", "view=why"));
  await app.cell(0).hover();
  await expect(app.says).toContainText("after 1 equal value: it has 1 where the winner has 2");
  await app.open(link("sensor", "1 2 3 4\n1 3 4 9", "view=why"));
  await expect(app.main).toContainText("its 2 at index 1 meets the other's 4 at index 2");
  await app.open(link("toads", ">><<_", "view=why"));
  await expect(app.main).toContainText("pads 0, 1, 2 and 3 face each other");
});

test("a game names broken rules, hints in steps and finishes itself", async ({ app, page }) => {
  await app.open(link("river", "[0,1,2,3,4,7]", "view=play"));
  await app.cell(2).click();
  await expect(app.says).toContainText("That is a jump of 2. The first jump must be 1.");
  for (const position of [1, 3, 4]) await app.cell(position).press("Enter");
  for (const hint of ["can no longer be won", "lost at move 2, from 1 to 3", "move from 1 to 2 instead"]) {
    await app.press("Hint");
    await expect(app.main).toContainText(hint);
  }
  await app.press("Take back");
  await app.press("Take back");
  await app.press("Solve from here");
  await expect(app.says).toContainText("That is one way, in 4 moves.");
  await expect(page.locator(".confetti")).toBeAttached();
  await app.press("Restart");
  await expect(app.frog).toHaveAttribute("data-at", "0");
});

test("toads are played by hand", async ({ app }) => {
  await app.open(link("toads", "2+1", "view=play"));
  await app.cell(0).click();
  await expect(app.says).toContainText("behind one of its own kind");
  for (const pad of [1, 3, 2, 0, 1]) await app.cell(pad).click();
  await expect(app.says).toContainText("You did it in 5 moves");
});

test("a tempting strategy is compared, caught, shrunk and broken", async ({ app, page }) => {
  await app.open(link("jump", "1 1 2 3 1 1 0", "view=compare&algorithm=window&rival=farthest"));
  await expect(page.getByRole("img", { name: /Operations against/ })).toBeVisible();
  await app.press("Show where it goes wrong");
  await expect(app.main).toContainText("This jump from 2 to 4 costs an extra jump");
  await expect(app.frog.last()).toHaveAttribute("data-at", "4");
  await app.press("Shrink");
  await expect(app.box).toHaveValue("[2,2,0,0]");
  await page.getByLabel("Compared with").selectOption("Tempting, but wrong: Read “at most” as “exactly”");
  await app.press("Break it");
  await expect(app.box).toHaveValue("[2,0]");
});

test("puzzles and test cases are made to order", async ({ app, page }) => {
  await app.open("#/river");
  await app.choose("More", "Random");
  await app.enter("Size in stones", 0);
  await app.press("Make the puzzle");
  await expect(app.alert).toContainText("from 2 to 100,000 stones");
  await app.enter("Size in stones", 40);
  await app.enter("Seed", 5);
  await page.getByLabel("Kind").selectOption("Exactly one route");
  const cases = (await app.download("Download test cases")).toString().trim().split("\n").map((line) => JSON.parse(line));
  expect(await page.evaluate((cases) => cases.map(({ input }) => window.pondhop.solve("river", JSON.stringify(input))), cases)).toEqual(cases.map(({ answer }) => answer));
  await app.press("Make the puzzle");
  await expect(app.box).toHaveValue(cases[0].text);
  await app.tab("Why");
  await expect(app.main).toContainText("has 1 route");
});
