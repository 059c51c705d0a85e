// Prints the browser figures of docs/performance.md for the build in dist/.
// `node benches/browser.js edits` runs one part, and `tasks=river,junk` some inputs of that part.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "../tests/browser/support/site.js";
import { anyProblem } from "./browser/any-problem.js";
import { crossings, edits, searches } from "./browser/edits.js";
import { faults } from "./browser/faults.js";
import { row } from "./browser/figures.js";
import { judge } from "./browser/judge.js";
import { passes } from "./browser/passes.js";
import { scrolling } from "./browser/scrolling.js";
import { solvers } from "./browser/solvers.js";
import { tasks } from "./browser/tasks.js";

const site = await serve();
const browser = await chromium.launch(chromiumOptions);

async function open(route, options) {
  const page = await browser.newPage(options);
  await page.goto(site.url + route);
  await page.waitForFunction(() => window.pondhop);
  return page;
}

function download() {
  const size = (files) => `${Math.round(files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000)} KB`;
  row("A first visit", size(readdirSync("dist").filter((file) => file.includes(".") && !file.startsWith("icon-"))));
  for (const file of readdirSync("dist/languages")) row(file, size([`languages/${file}`]));
  const parts = JSON.parse(readFileSync("dist/index.html", "utf8").match(/application\/json"?>(.*?)</)[1]);
  for (const [part, listed] of Object.entries(parts)) row(part, `${Math.round(listed.reduce((sum, [, , size]) => sum + size, 0) / 1000)} KB`);
}

console.log(`Chromium ${browser.version()}`);
const wanted = new Map(process.argv.slice(2).map((argument) => argument.split("=")));
for (const part of [solvers, edits, crossings, searches, scrolling, tasks, judge, passes, faults, anyProblem, download]) {
  if (wanted.size === 0 || wanted.has(part.name)) await part(open, wanted.get(part.name)?.split(","));
}
await browser.close();
site.stop();
