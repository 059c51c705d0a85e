// Prints the browser figures of docs/performance.md for the build in dist/.
// `node benches/browser.js edits` runs one part, and `tasks=river,junk` some inputs of that part.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "../tests/browser/support/site.js";
import { edits, searches } from "./browser/edits.js";
import { scrolling } from "./browser/scrolling.js";
import { solvers } from "./browser/solvers.js";
import { tasks } from "./browser/tasks.js";

const site = await serve();
const browser = await chromium.launch(chromiumOptions);

async function open(route) {
  const page = await browser.newPage();
  await page.goto(site.url + route);
  await page.waitForFunction(() => window.pondhop);
  return page;
}

function download() {
  const bytes = readdirSync("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  console.log(`The site is ${Math.round(bytes / 1000)} KB gzipped.`);
}

console.log(`Chromium ${browser.version()}`);
const wanted = new Map(process.argv.slice(2).map((argument) => argument.split("=")));
for (const part of [solvers, edits, searches, scrolling, tasks, download]) {
  if (wanted.size === 0 || wanted.has(part.name)) await part(open, wanted.get(part.name)?.split(","));
}
await browser.close();
site.stop();
