// The frogs investigation, by touch on a tablet, and its hand-ins at the teacher's desk.
import { deflateSync } from "node:zlib";
import { expect, fixture, PHONE, test } from "./support/app.js";

const TABLET = { hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } };
const pad = (page, cell) => page.locator(`[data-cell="${cell}"]`);
const tap = (app, name) => app.button(name).tap();
const play = async (page, ...cells) => {
  for (const cell of cells) await pad(page, cell).click();
};
const question = (page) => page.getByRole("dialog", { name: "Who is playing?" });
const handIn = (app, changes) => {
  const journal = { ...JSON.parse(fixture("journal-v1.json")), ...changes };
  return `${app.site.url}#/class?from=${encodeURIComponent(journal.name)}&work=${deflateSync(JSON.stringify(journal)).toString("base64url")}`;
};

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("a pupil predicts, plays, finds the rule and hands in, and the next starts afresh", async ({ app, page }) => {
    await app.open("#/investigate");
    await expect(app.main).not.toContainText(/\b3\b|>_</);
    await page.getByLabel("Your prediction").fill("4");
    await app.doubleTap(pad(page, 0));
    await expect(page.locator(".record li")).toHaveCount(1);
    const { width } = await pad(page, 0).boundingBox();
    await app.swipe(pad(page, 2), [-2 * width, 0]);
    await app.swipe(pad(page, 1), [width, 10]);
    await expect(page.getByTestId("result")).toHaveText(["114213"]);

    await tap(app, "Next: 2 frogs and 2 toads");
    for (const cell of [1, 3, 4]) await pad(page, cell).tap();
    await page.reload();
    await expect(page.locator(".record")).toContainText("2 slides + 1 jump");
    for (const cell of [2, 0, 1, 3, 2]) await pad(page, cell).tap();
    await expect(page.getByRole("table", { name: "Equal teams" })).toContainText("+5");

    const rule = page.getByLabel("Your rule");
    await rule.fill("f x (f + 2)");
    await tap(app, "Test it");
    await tap(app, "Play 2 frogs and 1 toad");
    for (const cell of [1, 3, 2, 0, 1]) await pad(page, cell).tap();
    await expect(page.getByTestId("rule")).toContainText("your rule gives 8. But your table says 5.");
    await rule.fill("(f+1)(t+1) − 1");
    await rule.press("Enter");
    await expect(app.main).toContainText("Each frog must pass each toad");

    await tap(app, "Hand in");
    await expect(page.getByLabel("Your name")).toBeFocused();
    await page.keyboard.type("<b>Table 3</b>");
    const linkField = page.getByLabel("Link", { exact: true });
    await expect(linkField).toHaveValue(/from=%3Cb%3ETable%203%3C%2Fb%3E&/);
    const link = await linkField.inputValue();
    await tap(app, "Close");
    await tap(app, "Who is playing?");
    await tap(app, "Someone new");
    await expect(page.getByTestId("result")).toHaveCount(0);
    await page.reload();
    await tap(app, "Who is playing?");
    await tap(app, "Carry on");
    await expect(page.getByTestId("result")).toHaveCount(3);

    await app.open(link);
    await expect(page.getByTestId("hand-in")).toContainText(["<b>Table 3</b>4 → 3– → 5– → 8(f+1)(t+1) − 1 holds"]);
  });

  test("a teacher sets the lesson, and gathers thirty hand-ins with a damaged and a repeated one", async ({ app, page }) => {
    await app.open("#/class");
    await tap(app, "3 frogs and 2 toads");
    await page.getByRole("checkbox", { name: "hints" }).tap();
    const pupil = await app.newTab(await page.getByLabel("Link for the pupils").inputValue());
    await expect(pupil.page.locator("[data-cell]")).toHaveCount(6);
    await expect(pupil.button("Hint")).toHaveCount(0);
    await pupil.page.close();

    const links = Array.from({ length: 30 }, (_, index) => handIn(app, { id: String(index), name: `=Seat ${index + 1}` }));
    await page.getByLabel("Hand-ins").fill([...links.slice(0, 20), links[20].slice(0, -9), links[3]].join("\n"));
    await tap(app, "Add them");
    await expect(app.alert).toContainText(/“=Seat 21” \(line 21\) is left out.*“=Seat 4” is here already/);
    await page.getByLabel("Open files").setInputFiles(links.slice(20).map((link, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(link) })));
    await expect(page.getByTestId("hand-in")).toHaveCount(30);
    await page.reload();
    await expect(page.getByTestId("hand-in").nth(9)).toContainText("=Seat 10");

    await page.getByTitle("Replay the game of =Seat 2: 1 frog").tap();
    await tap(app, "Play");
    await expect(page.getByRole("dialog")).toContainText("2 slides + 1 jump = 3 moves");
    await tap(app, "Close");
    const rows = String(await app.download("Save as CSV")).trim().split("\r\n");
    expect([rows.length, rows[1]]).toEqual([61, `"'=Seat 1",1,1,"no",4,3,2,1,3,0,"f + t + 1","no",`]);
  });
});

