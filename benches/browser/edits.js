// From an edit to its painted answer, and the memory that edits take.
import { median, ms, row } from "./figures.js";
import { sparseRiver, wideRiver } from "./inputs.js";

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
