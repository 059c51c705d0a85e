// The longest task on the page's thread, for each thing that can be done with the largest inputs.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App } from "../../tests/browser/support/app.js";
import { row } from "./figures.js";
import { list, sensors } from "./inputs.js";

/** Browsers report no shorter task. */
const SHORTEST_REPORTED = 50;
/** Autosave writes half a second after the last change. */
const QUIET_MILLIS = 650;

const wide = () => list(1e6, 1e9).map((value) => 1e14 + value);

const EVERYTHING = [read, keep, tabs, lessons, random, notebook];
const KEEPING = [read, keep, notebook];

/** Each has its page, its text, what is done with it, and the size that Random is asked for. */
const INPUTS = {
  river: ["river", () => "1 ".repeat(100_000), EVERYTHING, 100_000],
  jump: ["jump", () => "1,".repeat(1e6), EVERYTHING, 1e6],
  subarray: ["subarray", () => JSON.stringify({ nums: list(1e6, 1e9), k: 500_000 }), EVERYTHING, 1e6],
  sensor: ["sensor", () => sensors(1e6), EVERYTHING, 1e6],
  toads: ["toads", () => "1000+1000", EVERYTHING, 40],
  // Its lessons all but use up their budget.
  lesson: ["river", () => "1 ".repeat(2800), [read, lessons]],
  // It fits on a worksheet, and its search is long.
  search: ["toads", () => `${">_".repeat(9)}${"<_".repeat(9)} jump-own-kind`, [read, save, notebook, randomExercise], 30],
  tree: ["toads", () => ">_".repeat(1000), [read, tree]],
  deepTree: ["toads", () => "20+20", [read, tree]],
  column: ["jump", () => list(1e6, 1000).join("\r\n"), KEEPING],
  cases: ["jump", () => Array.from({ length: 1000 }, () => `Input: nums = [${list(1000, 1000)}]`).join("\n"), KEEPING],
  // These two are of about 30 MB.
  junk: ["jump", () => "lorem 1.5 (ipsum) x=y; ".repeat(1.3e6), KEEPING],
  widest: ["sensor", () => JSON.stringify({ sensor1: wide(), sensor2: wide() }), KEEPING],
};

function watchTasks() {
  window.taskLengths = [];
  const note = (tasks) => {
    window.taskLengths.push(...tasks.getEntries().map((task) => task.duration));
    window.busyAt = performance.now();
  };
  new PerformanceObserver(note).observe({ type: "longtask" });
}

async function settle(page) {
  const isQuiet = (millis) => {
    if (!window.busyAt || !document.querySelector("h1") || document.querySelector(".working")) window.busyAt = performance.now();
    return performance.now() - window.busyAt > millis;
  };
  await page.evaluate(() => (window.busyAt = 0));
  await page.waitForFunction(isQuiet, QUIET_MILLIS, { polling: 50, timeout: 120_000 });
}

/** The longest task from the start of `deed` until all that follows from it is over. */
async function longestTask(page, deed) {
  await page.evaluate(() => (window.taskLengths = []));
  await deed();
  await settle(page);
  return page.evaluate(() => Math.max(0, ...window.taskLengths));
}

const edit = (app) => app.page.locator("[data-cell]").nth(1).press("Delete");

async function read(app, measure, { text, path }) {
  await measure("Open a file, and autosave it", async () => {
    await app.page.getByLabel("Open file").setInputFiles(path);
    await app.page.locator("[aria-label=Undo]:not([aria-disabled]), [role=alert]").first().waitFor();
  });
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.choose("Examples", await app.page.locator("details", { hasText: "Examples" }).locator("button").first().textContent());
  await app.box.selectText();
  await settle(app.page);
  await measure("Paste, and autosave it", () => app.keys("Control+v"));
  await measure("Reload", () => app.page.reload());
}

async function keep(app, measure) {
  const inDialog = (opener, deed) => async () => {
    await (opener === "Share" ? app.press(opener) : app.choose("More", opener));
    await deed?.();
    await app.keys("Escape");
  };
  await measure("Edit, and autosave it", () => edit(app));
  await measure("Undo", () => app.press("Undo"));
  await measure("Share", inDialog("Share"));
  await measure("Save as a file", inDialog("Save", () => app.download("Save as a file")));
  await save(app, measure);
}

function save(app, measure) {
  return measure("Save to the notebook", () => app.save("Large"));
}

async function exportAll(app, measure) {
  await app.choose("More", "Export");
  for (const name of await app.page.getByRole("dialog").getByRole("button", { name: /^Save/ }).allTextContents()) {
    await measure(name.replace(/ as (text|CSV)/, " as text or CSV").replace(/ as (SVG|PNG)/, " as SVG or PNG"), () => app.download(name));
  }
  await app.keys("Escape");
}