test("every way in but a reload asks who is playing, and another name in Hand in takes nothing over", async ({ app, page }) => {
  const link = "#/investigate?teams=1+1";
  await app.open(link);
  await play(page, 0, 2, 1);
  await app.press("Hand in");
  await page.getByLabel("Your name").fill("Ada");
  const byHome = async () => {
    await page.getByRole("link", { name: "Pondhop" }).click();
    await page.locator("nav summary").click();
    await page.getByRole("link", { name: "The frogs investigation" }).click();
  };
  const fromElsewhere = async () => {
    await page.goto("about:blank");
    await app.open(link);
  };
  for (const arrive of [() => app.open(link), byHome, fromElsewhere]) {
    await page.reload();
    await expect(page.getByTestId("result")).toHaveCount(1);
    await expect(question(page)).toHaveCount(0);
    await arrive();
    await expect(question(page)).toContainText("Ada");
    await expect(page.getByTestId("result")).toHaveCount(0);
    await app.press("Carry on");
  }

  await app.press("Hand in");
  await page.getByLabel("Your name").fill("Ben");
  await expect(page.getByRole("dialog")).toContainText("This is the work of “Ada”");
  await expect(app.button("Copy the link")).toHaveCount(0);
  await app.press("Yes: start afresh as “Ben”");
  await expect(page.getByTestId("result")).toHaveCount(0);

  const next = await app.newTab(link);
  await expect(question(next.page).getByRole("listitem")).toContainText(["Ben0 wins", "Ada1 win"]);
  await next.page.getByLabel("Your name").fill("Cy");
  await next.keys("Enter");
  await expect(next.page.locator(".player-name")).toHaveText("Cy");
});

test("Back does not lead the next pupil into the last one's work", async ({ app, page }) => {
  await app.open("#/investigate?teams=1+1");
  await play(page, 0, 2, 1);
  await app.open("#/investigate?teams=2+1");
  await app.press("Someone new");
  await page.goBack();
  await expect(question(page)).toBeVisible();
  await expect(page.getByTestId("result")).toHaveCount(0);
});

test.describe("on a tablet that has lain idle", () => {
  test.use(PHONE);

  test("the tap that brings the question presses nothing in it", async ({ app, page }) => {
    await app.open("#/investigate");
    await play(page, 0, 2, 1);
    await app.press("Start again");
    for (const cell of [0, 1, 2]) {
      await page.clock.setFixedTime(Date.now() + (cell + 1) * 3_600_000);
      await pad(page, cell).tap();
      await expect(question(page).getByRole("listitem")).toContainText("1 win");
      await app.button("Carry on").press("Enter");
    }
  });
});

test("two tabs on one journal keep their own ponds and share their wins", async ({ app, page }) => {
  await app.open("#/investigate");
  await play(page, 0);
  const other = await app.newTab("#/investigate");
  await other.press("Carry on");
  await other.press("Increase Frogs");
  await play(other.page, 1, 3, 2, 0, 1);
  await play(page, 2, 1);
  for (const [tab, pads] of [[page, 3], [other.page, 4]]) {
    await expect(tab.getByTestId("result")).toHaveCount(2);
    await tab.reload();
    await expect(tab.getByTestId("result")).toHaveCount(2);
    await expect(tab.locator("[data-cell]")).toHaveCount(pads);
  }
});

