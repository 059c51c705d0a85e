import { writeFileSync } from "node:fs";
import { expect, link, PUZZLES, test } from "./support/app.js";

const LARGEST = {
  river: "1 ".repeat(100_000),
  jump: "3,".repeat(1e6),
  subarray: `[${"7,".repeat(1e6)}], k = 500000`,
  sensor: `[${"1,2,".repeat(5e5)}] [${"2,1,".repeat(5e5)}]`,
  toads: "1000+1000",
};
/** Searching it uses up the whole budget, which takes seconds. */
const SLOW_BOARD = `${">_".repeat(30)}${"<_".repeat(30)} jump-own-kind`;

for (const puzzle of PUZZLES) {
  test(`every tab of the largest ${puzzle} draws only what is in view`, async ({ app, page }) => {
    await app.open(`#/${puzzle}`);
    await app.openFile(LARGEST[puzzle]);
    await expect(page.getByRole("slider", { name: "Overview" })).toBeAttached();
    await expect(app.answer).toHaveAttribute("aria-busy", "false");
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-selected", "true");
      if (await app.step.isVisible()) await app.step.press("End");
      await expect(page.locator(".working")).toHaveCount(0, { timeout: 60_000 });
      expect(await app.elements()).toBeLessThan(5000);
    }
  });
}

test("a million values are reached by Go to, the overview and the wheel, and reopen", async ({ app, page }) => {
  await app.open("#/jump");
  await app.openFile(LARGEST.jump);
  await expect(app.box).toHaveAttribute("placeholder", /^1,000,000 values/);
  await app.enter("Go to", 654_321);
  await expect(app.cell(654_321)).toBeFocused();
  await expect(app.cell(654_321)).toBeInViewport();
  await page.getByRole("slider", { name: "Overview" }).press("End");
  await expect(app.cell(999_999)).toBeInViewport();
  await app.cell(999_999).hover();
  await page.mouse.wheel(-9_000_000, 0);
  await app.cell(0).fill("999999");
  await app.shows("reachable", 1);
  await app.isKept("jump", "[999999,3");
  await expect(page).toHaveURL(/kept=/);
  await page.reload();
  await app.shows("reachable", 1);
});

test("a quadratic table is scrubbed and zoomed out, and a longer lesson offers a piece", async ({ app, page }) => {
  await app.open("#/river?view=lesson");
  await app.openFile("1 ".repeat(9000));
  await expect(app.says).toContainText("too long to run");
  await app.press("Run it on a piece of 2,000 stones");
  await app.step.press("End");
  await expect(app.main).toContainText("1,999,000 of 1,999,000");
  await expect(page.locator('[data-entry-row="1998"][data-entry-column="1999"]')).toHaveText("✓");
  await app.press("Zoom out");
  await page.getByRole("img", { name: "The whole table" }).click({ position: { x: 0, y: 0 } });
  await expect.poll(async () => Number(await page.locator("[data-entry-row]").first().getAttribute("data-entry-row"))).toBeLessThan(20);
});

test("a million moves are exported whole", async ({ app }) => {
  await app.open(link("toads", LARGEST.toads));
  await app.choose("More", "Export");
  const lines = String(await app.download("Save moves as CSV")).split("\r\n");
  expect([lines.length, lines[2], lines.at(-2)]).toEqual([1_002_003, "1,999,1000,1", "1002000,1000,1001,1"]);
});

test("text past the limit is refused, and the puzzle stays", async ({ app, page }, info) => {
  await app.open(link("jump", "1 0"));
  writeFileSync(info.outputPath("huge.txt"), Buffer.alloc(33 << 20, "1,"));
  await page.getByLabel("Open file").setInputFiles(info.outputPath("huge.txt"));
  await expect(app.alert).toContainText("32 MiB");
  await app.shows("reachable", 1);
});

