// The page in a made-up language, which is English in Greek letters. Any Latin word that is left has
// bypassed the messages.
import { execFileSync } from "node:child_process";
import gettext from "gettext-parser";
import { expect, PUZZLES, test } from "./support/app.js";

const GREEK = "αβψδεφγηιξκλμνοπϙρστυωϝχϒζ";
const inGreek = (english) => english.replace(/\{\w+\}|@\w+|[a-z]/gi, (piece) => (piece.length > 1 ? piece : GREEK[parseInt(piece, 36) - 10]));

function madeUpTranslation() {
  const catalogue = gettext.po.parse(execFileSync("scripts/messages"));
  for (const entry of Object.values(catalogue.translations[""]).filter(({ msgid }) => msgid)) {
    entry.msgstr = [entry.msgid, entry.msgid_plural].filter(Boolean).map(inGreek);
  }
  catalogue.headers["Plural-Forms"] = "nplurals=2; plural=n != 1;";
  return gettext.po.compile(catalogue);
}

function latinLeft() {
  const found = [document.title];
  for (const element of document.querySelectorAll("#app *:not([translate=no], [translate=no] *)")) {
    found.push(...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => element.getAttribute(name)));
    found.push(...[...element.childNodes].map((child) => child.nodeValue));
  }
  return found.filter((text) => /[a-z]{2}/i.test(text ?? ""));
}

const speak = (altered, tag) => altered.set("index.html", (html) => String(html).replace(/lang="?en"?/, `lang="${tag}"`));

test.describe("in a made-up language", () => {
  test.use({ serviceWorkers: "block" });
  test.beforeEach(({ altered }) => {
    speak(altered, "el");
    altered.set("languages/el.po", madeUpTranslation);
  });

  for (const puzzle of PUZZLES) {
    test(`no English is left on the ${puzzle} page`, async ({ app, page }) => {
      await app.open(`#/${puzzle}`);
      const algorithms = page.getByRole("combobox", { name: inGreek("Algorithm"), exact: true });
      const step = page.getByRole("slider", { name: inGreek("Step"), exact: true });
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-selected", "true");
        expect(await page.evaluate(latinLeft)).toEqual([]);
        for (let index = 0; index < (await algorithms.locator("option").count()); index++) {
          await algorithms.selectOption({ index });
          for (const key of ["PageDown", "PageDown", "End"]) {
            await step.press(key);
            expect(await page.evaluate(latinLeft)).toEqual([]);
          }
        }
      }
      await page.locator("textarea").fill("1, 2.5");
      await expect(app.alert).toBeVisible();
      expect(await page.evaluate(latinLeft)).toEqual([]);
    });
  }

  test("no English is left in dialogs, exports and other pages, and scripts keep theirs", async ({ app, page }) => {
    await app.open("#/sensor");
    for (const button of ["Share", "Random", "Save", "Keyboard shortcuts", "Export"]) {
      await page.keyboard.press("Escape");
      await (button === "Keyboard shortcuts" ? app.fromSiteMenu(inGreek(button)) : app.press(inGreek(button)));
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await page.evaluate(latinLeft)).toEqual([]);
    }
    expect(String(await app.download(inGreek("Save steps as CSV")))).toMatch(/^[^a-z]+$/i);
    for (const route of ["#/", "#/notebook", "#/0", "#/worksheet"]) {
      await app.open(route);
      expect(await page.evaluate(latinLeft)).toEqual([]);
    }
    await app.press(inGreek("Add a random puzzle"));
    await expect(page.locator(".paper-sheet")).toHaveCount(2);
    expect(await page.evaluate(latinLeft)).toEqual([]);
    expect(await page.evaluate(() => window.pondhop.solve("jump", "1 é").error.message)).toBe("“é” is not a number.");
  });
});

test("a language that cannot be loaded leaves English, and says so", async ({ app, altered }) => {
  speak(altered, "fr");
  await app.open("#/jump");
  await expect(app.alert).toContainText("“fr” could not be loaded");
});
