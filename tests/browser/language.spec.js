// The page in Chinese, and in a made-up language, which is English in Greek letters. Any Latin word that is
// left in that has bypassed the messages.
import { execFileSync } from "node:child_process";
import gettext from "gettext-parser";
import { expect, PUZZLES, test } from "./support/app.js";

const GREEK = "αβψδεφγηιξκλμνοπϙρστυωϝχϒζ";
const inGreek = (english) => english.replace(/\{\w+\}|@\w+|[a-z]/gi, (piece) => (piece.length > 1 ? piece : GREEK[parseInt(piece, 36) - 10]));

function madeUpTranslation() {
  const catalogue = gettext.po.parse(execFileSync("scripts/messages"));
  for (const entry of Object.values(catalogue.translations[""]).filter(({ msgid }) => msgid)) {
    entry.msgstr = [inGreek(entry.msgid_plural ?? entry.msgid)];
  }
  catalogue.headers["Plural-Forms"] = "nplurals=1; plural=0;";
  return gettext.po.compile(catalogue);
}

function latinLeft() {
  const found = [document.title];
  for (const element of document.querySelectorAll("#app *:not([translate=no], [translate=no] *)")) {
    found.push(...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => element.getAttribute(name)));
    found.push(...[...element.childNodes].map((child) => child.nodeValue));
  }
  const parameters = /\b(stones|nums|sensor[12]|frogs|toads)\b(\.length)?/g;
  const withoutCode = (text) => (text.startsWith("ψονστραιντσ") ? text.replace(parameters, "") : text);
  return found.filter((text) => /[a-z]{2}/i.test(withoutCode(text ?? "")));
}

test.describe("in a made-up language", () => {
  test.use({ serviceWorkers: "block", locale: "zh-CN" });
  test.beforeEach(({ altered }) => void altered.set("languages/zh-Hans.po", madeUpTranslation));

  for (const puzzle of PUZZLES) {
    test(`no English is left on the ${puzzle} page`, async ({ app, page }) => {
      await app.open(`#/${puzzle}`);
      const algorithms = page.getByRole("combobox", { name: inGreek("Algorithm"), exact: true });
      const step = page.getByRole("slider", { name: inGreek("Step"), exact: true });
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-selected", "true");
        await page.getByTestId("board").first().waitFor();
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
      await (button === "Keyboard shortcuts" ? app.fromSiteMenu(inGreek(button)) : button === "Share" ? app.press(inGreek(button)) : app.choose(inGreek("More"), inGreek(button)));
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await page.evaluate(latinLeft)).toEqual([]);
    }
    expect(String(await app.download(inGreek("Save steps as CSV")))).toMatch(/^[^a-z]+$/i);
    for (const route of ["#/", "#/notebook", "#/0", "#/investigate", "#/class", "#/worksheet"]) {
      await page.goto("about:blank");
      await app.open(route);
      expect(await page.evaluate(latinLeft)).toEqual([]);
    }
    await app.press(inGreek("Add a random puzzle"));
    await expect(page.locator(".paper-sheet")).toHaveCount(2);
    expect(await page.evaluate(latinLeft)).toEqual([]);
    expect(await page.evaluate(() => window.pondhop.solve("jump", "1 é").error.message)).toBe("“é” is not a number.");
  });
});

const language = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

test("the menu changes all of the page at once, with nothing lost, and the choice outlasts a link's", async ({ app, page }) => {
  await app.open("#/toads?lang=zh-TW&view=tree&step=9&input=2");
  await language(page, "zh-Hant");
  await page.locator("textarea").fill("3");
  await app.fromSiteMenu("English");
  await app.fromSiteMenu("简体中文");
  await expect(page).toHaveTitle("青蛙与蟾蜍 · Pondhop");
  expect((await page.evaluate(latinLeft)).filter((text) => !/Pondhop|search\(|board/.test(text))).toEqual([]);
  await app.press("撤销");
  await expect(page.locator("textarea")).toHaveValue(">>_<<");
  await page.reload();
  await page.getByRole("tab", { name: "搜索树" }).waitFor();
});

test("a chapter keeps its edits in another language, which then works offline", async ({ app, page }) => {
  await app.open("#/learn/greedy");
  await app.box.first().fill("1,1,1,1");
  await app.choose("More", "繁體中文");
  await expect(page.locator("h1")).toContainText("貪婪");
  await expect(page.locator("b.figure").first()).toContainText("3 跳");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  app.site.stop();
  await page.reload();
  await expect(page.locator("h1")).toContainText("貪婪");
  await page.getByRole("textbox", { name: "謎題輸入" }).first().waitFor();
});

test.describe("in a browser from Hong Kong", () => {
  test.use({ locale: "zh-HK" });

  for (const [fault, alter] of Object.entries({ missing: () => null, "a web page": () => "<!doctype html>" })) {
    test(`a translation that is ${fault} leaves English, and says so`, async ({ app, altered, page }) => {
      altered.set("languages/zh-Hant.po", alter);
      await app.open("#/jump");
      await expect(app.alert).toContainText("繁體中文 could not be loaded");
      await language(page, "en");
    });
  }

  test("an app that cannot start says so in Chinese", async ({ app, browser }) => {
    const page = await browser.newPage({ locale: "zh-HK" });
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(app.site.url);
    await expect(page.getByRole("alert")).toContainText("無法啟動");
    await page.close();
  });
});
