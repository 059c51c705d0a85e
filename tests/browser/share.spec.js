import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, link, PUZZLES, test } from "./support/app.js";

const field = (page, name) => page.getByRole("textbox", { name });

test("Share copies a link to the view and step, and its QR code scans", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(link("jump", "2 3 1 1 0", "view=lesson&algorithm=window"));
  await app.press("Step forward");
  await app.press("Step forward");
  const sentence = await app.says.innerText();
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("The link is copied");
  const address = await page.evaluate(() => navigator.clipboard.readText());
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(address);
  await expect((await app.newTab(address)).says).toHaveText(sentence);
  await expect((await app.newTab(address.slice(0, -5))).alert).toContainText("cut off");
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeFocused();
});

test("a long puzzle is compressed, and one too long is offered as a file", async ({ app, browser, page }) => {
  await app.open("#/jump");
  await app.openFile("1,".repeat(3000));
  await expect(page).toHaveURL(/z=[\w-]{10,200}$/);
  const huge = JSON.stringify(Array.from({ length: 30_000 }, (_, index) => (index * index) % 99_991));
  await app.openFile(huge);
  await expect(page).toHaveURL(/kept=/);
  await app.press("Share");
  expect((await app.download("Save as a file")).toString().trim()).toBe(huge);
  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByRole("alert")).toContainText("too long for a link");
  await stranger.close();
});

test("Back and Forward go between pages, each with its latest edit", async ({ app, page }) => {
  await app.open(link("jump", "1 1"));
  for (let edits = 0; edits < 3; edits++) await app.cell(0).press("ArrowUp");
  await app.fromSiteMenu("Faulty sensor");
  await app.shows("sensor2", 2);
  await page.goBack();
  await expect(app.box).toHaveValue("[4,1]");
  await page.goForward();
  await app.shows("sensor2", 2);
});

for (const puzzle of PUZZLES) {
  test(`hidden answers leave no trace on the ${puzzle} page`, async ({ app, page }) => {
    await app.open(`#/${puzzle}?answers=hidden&view=why`);
    await expect(page).toHaveURL(/answers=hidden.*input=/);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      const said = await app.main.ariaSnapshot();
      expect(said).not.toMatch(/crossable|reachable|solvable|is faulty|winner|fewest is|out of reach| away|hint|why/i);
      await expect(page.locator(".arc, .dim, .band, [data-verdict]")).toHaveCount(0);
      // In a lesson, `best` is the algorithm's own variable, which starts as the first candidate.
      if ((await tab.textContent()) === "Algorithms") continue;
      expect(said).not.toMatch(/best/i);
      await expect(page.locator(".mark.best")).toHaveCount(0);
    }
    await app.press("Show answer");
    await expect(app.answer).toHaveAttribute("data-value", /\d/);
  });
}

test("the embed snippet shows just the board and the player", async ({ app, altered, page }) => {
  await app.open(link("river", "0 1 3"));
  await app.press("Share");
  const snippet = await field(page, "Embed").inputValue();
  altered.set("lesson.html", () => `<!doctype html><link rel="icon" href="data:,"><h1>A lesson</h1>${snippet}`);
  await app.open(`${app.site.url}lesson.html`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("slider", { name: "Step" }).press("End");
  await frame.getByRole("button", { name: "Step back" }).click();
  await expect(frame.getByTestId("frog")).toHaveAttribute("data-at", "1");
  await expect(frame.locator("nav, textarea, [role=tab]")).toHaveCount(0);
});

test("pictures are exported standalone, and a typed name stays text everywhere", async ({ app, page }) => {
  const name = '=1+1,"<script>"';
  await app.open(link("river", "0 1 3"));
  await app.choose("More", "Export");
  await field(page, "Title").fill(name);
  const svg = (await app.download("Save board as SVG")).toString();
  const parsed = await page.evaluate((svg) => {
    const file = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [file.querySelector(".title").textContent, file.querySelectorAll("script, parsererror").length, file.querySelectorAll(".arc:not(.sample *)").length];
  }, svg);
  expect(parsed).toEqual([name, 0, 2]);
  expect(svg).toMatch(/>(jumps made|the route ahead)</);
  expect(svg).not.toMatch(/<style|currentcolor|var\(/i);
  const { data, width, height } = PNG.sync.read(await app.download("Save board as PNG"));
  const water = await page.locator(".water").evaluate((shape) => getComputedStyle(shape).fill);
  const downTheMiddle = Array.from({ length: height }, (_, row) => 4 * (width * row + width / 2));
  expect(downTheMiddle.map((pixel) => `rgb(${[...data.subarray(pixel, pixel + 3)].join(", ")})`)).toContain(water);
  expect((await app.download("Save moves as CSV")).toString()).toBe(`\ufeff"'=1+1,""<script>"""\r\nmove,from,to,length\r\n1,0,1,1\r\n2,1,3,2\r\n`);
  expect((await app.download("Save moves as text")).toString()).toContain(name);
});

test("Compare exports both sides, and a long title stays inside the picture", async ({ app, page }) => {
  await app.open(link("jump", "2 2 0 0", "view=compare&algorithm=window&rival=farthest&step=99"));
  const sentences = await app.says.allInnerTexts();
  await app.choose("More", "Export");
  await field(page, "Title").fill("WHAT A WIDE TITLE ".repeat(9));
  await page.setContent(String(await app.download("Save board as SVG")));
  const captions = page.locator(".caption");
  for (const text of ["Window greedy", "Always jump as far", ...sentences]) expect((await captions.allTextContents()).join(" ")).toContain(text);
  await expect(page.getByTestId("frog")).toHaveCount(2);
  expect(await captions.evaluateAll((lines) => Math.max(...lines.map((line) => line.getBBox().x + line.getBBox().width)))).toBeLessThan(640);
});

test("the tree, the solution picture and a lesson's steps are exported", async ({ app }) => {
  for (const [view, button, content] of [
    ["view=tree&options=a&step=99", "Save search tree as SVG", /data-move="R from 3 to 2" data-state="taken"/],
    ["view=patterns", "Save solution as SVG", /class="zigzag"/],
    ["view=lesson&algorithm=method", "Save steps as CSV", /\r\n8,"The frogs' turn/],
  ]) {
    await app.open(link("toads", "2+2", view));
    await expect(app.page.getByRole("dialog")).toHaveCount(0);
    await app.choose("More", "Export");
    expect((await app.download(button)).toString()).toMatch(content);
  }
});

test("a worksheet prints its answer key on a page of its own", async ({ app, page }) => {
  await app.open("#/worksheet");
  await app.choose("Add an example", "A gap too wide");
  await page.getByLabel("Puzzle", { exact: true }).selectOption("Largest subarray");
  await app.press("Add a random puzzle");
  const [questions, key] = await page.locator(".paper-sheet").all();
  await expect(questions).toContainText(/2\. Largest subarray · k = \d/);
  await expect(questions).not.toContainText("Stuck");
  await expect(key).toContainText("Stuck: the frog gets no farther than 4");
  expect((await page.pdf()).toString("latin1")).toMatch(/\/Count 2\b/);
});
