import { expect, link, test } from "./support/app.js";

const node = (page, move, state) => page.locator(`[data-move="${move}"][data-state=${state}]`).first();

test("teams, pads and the rule are edited, and the rule travels in the link", async ({ app, page }) => {
  await app.open(link("toads", "2+2"));
  await app.press("Increase Toads");
  await app.enter("Frogs", 3);
  await app.shows("solvable", 15);
  await app.drag(app.cell(2), [60, 0]);
  await app.cell(0).click();
  await expect(app.box).toHaveValue("<>>_<<<");
  await app.box.fill(">>>_");
  await app.tick("Jump own kind too");
  await app.shows("solvable", 2);
  await expect(page).toHaveURL(/jump-own-kind/);
  await (await app.newTab(page.url())).shows("solvable", 2);
  await app.enter("Toads", 1001);
  await expect(app.alert).toContainText("1,000");
});

for (const colorScheme of ["light", "dark"]) {
  test(`taken moves are red and cancelled ones on black, in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open(link("toads", "3+3", "view=tree&step=5"));
    await expect(node(page, "L from 1 to 2", "cancelled").locator("rect")).toHaveCSS("fill", "rgb(0, 0, 0)");
    await expect(node(page, "R from 4 to 2", "untried").locator("text")).toHaveCSS("font-style", "italic");
    const fill = await node(page, "L from 2 to 3", "taken").locator("text").evaluate((text) => getComputedStyle(text).fill);
    const [red, green, blue] = fill.match(/\d+/g).map(Number);
    expect(red - Math.max(green, blue)).toBeGreaterThan(100);
  });
}

test("the tree is walked, clicked, panned, zoomed and folded", async ({ app, page }) => {
  await app.open(link("toads", "3+3", "view=tree&step=6"));
  const tree = page.getByRole("application");
  await tree.focus();
  await app.keys("ArrowUp", "ArrowRight");
  await expect(app.says).toContainText("L from 0 to 1, cancelled, at depth 3");
  await expect(page.locator(".counts")).toHaveText(/^depth\s*3$/);
  await expect(page.getByTestId("running-line")).toHaveCount(0);
  await expect(app.cell(0)).toHaveAccessibleName("Pad 0: gap");
  const first = node(page, "R from 4 to 2", "taken");
  await first.click();
  await expect(app.cell(2)).toHaveAccessibleName("Pad 2: toad");
  await app.press("1:1");
  await expect(first.locator(".frogs, .toads, .gap")).toHaveCount(7);
  const { x } = await app.middle(first);
  await app.drag(tree, [-50, 0]);
  await expect.poll(async () => Math.round(x - (await app.middle(first)).x)).toBe(50);
  await expect(page.getByRole("checkbox", { name: "Follow" })).not.toBeChecked();
  await app.press("Zoom in");
  await expect.poll(async () => (await first.boundingBox()).width).toBeGreaterThan(180);
  await app.tick("Fold dead branches");
  await expect(page.locator('[data-move="L from 0 to 1"][data-state=cancelled]')).toHaveCount(0);
});

test("two fingers pinch the tree", async ({ app, page }) => {
  await app.open(link("toads", "3+3", "view=tree&step=3"));
  const { x, y } = await app.middle(page.getByRole("application"));
  await app.press("1:1");
  await expect(node(page, "L from 1 to 2", "taken")).toContainText("L from 1 to 2");
  await app.touch(...[120, 90, 60].map((spread) => [{ x: x - spread, y }, { x: x + spread, y }]));
  await expect.poll(async () => (await node(page, "L from 1 to 2", "taken").boundingBox()).width).toBeLessThan(80);
});

test("the whole tree of 12+12 stays small on the page, and a larger one meets its budget", async ({ app }) => {
  await app.open(link("toads", "12+12", "view=tree"));
  await app.tick("Find all solutions");
  await app.step.press("End");
  await expect(app.main).toContainText("112,313 of 112,313");
  for (const button of ["Step back", "Zoom out", "Zoom out", "Fit"]) {
    await app.press(button);
    expect(await app.elements()).toBeLessThan(5000);
  }
  await app.box.fill("30+30");
  await expect(app.main).toContainText("cut short at its budget");
});

test("deep lines of the list of tries can be read", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(link("toads", "8+8", "view=tree&step=999999"));
  const list = page.getByRole("group", { name: "Tries and cancellations" });
  await expect(list.locator("td.focus")).toContainText("goal");
  expect(await list.evaluate((sheet) => sheet.querySelector("table").offsetWidth - sheet.clientWidth)).toBeLessThanOrEqual(0);
});

test("the list of tries is copied with its indents", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(link("toads", "3+3", "view=tree&step=4"));
  await app.press("Copy the list");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("\n4\t    cancel L from 0 to 1");
});

test("the patterns are worked out from the board", async ({ app, page }) => {
  await app.open(link("toads", "2+2", "view=patterns&step=1"));
  for (const text of ["SJSJJSJS", "runs of 1, 2, 2, 2, 1", "A toad opens", "R from 3 to 1 is forced", "After L from 0 to 1, these animals block each other at once"]) await expect(app.main).toContainText(text);
  await app.box.fill("1+4");
  await expect(app.main).toContainText("This board has 8 solutions");
  await app.tick("Play backwards");
  await expect(app.cell(3)).toHaveAccessibleName("Pad 3: frog");
  await page.getByRole("button", { name: "2 frogs and 3 toads: ?" }).click();
  await app.enter("Your guess for 2+3", 11);
  await expect(app.main).toContainText("Right! 2 frogs and 3 toads take 11 moves");
  await page.getByRole("button", { name: "2 frogs and 2 toads: ?" }).click();
  await page.getByRole("spinbutton", { name: "Your guess for 2+2" }).fill("7");
  await app.press("Look");
  await expect(app.main).toContainText("Not quite. 2 frogs and 2 toads take 8 moves");
  await app.press("Show the rule");
  await expect(app.main).toContainText("all solutions of a board are equally long");
  await app.box.fill(">__<");
  await expect(app.main).toContainText(`This board has ${await page.evaluate(() => window.pondhop.explain("toads", ">__<").solutions)} solutions`);
});
