import { App, expect, fixture, link, test } from "./support/app.js";

test("a page reopens on its last puzzle, and a link or an example destroys no work", async ({ app }) => {
  await app.open("#/jump");
  await app.box.fill("8 8 8");
  await app.isKept("jump", "[8,8,8]");
  await expect((await app.newTab("#/jump")).box).toHaveValue("[8,8,8]");
  const linked = await app.newTab(link("jump", "1 2"));
  await app.isKept("jump", "[1,2]");
  await linked.press("Undo");
  await expect(linked.box).toHaveValue("[8,8,8]");
  await app.box.fill("9 9");
  await app.choose("Examples", "Already there");
  await app.isKept("jump", "[0]");
  const notebook = await app.newTab("#/notebook");
  await expect(notebook.entry("[8,8,8]")).toHaveCount(1);
  await notebook.entry("[9,9]").getByRole("button", { name: "Open" }).click();
  await expect(notebook.box).toHaveValue("[9,9]");
});

test("two tabs save side by side, and entries are renamed, deleted once and brought back", async ({ app, page }) => {
  await app.open(link("river", "0 1"));
  const other = await app.newTab(link("river", "0 1 2"));
  await app.save("<b>First</b>");
  await other.save("Second");
  await app.open("#/notebook");
  const names = page.getByRole("heading", { level: 3 });
  await expect(names).toHaveText(["Second", "<b>First</b>"]);
  await app.entry("Second").getByRole("button", { name: "Rename" }).click();
  await page.keyboard.type("Third\n");
  await app.entry("Third").getByRole("button", { name: "Delete", exact: true }).dblclick();
  await expect(names).toHaveText(["<b>First</b>"]);
  await expect(app.entry("Third").getByRole("button", { name: "Undo delete" })).toBeFocused();
  await app.keys("Enter");
  await app.entry("Third").getByRole("button", { name: "Open" }).click();
  await expect(page.locator("h1")).toContainText("Third");
  await expect(app.box).toHaveValue("[0,1,2]");
});

test("saving again updates, and the export has what another window saved", async ({ app, page }) => {
  const notebook = await app.newTab("#/notebook");
  await app.open(link("jump", "1 1"));
  await app.save("Mine");
  await app.cell(0).press("ArrowUp");
  await app.choose("More", "Save");
  await expect(page.getByRole("dialog")).toContainText("Saving updates the notebook's “Mine”");
  await app.keys("Enter", "Enter");
  await expect(page.getByRole("dialog")).toContainText("“Mine” is in your notebook");
  expect(JSON.parse(await notebook.download("Export notebook")).puzzles).toMatchObject([{ name: "Mine", text: "[2,1]" }]);
});

test("a version 1 notebook is imported once and exported whole, and a newer one is refused", async ({ app }) => {
  const file = fixture("notebook-v1.json");
  await app.open("#/notebook");
  await app.openFile(file, "Import notebook");
  await expect(app.main).toContainText("Imported 5 puzzles");
  await app.openFile(file, "Import notebook");
  await expect(app.main).toContainText("Imported 0 puzzles");
  const exported = JSON.parse(await app.download("Export notebook"));
  expect({ ...exported, puzzles: exported.puzzles.toReversed() }).toEqual(JSON.parse(file));
  await app.openFile('{"version": 2}', "Import notebook");
  await expect(app.alert).toContainText("newer version");
});

test("a name that is taken replaces nothing until that is asked for", async ({ app, page }) => {
  await app.open(link("jump", "1 1"));
  await app.save("Mine");
  await app.open(link("jump", "2 2"));
  await app.choose("More", "Save");
  await page.keyboard.type("Mine\n");
  await expect(app.alert).toContainText("another puzzle called “Mine”");
  await app.press("Replace that one");
  await expect(page.getByRole("dialog")).toContainText("“Mine” is in your notebook");
  await app.open("#/notebook");
  expect(JSON.parse(await app.download("Export notebook")).puzzles).toMatchObject([{ name: "Mine", text: "[2,2]" }]);
});

test("one export takes recent work, code, the worksheet, journals and hand-ins to another browser", async ({ app, browser }) => {
  const file = fixture("notebook-records-v1.json");
  await app.open("#/notebook");
  await app.openFile(file, "Import notebook");
  await expect(app.main).toContainText("Your other work is imported");
  await app.open(link("river", "0 1 2"));
  await app.box.fill("0 1 3 4");
  await app.open("#/notebook");
  const exported = await app.download("Export notebook");
  expect(JSON.parse(exported)).toMatchObject(JSON.parse(file));

  const other = new App(await browser.newPage(), app.site);
  await other.open("#/notebook");
  await other.openFile(exported, "Import notebook");
  await expect(other.entry("[0,1,3,4]")).toHaveCount(1);
  await other.open("#/jump?view=code");
  await expect(other.editor).toContainText("def jump");
  await other.page.close();
});

test("reloading one of two tabs shows its own game", async ({ app }) => {
  await app.open(link("jump", "2 2 2 2 2", "view=play"));
  const other = await app.newTab(link("jump", "2 2 2 2 2", "view=play"));
  await other.cell(2).click();
  await app.isKept("jump", "[[0,2]]");
  await app.page.reload();
  await expect(app.frog).toHaveAttribute("data-at", "0");
  await app.cell(1).click();
  await app.isKept("jump", "[[0,1]]");
  await other.page.reload();
  await expect(other.frog).toHaveAttribute("data-at", "2");
});

test("lasting storage is asked for once there is work to keep, and not for a link that is only opened", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (document.body.dataset.asked = "yes")));
  await app.open(link("jump", "1 2"));
  await app.isKept("jump", "[1,2]");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await app.cell(0).press("ArrowUp");
  await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
});

for (const isGranted of [true, false]) {
  test(`lasting storage is asked for, and a warning is ${isGranted ? "not " : ""}given`, async ({ app, page }) => {
    await page.addInitScript((isGranted) => {
      navigator.storage.persist = async () => {
        document.body.dataset.asked = "yes";
        return isGranted;
      };
    }, isGranted);
    await app.open("#/notebook");
    await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
    await expect(page.getByText("This browser may clear the notebook")).toHaveCount(isGranted ? 0 : 1);
  });
}
