// Prints the browser figures of docs/performance.md for the build in dist/.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions, serve } from "../tests/browser/support/site.js";

let seed = 1;
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
const list = (length, most) => Array.from({ length }, () => 1 + random(most));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

/** Nine cells in ten are stones, and the end is out of reach, so that nothing can stop early. */
function river(count) {
  const stones = [0, 1, 2, 3];
  while (stones.length < count - 1) stones.push(stones.at(-1) + (random(10) ? 1 : 2));
  return JSON.stringify([...stones, 2 * stones.at(-1)]);
}

/** A run-up of 700 ever longer jumps, and then all stones: a wide river with many states. */
function sparseRiver(count) {
  return JSON.stringify(Array.from({ length: count }, (_, index) => (index < 700 ? (index * (index + 1)) / 2 : 244_650 + index)).toSpliced(1, 1));
}

function sensors(count) {
  const sensor1 = list(count, 100);
  return JSON.stringify({ sensor1, sensor2: [...sensor1.toSpliced(count / 2, 1), 0] });
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions);

async function open(route) {
  const page = await browser.newPage();
  await page.goto(site.url + route);
  await page.waitForFunction(() => window.pondhop);
  return page;
}

async function solvers() {
  const page = await open("#/none");
  await page.addScriptTag({ path: "benches/peers.js" });
  const races = [
    ["River, 2,000 stones", "river", "farthest", "setsOfJumps", river(2000)],
    ["River, 100,000 stones", "river", "farthest", "ringOfRows", river(100_000)],
    ["Jump Game, 1,000,000 values", "jump", "fewest", "countBands", JSON.stringify(list(1e6, 1000))],
    ["Subarray, 1,000,000 values", "subarray", "start", "bestRun", JSON.stringify({ nums: list(1e6, 1000), k: 100 })],
    ["Sensor, 2 × 1,000,000 values", "sensor", "answer", "bothShifts", sensors(1e6)],
  ];
  row("Work", "Pondhop", "Reading alone", "Peer", "Faster by");
  for (const [title, ...race] of races) {
    const rounds = await page.evaluate(([puzzle, field, peer, text]) => {
      const repeats = text.length < 1e5 ? 20 : 1;
      const time = (run) => {
        const start = performance.now();
        const results = Array.from({ length: repeats }, run);
        return { result: results[0], took: (performance.now() - start) / repeats };
      };
      // Another puzzle's name is refused only once all the values have been read.
      const unsolved = [puzzle === "river" ? "k = 1" : "end = 1", text].join("\n");
      const round = () => [time(() => window.pondhop.solve(puzzle, text)[field]), time(() => window.pondhop.solve(puzzle, unsolved)), time(() => window.peers[peer](text))];
      return Array.from({ length: 13 }, round).slice(2);
    }, race);
    if (rounds.some(([ours, , theirs]) => ours.result !== theirs.result)) throw new Error(`${title}: the peer disagrees`);
    const [ours, reading, theirs] = [0, 1, 2].map((side) => median(rounds.map((round) => round[side].took)));
    row(title, ms(ours), ms(reading), `${race[2]}, ${ms(theirs)}`, `${(theirs / ours).toFixed(1)}×`);
  }
  await page.close();
}

/** Makes `count` edits that each flip the answer, and gives the time to each one's painted answer. */
function timeEdits([cell, count]) {
  const answer = () => document.querySelector("[data-testid=answer][aria-busy=false]")?.textContent;
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  const edit = async (round) => {
    const [before, start] = [answer(), performance.now()];
    const key = round % 2 ? "ArrowDown" : "ArrowUp";
    document.querySelector(`[data-cell="${cell}"]`).dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    do {
      if (performance.now() - start > 10_000) throw new Error("The answer did not follow an edit.");
      await frame();
    } while (answer() === undefined || answer() === before);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  };
  return Array.from({ length: count }).reduce(async (times, _, round) => [...(await times), await edit(round)], []);
}

/** The wasm memory of the page and its workers. It never shrinks, so this is also the peak. */
async function memory(page) {
  const loader = await page.locator("link[rel=modulepreload]").evaluate((link) => link.href);
  const bytes = async (loader) => (await (await import(loader)).default()).memory.buffer.byteLength;
  const sizes = await Promise.all([page, ...page.workers()].map((thread) => thread.evaluate(bytes, loader)));
  return `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(0)} MB`;
}

async function edits() {
  const boards = [
    ["river", 1, [12, 2000, 100_000], (size) => `1 0 ${"1 ".repeat(size - 2)}`],
    ["river", 1, [100_000], sparseRiver, "sparse river"],
    ["jump", 0, [12, 100_000, 1e6], (size) => `0${",3".repeat(size - 1)}`],
    ["subarray", 0, [12, 100_000, 1e6], (size) => `[6${",7".repeat(size - 1)}], k = ${size / 2}`],
    ["sensor", 0, [12, 100_000, 1e6], (size) => `[1${",3".repeat(size - 1)}] [2${",3".repeat(size - 1)}]`],
  ];
  row("Puzzle", "Size", "Edit to painted answer", "Elements", "Wasm memory after 20 edits", "After 1,000");
  for (const [puzzle, cell, sizes, text, name = puzzle] of boards) {
    for (const size of sizes) {
      const page = await open(`#/${puzzle}`);
      await page.getByLabel("Open file").setInputFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer: Buffer.from(text(size)) });
      await page.waitForTimeout(1500);
      const times = await page.evaluate(timeEdits, [cell, 20]);
      const slower = Math.max(...[0, 1].map((direction) => median(times.filter((_, round) => round % 2 === direction))));
      const figures = [ms(slower), await page.locator("*").count(), await memory(page)];
      const isLong = size === sizes.at(-1) && name === puzzle;
      if (isLong) await page.evaluate(timeEdits, [cell, 980]);
      row(name, size.toLocaleString("en"), ...figures, isLong ? await memory(page) : "");
      await page.close();
    }
  }
}

function download() {
  const bytes = readdirSync("dist").reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  console.log(`The site is ${Math.round(bytes / 1000)} KB gzipped.`);
}

console.log(`Chromium ${browser.version()}`);
const wanted = process.argv.slice(2);
for (const part of [solvers, edits, download]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
await browser.close();
site.stop();