async function lessons(app, measure) {
  await measure("Algorithms: open, or choose an algorithm", () => app.tab("Algorithms"));
  const chooser = app.page.getByLabel("Algorithm", { exact: true });
  for (let index = (await chooser.locator("option").count()) - 1; index >= 0; index--) {
    await measure("Algorithms: open, or choose an algorithm", () => chooser.selectOption({ index }));
    if (await app.step.isVisible()) await measure("Algorithms: seek", () => app.step.press("End").then(() => app.keys("ArrowLeft")));
  }
  await measure("Algorithms: edit", () => edit(app).then(() => app.press("Undo")));
  await measure("Compare: open", () => app.press("Compare"));
  if (await app.step.isVisible()) await measure("Compare: seek", () => app.step.press("End"));
  await app.tab("Algorithms");
  await settle(app.page);
  const piece = app.page.getByRole("button", { name: /^Run it on a piece/ });
  const isCut = await piece.isVisible();
  if (isCut) await measure("Algorithms: run a piece, and seek", () => piece.click().then(() => settle(app.page)).then(() => app.step.press("End")));
  await exportAll(app, measure);
  if (isCut) await app.press("Undo");
  await app.tab("Answer");
}

async function tabs(app, measure) {
  const has = (name) => app.page.getByRole("tab", { name }).isVisible();
  await measure("Answer: seek", () => app.step.press("End"));
  await exportAll(app, measure);
  if (await has("Play it")) {
    await measure("Play it, with a hint", () => app.tab("Play it").then(() => app.press("Hint")));
    await measure("Play it: solve from here, and autosave it", () => app.press("Solve from here"));
    await measure("Play it: reload the solved game", () => app.page.reload());
    await app.press("Restart");
  }
  await measure("Why", () => app.tab("Why"));
  await measure("Why: ask about a cell", () => app.page.locator("[data-cell]").nth(3).click());
  if (await has("Patterns")) {
    await measure("Patterns: open, and seek", () => app.tab("Patterns").then(() => app.step.press("End")));
    await exportAll(app, measure);
  }
}

async function tree(app, measure) {
  await measure("Search tree: open", () => app.tab("Search tree"));
  for (const name of ["Find all solutions", "Remember positions", "Fold dead branches"]) {
    await measure("Search tree: a switch", () => app.tick(name));
    await measure("Search tree: seek, and fit", () => app.step.press("End").then(() => app.press("Fit")));
  }
  await exportAll(app, measure);
}

async function random(app, measure, { size }) {
  await app.choose("More", "Random");
  await app.page.getByRole("spinbutton", { name: /^Size/ }).fill(String(size));
  await app.keys("Tab");
  await measure("Random: test cases", () => app.download("Download test cases"));
  await measure("Random: make the puzzle", () => app.press("Make the puzzle"));
}

async function notebook(app, measure, { path }) {
  const go = (hash) => app.page.evaluate((hash) => (location.hash = hash), hash);
  await measure("Notebook: list", () => go("#/notebook"));
  await measure("Notebook: export", async () => writeFileSync(path, await app.download("Export notebook")));
  await measure("Notebook: import", () => app.page.getByLabel("Import notebook").setInputFiles(path));
  await measure("Notebook: open a puzzle", () => app.entry("Large").first().getByRole("button", { name: "Open" }).click());
  await measure("Worksheet: add from the notebook", () => go("#/worksheet").then(() => app.choose("Add from the notebook", "Large")));
}

async function randomExercise(app, measure, { size }) {
  await app.page.getByLabel("Puzzle", { exact: true }).selectOption({ label: "Toads and Frogs" });
  await app.enter("Size in pads", size);
  await measure("Worksheet: add a random puzzle", () => app.press("Add a random puzzle"));
}

export async function tasks(open, names = Object.keys(INPUTS)) {
  const folder = mkdtempSync(join(tmpdir(), "pondhop-"));
  const longest = new Map();
  for (const name of names) {
    const [puzzle, write, scenes, size] = INPUTS[name];
    const input = { text: write(), path: join(folder, name), size };
    writeFileSync(input.path, input.text);
    const page = await open(`#/${puzzle}`);
    page.on("dialog", (dialog) => dialog.accept());
    await page.addInitScript(watchTasks);
    await page.reload();
    const app = new App(page);
    const measure = async (title, deed) => {
      const figures = longest.get(title) ?? {};
      longest.set(title, { ...figures, [name]: Math.max(figures[name] ?? 0, await longestTask(page, deed)) });
    };
    for (const scene of scenes) await scene(app, measure, input);
    await page.close();
  }
  rmSync(folder, { recursive: true });
  const shown = (length) => (length === undefined ? "" : length ? length.toFixed(0) : `<${SHORTEST_REPORTED}`);
  row("Longest task, in ms", ...names);
  row("---", ...names.map(() => "---"));
  for (const [title, figures] of longest) row(title, ...names.map((name) => shown(figures[name])));
}
