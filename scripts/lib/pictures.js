// Draws the README's picture from the real page, and the PNG icons from icon.svg.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "../../tests/browser/support/site.js";

const site = await serve();
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, reducedMotion: "reduce" });
await page.goto(`${site.url}#/jump?view=lesson&algorithm=table&step=11`);
await page.getByTestId("frog").waitFor();
await page.screenshot({ path: "docs/lesson.png" });
for (const side of [192, 512]) {
  await page.setViewportSize({ width: side, height: side });
  await page.goto("about:blank");
  await page.setContent(`<body style="margin:0;display:grid">${readFileSync("static/icon.svg", "utf8")}`);
  await page.screenshot({ path: `static/icon-${side}.png`, omitBackground: true });
}
await browser.close();
site.stop();
