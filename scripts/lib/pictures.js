// Draws the README's picture from the real page, and the PNG icons from icon.svg.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "../../tests/browser/support/site.js";

const SOLUTION = `class Solution:
    def canCross(self, stones: List[int]) -> bool:
        dry, failed = set(stones), set()

        def cross(stone, last):
            if stone == stones[-1]:
                return True
            if stone in failed:
                return False
            for jump in (last - 1, last, last + 1):
                if jump > 0 and stone + jump in dry:
                    if cross(stone + jump, jump):
                        return True
            failed.add(stone)
            return False

        return cross(0, 0)`;

const site = await serve();
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ viewport: { width: 1366, height: 900 }, reducedMotion: "reduce" });
await page.goto(`${site.url}#/river?view=code`);
await page.getByRole("textbox", { name: "Your solution" }).click();
await page.keyboard.press("Control+A");
await page.keyboard.insertText(SOLUTION);
await page.keyboard.press("Control+Enter");
await page.getByTestId("ruling").waitFor({ timeout: 120_000 });
await page.getByRole("textbox", { name: "Your solution" }).blur();
await page.screenshot({ path: "docs/caught.png" });
for (const side of [192, 512]) {
  await page.setViewportSize({ width: side, height: side });
  await page.goto("about:blank");
  await page.setContent(`<body style="margin:0;display:grid">${readFileSync("static/icon.svg", "utf8")}`);
  await page.screenshot({ path: `static/icon-${side}.png`, omitBackground: true });
}
await browser.close();
site.stop();
