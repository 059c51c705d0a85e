// When the browser refuses something that a person asked for, they are told.
import { expect, fixture, test } from "./support/app.js";

const refuseFiles = (page) => page.evaluate(() => {
  const create = URL.createObjectURL;
  URL.createObjectURL = () => { throw new DOMException("Denied", "SecurityError"); };
  window.allowFiles = () => (URL.createObjectURL = create);
});
const inDialog = (page) => page.getByRole("dialog").getByRole("alert");

test("a puzzle's file or picture that is not saved says so in its dialog, until one is", async ({ app, page }) => {
  await app.open("#/jump");
  await refuseFiles(page);
  await app.choose("More", "Export");
  await page.getByRole("button", { name: "SVG" }).first().click();
  await expect(inDialog(page)).toContainText("could not save “jump-board.svg”");
  await app.press("Close");
  await expect(app.alert).toHaveCount(0);
  await app.choose("More", "Save");
  await app.button("Save as a file").press("Enter");
  await expect(inDialog(page)).toContainText("could not save “jump.txt”");
  await page.evaluate(() => window.allowFiles());
  expect(String(await app.download("Save as a file"))).toBe(`${await app.box.inputValue()}\n`);
  await expect(app.alert).toHaveCount(0);
});

test("a kit that is not saved is not said to be", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("class Solution {\n  public boolean canJump(int[] nums) { return true; }\n}");
  await refuseFiles(page);
  await app.keys("Control+Enter");
  await expect(app.alert).toContainText("could not save “Judge-");
  await expect(app.main).not.toContainText("java Judge-");
  await page.evaluate(() => window.allowFiles());
  await app.download("Run");
  await expect(app.main).toContainText("java Judge-");
});

test("a notebook, a hand-in or a class's table that is not saved says so", async ({ app, page }) => {
  await app.open("#/notebook");
  await refuseFiles(page);
  await app.openFile(fixture("notebook-v1.json"), "Import notebook");
  await expect(app.entry("Week 1")).toBeVisible();
  await app.press("Export notebook");
  await expect(app.alert).toContainText("could not save “pondhop-notebook.json”");

  await app.open("#/investigate");
  await app.press("Hand in");
  await page.getByLabel("Your name").fill("Ada");
  await app.press("Save as a file");
  await expect(inDialog(page)).toContainText("could not save");

  await app.open(fixture("hand-in-v1.txt").trim().replace(/.*#/, "#"));
  await app.press("Save as CSV");
  await expect(app.alert).toContainText("could not save “class.csv”");
});

test("progress in the course that cannot be read is reported by the course and by an export", async ({ app }) => {
  await app.open("#/notebook");
  await app.record("exercise/greedy/predict", '{"version":2}');
  await app.press("Export notebook");
  await expect(app.alert).toContainText("newer");
  await app.open("#/learn");
  await expect(app.main).toContainText("When greedy");
  await expect(app.alert).toContainText("newer");
});

test("an import that cannot read what is here changes nothing", async ({ app, page }) => {
  await app.open("#/notebook");
  await app.record("exercise/greedy/make-it-linear", fixture("exercise-v1.json"));
  await page.evaluate(() => {
    const get = IDBObjectStore.prototype.get;
    IDBObjectStore.prototype.get = () => { throw new DOMException("Denied", "SecurityError"); };
    window.allowReading = () => (IDBObjectStore.prototype.get = get);
  });
  await app.openFile(fixture("notebook-course-v1.json"), "Import notebook");
  await expect(app.alert).toContainText("storage");
  await page.evaluate(() => window.allowReading());
  expect(await app.record("exercise/greedy/make-it-linear")).toBe(fixture("exercise-v1.json"));
});
