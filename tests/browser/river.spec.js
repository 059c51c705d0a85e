import { expect, link, test } from "./support/app.js";

test("a newcomer goes from the home page to a river of their own, by mouse", async ({ app, page }) => {
  await app.open("#/");
  await page.getByRole("link", { name: "Try the river" }).click();
  await app.shows("crossable", 5);
  await app.cell(3).click();
  await app.shows("stuck");
  await expect(app.box).toHaveValue("[0,1,4,5,7,10]");
  await expect(page.locator(".splash")).toBeVisible();
  await expect(app.cell(4)).toHaveAccessibleName("Position 4: stone, out of reach");
  await app.press("Undo");
  await app.shows("crossable", 5);
  await app.choose("Examples", "Written as cells");
  await expect(app.main).toContainText("Read as 9 cells");
});

test("a drag paints stones, and is undone as one", async ({ app }) => {
  await app.open(link("river", "1 0 0 0 0 0 1"));
  await app.drag(app.cell(1), [4 * (await app.columnWidth()), 0]);
  await expect(app.box).toHaveValue("[1,1,1,1,1,1,1]");
  await app.press("Undo");
  await expect(app.box).toHaveValue("[1,0,0,0,0,0,1]");
});

test("the far bank narrows and widens the river without losing stones on the way", async ({ app, page }) => {
  await app.open(link("river", "0 1 3 6"));
  const bank = page.getByRole("slider", { name: "Far bank" });
  const column = await app.columnWidth();
  await app.drag(bank, [-4 * column, 0], [2 * column, 0]);
  await expect(app.box).toHaveValue("stones = [0,1,3,6], end = 8");
  await bank.press("ArrowLeft");
  await app.press("Decrease Last cell");
  await app.shows("crossable", 3);
});

test("the keyboard edits, plays and undoes", async ({ app, page }) => {
  await app.open(link("river", "0 1 3 6"));
  await app.cell(0).focus();
  await app.keys("ArrowRight", "ArrowRight", "Space", "ArrowRight", "Enter");
  await expect(app.box).toHaveValue("[0,1,2,6]");
  await expect(app.cell(3)).toBeFocused();
  await page.keyboard.press("Control+z");
  await page.locator(".rule").click();
  await expect(app.frog).toHaveAttribute("data-at", "6");
  await app.keys("ArrowLeft");
  await expect(app.frog).toHaveAttribute("data-at", "3");
  await page.keyboard.press("Space");
  await expect(app.frog).toHaveAttribute("data-at", "6");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
});

test("long water is folded, and can be opened", async ({ app, page }) => {
  await app.open(link("river", "[0,1,2147483647]"));
  await app.cell(2147483646).click();
  await page.getByRole("button", { name: /folded cells/ }).click();
  await app.keys("Enter");
  // The fold opens at its middle, and starts a few cells later once the frog has splashed.
  await expect(app.box).toHaveValue(/^\[0,1,107374182\d,2147483646,2147483647\]$/);
});

test("bad text is refused at its place, and files and drops are read", async ({ app, page }) => {
  await app.open(link("river", "0 1 3"));
  await app.box.fill("0\n1\n<i>x</i>");
  await expect(app.alert).toContainText("Line 3, column");
  await app.shows("crossable", 2);
  await app.openFile(Buffer.from("\ufeffstones\r\n0\r\n1\r\n2\r\n3\r\n", "utf16le"));
  await expect(app.box).toHaveValue("[0,1,2,3]");
  await expect(app.alert).toHaveCount(0);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["11011"], "river.txt"));
    return transfer;
  });
  await app.main.dispatchEvent("drop", { dataTransfer });
  await expect(app.box).toHaveValue("[1,1,0,1,1]");
});

test("the table lesson shows where a cell came from, and the memo what it saved", async ({ app, page }) => {
  await app.open(link("river", "0 1 2 3 4 5 6 7 20", "view=lesson"));
  await app.step.press("End");
  await page.locator('[data-entry-row="4"][data-entry-column="6"]').hover();
  await expect(page.locator("td.source")).toHaveCount(3);
  await expect(page.locator(".scroller .arc")).toHaveCount(4);
  await expect(app.says).toContainText("From 4 to 6 is a jump of 2: yes");
  await page.getByLabel("Algorithm").selectOption("Depth-first with a memo");
  await app.step.press("End");
  await expect(app.says).toContainText(/The memo saved [1-9]\d* calls/);
  await expect(page.locator(".code [aria-current]")).toContainText("return false");
});

test("after an edit the frog hops by itself, and only Play moves the view", async ({ app, page }) => {
  await app.open(link("river", "1 ".repeat(40)));
  await app.cell(2).click();
  await expect(app.frog).toHaveAttribute("data-at", "39");
  await expect(app.cell(0)).toBeInViewport();
  await expect(app.cell(2)).toBeFocused();
  await page.getByLabel("Speed").selectOption("16×");
  await app.press("Play");
  await expect(app.cell(39)).toBeInViewport();
});

test("an unknown address is helped on", async ({ app, page }) => {
  await app.open("#/<b>maze");
  await expect(app.main).toContainText("nothing called “<b>maze”");
  await app.main.getByRole("link", { name: /Jump Game/ }).click();
  await expect(page).toHaveTitle("Jump Game · Pondhop");
});

test("a browser that cannot start the app is told so", async ({ browser, app }) => {
  const page = await browser.newPage();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.site.url);
  await expect(page.getByRole("alert")).toContainText("could not start");
  await page.close();
});
