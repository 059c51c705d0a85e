// From an edit to its painted answer, and the memory that edits take.
import { median, ms, row } from "./figures.js";
import { sparseRiver, wideRiver } from "./inputs.js";

/** Makes `count` edits that each flip the answer, and gives the time to each one's painted answer. */
function timeEdits([target, count]) {
  const answer = () => document.querySelector("[data-testid=answer][aria-busy=false]")?.textContent;
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  const edit = async (round) => {
    const [before, start] = [answer(), performance.now()];
    const key = round % 2 ? "ArrowDown" : "ArrowUp";
    document.querySelector(target).dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    do {
      if (performance.now() - start > 10_000) throw new Error("The answer did not follow an edit.");
      await frame();
    } while (answer() === undefined || answer() === before);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  };
  return Array.from({ length: count }).reduce(async (times, _, round) => [...(await times), await edit(round)], []);
}

const slowerWay = (times) => Math.max(...[0, 1].map((direction) => median(times.filter((_, round) => round % 2 === direction))));

/** The wasm memory of the page and its workers. It never shrinks, so this is also the peak. */
async function memory(page) {
  const loader = await page.locator("link[rel=modulepreload]").evaluate((link) => link.href);
  const bytes = async (loader) => (await (await import(loader)).default()).memory.buffer.byteLength;
  const sizes = await Promise.all([page, ...page.workers()].map((thread) => thread.evaluate(bytes, loader)));
  return `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(0)} MB`;
}

export async function searches(open) {
  const input = encodeURIComponent(">_".repeat(1000));
  row("Toads, `>_` 1,000 times", "Wasm memory");
  for (const view of ["answer", "why", "tree", "tree&options=ar"]) {
    const page = await open(`#/toads?view=${view}&input=${input}`);
    await page.locator("[data-testid=answer][aria-busy=false]").waitFor();
    await page.locator(".working").first().waitFor({ state: "detached" });
    row(view, await memory(page));
    await page.close();
  }
}

const scattered = (length, most) => Array.from({ length }, (_, index) => 1 + ((index * 7919) % most));
/** Each at its largest: the cell to edit, or null for the line's end, and a text in which that changes the answer. */
const CROSSINGS = {
  stairs: [null, "n = 44"],
  "stairs-cost": [0, `[0,999,${scattered(998, 999)}]`],
  robber: [0, `[399,0,${scattered(98, 400)}]`],
  heights: [0, `[${scattered(100_000, 10_000)}]\n100`],
  coins: [null, `[${scattered(12, 300)}]\n9999`],
  "jump-or-stuck": [0, `[0,${scattered(99_999, 3)}]`],
  "there-and-back": [2, `[0,500,${Array.from({ length: 99_998 }, (_, index) => 9999 + 3 * index)}]`],
  "jump-3": [0, `[0,${"1,".repeat(49_998)}0]\n0`],
  "jump-7": [1, `"${"0".repeat(100_000)}"\n1\n1`],
  "jump-4": [0, `[0,${scattered(49_999, 20_000)}]`],
  "jump-6": [0, `[${scattered(100_000, 20_000).map((value) => value - 10_000)}]\n1000`],
  "jump-5": [0, `[999,${Array.from({ length: 999 }, (_, index) => 999 - index)}]\n1000`],
};

export async function crossings(open) {
  row("Crossing, at its largest", "Edit to painted answer");
  for (const [id, [cell, text]] of Object.entries(CROSSINGS)) {
    const page = await open(`#/problem/${id}`);
    await page.getByLabel("Open file").setInputFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.waitForTimeout(1500);
    await page.locator(".scroller").evaluate((board, left) => board.scrollTo(left, 0), cell === null ? 1e7 : 0);
    const target = cell === null ? ".handle" : `[data-cell="${cell}"]`;
    row(id, ms(slowerWay(await page.evaluate(timeEdits, [target, 20]))));
    await page.close();
  }
}

export async function edits(open) {
  const boards = [
    ["river", 1, [12, 2000, 100_000], (size) => `1 0 ${"1 ".repeat(size - 2)}`],
    ["river", 1, [100_000], sparseRiver, "sparse river"],
    ["river", 1, [1_990_000, 2_010_000], wideRiver, "river of this width"],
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
      const target = `[data-cell="${cell}"]`;
      const figures = [ms(slowerWay(await page.evaluate(timeEdits, [target, 20]))), await page.locator("*").count(), await memory(page)];
      const isLong = size === sizes.at(-1) && name === puzzle;
      if (isLong) await page.evaluate(timeEdits, [target, 980]);
      row(name, size.toLocaleString("en"), ...figures, isLong ? await memory(page) : "");
      await page.close();
    }
  }
}