test("a lesson outlasts a hand-in and the home page, and its link has the teacher's language", async ({ app, page, browser }) => {
  const field = (tab) => tab.getByLabel("Link for the pupils");
  await app.open("#/class");
  await app.press("3 frogs and 2 toads");
  await app.tick("hints");
  const link = await field(page).inputValue();
  await app.open(handIn(app, {}));
  const scanned = await app.newTab(handIn(app, { id: "2" }));
  for (const tab of [page, scanned.page]) {
    await expect(tab.getByTestId("hand-in")).toHaveCount(2);
    await expect(field(tab)).toHaveValue(link);
  }
  await page.locator("summary").click();
  await app.press("繁體中文");
  await expect(page.locator("input[readonly]")).toHaveValue(/hints=off&teams=3\+2&lang=zh-Hant$/);

  const tablet = await (await browser.newContext({ locale: "zh-CN" })).newPage();
  await tablet.goto(link);
  await tablet.getByRole("link", { name: "Pondhop" }).click();
  await tablet.locator("nav summary").click();
  await tablet.getByRole("link", { name: "The frogs investigation" }).click();
  await expect(tablet.locator("[data-cell]")).toHaveCount(6);
  await expect(tablet.getByRole("button", { name: "Hint" })).toHaveCount(0);
  await tablet.goto(`${app.site.url}#/investigate?hints=on`);
  await expect(tablet.getByRole("button", { name: "Hint" })).toBeVisible();
  await tablet.context().close();
});

for (const [screen, options] of Object.entries({ phone: PHONE, laptop: { viewport: { width: 1280, height: 650 } } })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("a scan shows at once, and a large class keeps its headings, names and rules in view", async ({ app, page }) => {
      const trials = Array.from({ length: 15 }, (_, index) => ({
        challenge: { frogs: 1 + (index % 5), toads: 1 + Math.floor(index / 5) }, prediction: 9, playing: [index % 5], won: null, hints: 0,
      }));
      const seat = (index) => handIn(app, { id: String(index), name: `Seat ${index}`, trials, rules: ["ft+f+t", "f"] });
      await app.open("#/class");
      await page.getByLabel("Hand-ins").fill(Array.from({ length: 30 }, (_, index) => seat(index)).join("\n"));
      await app.press("Add them");
      await app.open(seat(30));
      await expect(page.getByRole("status")).toHaveText("1 hand-in was added. It is from “Seat 30”.");
      await expect(page.getByRole("status")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("rowheader", { name: "Seat 30" })).toBeInViewport();

      await app.open(seat(30).slice(0, -9));
      await expect(app.alert).toContainText("cut off");
      await expect(app.alert).toBeInViewport({ ratio: 1 });

      await page.reload();
      const last = page.getByTestId("hand-in").last();
      await last.getByRole("button").nth(7).scrollIntoViewIfNeeded();
      for (const part of [page.getByRole("columnheader", { name: "Rule" }), last.getByRole("rowheader"), last.getByText("holds")]) await expect(part).toBeInViewport();
      await expect(last).toContainText("unfinished");
    });
  });
}

test("a hidden embed is played and reset", async ({ app, page }) => {
  await app.open("#/toads?embed=1&answers=hidden&input=1");
  await app.cell(0).click();
  await expect(app.main).toContainText("1 move so far");
  await app.press("Reset");
  await expect(app.main).toContainText("0 moves so far");
  await expect(page.getByTestId("answer")).toHaveCount(0);
});

test("a worksheet asks the teacher's own question over the goal and a blank table", async ({ app, page }) => {
  await app.open("#/worksheet");
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("Toads and Frogs");
  await app.press("Add a random puzzle");
  await page.getByLabel("Question 1").fill("How many <i>jumps</i>?");
  await app.tick("Blank table");
  await page.reload();
  await page.emulateMedia({ media: "print" });
  const sheet = page.locator(".paper-sheet").first();
  await expect(sheet.getByText("How many <i>jumps</i>?")).toBeVisible();
  await expect(sheet.getByRole("img", { name: "Goal" })).toBeVisible();
  await expect(sheet.getByRole("rowheader")).toHaveCount(5);
  await expect(sheet.getByRole("textbox")).toHaveCount(0);
});
