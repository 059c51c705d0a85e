// Ways to lose work, none of which may succeed.
import { expect, link, test } from "./support/app.js";

const values = (count) => Array.from({ length: count }, (_, index) => 1 + ((index * index) % 997));

for (const count of [12, 5000, 200_000]) {
  test(`ten quick edits of ${count} values outlast a reload and a closed tab`, async ({ app, page }) => {
    await app.open("#/jump");
    await app.openFile(values(count).join());
    await expect(app.cell(2)).toHaveValue("5");
    await app.cell(0).focus();
    await app.keys(...Array(10).fill("ArrowUp"));
    await page.reload();
    await expect(app.cell(0)).toHaveValue("11");

    const other = await app.newTab("#/");
    await app.cell(0).focus();
    await app.keys(...Array(10).fill("ArrowUp"));
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
    await other.open("#/notebook");
    await expect(other.entry("[21,2,5")).toHaveCount(1);
    await expect(other.page.getByRole("listitem")).toHaveCount(1);
  });
}

test("the browser asks before it leaves edits that are too large for a rescue copy", async ({ app, page }) => {
  await app.open("#/jump");
  await app.openFile("1000000,".repeat(1e6));
  await expect(app.cell(0)).toHaveValue("1000000");
  await app.cell(0).press("ArrowUp");
  const leaves = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await page.evaluate(() => {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
    return dispatchEvent(new Event("beforeunload", { cancelable: true }));
  })).toBe(false);
  await app.isKept("jump", "[1000002,");
  await expect.poll(leaves).toBe(true);
});

test("quick edits outlast Back and Forward, but the first link still opens the first puzzle", async ({ app, page }) => {
  await app.open("#/");
  await app.open(link("jump", "1 1"));
  await app.cell(0).focus();
  await app.keys("ArrowUp", "ArrowUp", "ArrowUp");
  await page.goBack();
  await expect(app.box).toHaveCount(0);
  await page.goForward();
  await expect(app.box).toHaveValue("[4,1]");
  await app.open(link("jump", "1 1"));
  await expect(app.box).toHaveValue("[1,1]");
});

test("text with a mistake is kept, shown and gone to, and Share says what it shares", async ({ app, page }) => {
  await app.open(link("jump", "1 1", "view=lesson"));
  await app.box.fill("3 1\n2.5 4");
  await app.cell(0).click();
  await app.keys("ArrowUp");
  await app.press("Undo");
  await page.reload();
  await expect(app.box).toHaveValue("3 1\n2.5 4");
  await expect(app.alert).toBeInViewport({ ratio: 1 });
  await expect(app.answer).toContainText("Old answer");
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("The text in the box has a mistake");
  await app.keys("Escape");
  await app.press("Go to the mistake");
  await app.keys("2");
  await expect(app.box).toHaveValue("3 1\n2 4");
  await app.shows("reachable", 1);
});

test("a long paste with one fraction is kept, and mended at its place", async ({ app, page }) => {
  const paste = (count) => app.box.evaluate((box, count) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `${"1,\n".repeat(count)}2.5,1`);
    box.select();
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, count);
  await app.open("#/jump");
  await paste(100_000);
  await page.reload();
  await app.press("Go to the mistake");
  await app.keys("1");
  await app.shows("reachable", 100_001);

  await paste(500_000);
  const piece = page.getByRole("textbox", { name: "Mend it here" });
  await expect(piece).toHaveValue("2.5,1");
  await piece.fill("1,1");
  await piece.press("Enter");
  await app.shows("reachable", 500_001);
});

test("a game, a lesson's step and a worksheet outlast a reload", async ({ app, page }) => {
  await app.open(link("toads", "2+2", "view=play"));
  for (const pad of [1, 3, 4]) await app.cell(pad).click();
  await page.reload();
  await app.press("Undo");
  await expect(app.main).toContainText("2 moves so far");

  await app.tab("Algorithms");
  for (let steps = 0; steps < 3; steps++) await app.press("Step forward");
  await page.reload();
  await expect(app.step).toHaveValue("3");

  await app.open("#/worksheet");
  await app.choose("Add an example", "A gap too wide");
  await app.press("Add a random puzzle");
  await page.getByRole("textbox", { name: "Title" }).fill("Week 1");
  const sheet = await page.locator(".paper-sheet").first().innerHTML();
  await page.reload();
  expect(await page.locator(".paper-sheet").first().innerHTML()).toBe(sheet);
  await app.button("Remove puzzle 1").dblclick();
  await expect(page.locator(".paper-sheet").first().getByRole("listitem")).toHaveCount(1);
});

test("a worksheet that is open twice keeps what either tab adds", async ({ app }) => {
  const exercises = (app) => app.page.locator(".paper-sheet").first().getByRole("listitem");
  await app.open("#/worksheet");
  const other = await app.newTab("#/worksheet");
  await app.press("Add a random puzzle");
  await expect(exercises(other)).toHaveCount(1);
  await other.press("Add a random puzzle");
  await expect(exercises(app)).toHaveCount(2);
});

test("the home page gives away no example whose answer is hidden", async ({ app, page }) => {
  await app.open("#/river?answers=hidden");
  await page.getByRole("link", { name: "Pondhop" }).click();
  await expect(page.locator(".doors figcaption").first()).toHaveText("What do you predict?");
});

test("Back returns to one's own large puzzle", async ({ app, page }) => {
  await app.open("#/jump");
  await app.openFile(Array.from({ length: 30_000 }, (_, index) => (index * index) % 99_991).join());
  await expect(page).toHaveURL(/kept=/);
  await app.open(link("jump", "1 1"));
  await expect(app.box).toHaveValue("[1,1]");
  await page.reload();
  await page.goBack();
  await expect(app.box).toHaveAttribute("placeholder", /^30,000 values/);
  await expect(app.alert).toHaveCount(0);
});

test("a hidden answer stays hidden through the header, the notebook, a worksheet and another tab", async ({ app }) => {
  const isHidden = (app) => expect(app.button("Show answer")).toBeVisible();
  await app.open(link("toads", "6+7", "answers=hidden"));
  await app.fromSiteMenu("Toads and Frogs");
  await isHidden(app);
  await app.save("Homework");
  await app.open(link("toads", "1+1"));
  await app.shows("solvable", 3);
  await app.open("#/worksheet");
  await app.choose("Add from the notebook", "Homework");
  await expect(app.alert).toContainText("answer is hidden");

  const other = await app.newTab("#/notebook");
  await other.entry("Homework").getByRole("button", { name: "Open" }).click();
  await isHidden(other);
  await other.press("Show answer");
  await other.page.reload();
  await other.shows("solvable", 55);
});