test.describe("the worker", () => {
  test.use({ serviceWorkers: "block" });
  const before = (code) => (script) => `${code}\n${script}`;
  /** Has the worker take tasks and never answer them, so that no test races a real search. */
  const stalls = before("const post = postMessage; self.postMessage = (message) => message instanceof Uint8Array || post(message);");

  /** Progress is reported only once a job has been slow, which this makes it seem on any machine. */
  const ages = before("let time = 0; Date.now = () => (time += 1000);");

  test("shows progress, is cancelled, and is replaced by the next edit", async ({ app, altered, page }) => {
    altered.set("worker.js", (script) => ages(stalls(script)));
    await app.open(link("toads", "2+2"));
    await app.box.fill(SLOW_BOARD);
    await expect(app.answer).toHaveAttribute("aria-busy", "true");
    await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]\d?$/);
    await app.press("Cancel");
    await expect(app.answer).toHaveText("Not solved.");
    await expect(app.answer).toHaveAttribute("data-verdict", "");
    await expect.poll(() => page.workers().length).toBe(0);
    await app.press("Try again");
    await expect.poll(() => page.workers().length).toBe(1);
    await expect(page.getByRole("progressbar")).toBeVisible();
    altered.clear();
    await app.box.fill(">>>>>__<<<<<");
    await app.shows("solvable", 45);
  });

  test("reads a long text while the answer is out of date, and a reload meanwhile keeps the text", async ({ app, altered, page }) => {
    altered.set("worker.js", stalls);
    await app.open(link("jump", "0 0"));
    await app.openFile(`1${",1".repeat(200_000)}`);
    await expect.poll(() => page.workers().length).toBe(1);
    await expect(app.answer).toHaveAttribute("aria-busy", "true");
    await app.cell(0).press("ArrowUp");
    await expect(app.box).toHaveValue("[1,0]");
    await page.reload();
    await app.shows("reachable", 200_000);
  });

  test("takes the focus off a cell when a text arrives, so that the rest of a number does not go into it", async ({ app, page }) => {
    await app.open(link("jump", "1 0"));
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      const released = new Promise((release) => (window.release = release));
      Worker.prototype.postMessage = function (...message) {
        released.then(() => post.apply(this, message));
      };
    });
    await app.openFile("1,".repeat(200_000));
    await expect(page.getByText("Reading the text…")).toBeVisible();
    await app.cell(1).click();
    await page.keyboard.type("12");
    await page.evaluate(() => window.release());
    await app.shows("reachable", 199_999);
    await page.keyboard.type("3");
    await expect(page.getByRole("tabpanel")).toBeFocused();
    await app.shows("reachable", 199_999);
  });

  test("has one Cancel for both sides of Compare", async ({ app, altered, page }) => {
    altered.set("worker.js", stalls);
    await app.open(link("river", "1 ".repeat(2800), "view=compare&rival=table"));
    await expect.poll(() => page.workers().length).toBe(2);
    await app.press("Cancel");
    await expect.poll(() => page.workers().length).toBe(0);
    await app.press("Try again");
    await expect.poll(() => page.workers().length).toBe(2);
  });

  test("leaves the puzzle as it was if reading is cancelled", async ({ app, altered }) => {
    altered.set("worker.js", stalls);
    await app.open(link("jump", "1 0"));
    await app.openFile("1,".repeat(200_000));
    await app.press("Cancel");
    await app.shows("reachable", 1);
    altered.clear();
    await app.press("Try again");
    await app.shows("reachable", 199_999);
  });

  test("gives no verdict past its budget", async ({ app }) => {
    await app.open(link("toads", SLOW_BOARD));
    await expect(app.answer).toContainText("outgrew its budget", { timeout: 60_000 });
    await app.shows("unknown");
  });

  test("is done without if it cannot start", async ({ app, altered }) => {
    altered.set("worker.js", () => null);
    await app.open(link("toads", ">>>>>__<<<<<"));
    await app.shows("solvable", 45);
    await expect(app.alert).toContainText("could not start");
  });

  test("is started again if it fails, and the puzzle is kept if it fails twice", async ({ app, altered }) => {
    altered.set("worker.js", before("const post = postMessage; self.postMessage = (message) => post(message instanceof Uint8Array ? null : message);"));
    await app.open(link("toads", ">>>>>__<<<<<"));
    await expect(app.alert).toContainText("failed twice");
    altered.clear();
    await app.press("Try again");
    await app.shows("solvable", 45);
  });
});
