import { readFileSync } from "node:fs";
import { expect, link, test } from "./support/app.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const entry = (app, text) => app.page.getByRole("listitem").filter({ hasText: text });

async function save(app, name) {
  await app.press("Save");
  await app.page.getByRole("textbox", { name: "Name" }).fill(name);
  await app.press("Save to the notebook");
  await expect(app.page.getByRole("dialog")).toContainText("is in your notebook");
}

test("a page reopens on its last puzzle, and a link or an example destroys no work", async ({ app }) => {
  await app.open("#/jump");
  await app.box.fill("8 8 8");
  await app.isKept("jump", "[8,8,8]");
  await expect((await app.newTab("#/jump")).box).toHaveValue("[8,8,8]");
  const linked = await app.newTab(link("jump", "1 2"));
  await app.isKept("jump", "[1,2]");
  await linked.press("Undo");
  await app.isKept("jump", "[8,8,8]");
  await expect(linked.box).toHaveValue("[8,8,8]");
  await app.box.fill("9 9");
  await app.choose("Examples", "Already there");
  await app.isKept("jump", "[0]");
  const notebook = await app.newTab("#/notebook");
  await entry(notebook, "[9,9]").getByRole("button", { name: "Open" }).click();
  await expect(notebook.box).toHaveValue("[9,9]");
});

test("two tabs save side by side, and entries are renamed, deleted and brought back", async ({ app, page }) => {
  await app.open(link("river", "0 1"));
  const other = await app.newTab(link("river", "0 1 2"));
  await save(app, "<b>First</b>");
  await save(other, "Second");
  await app.open("#/notebook");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Second", "<b>First</b>"]);
  await entry(app, "Second").getByRole("button", { name: "Rename" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Third");
  await app.press("Save");
  await entry(app, "Third").getByRole("button", { name: "Delete" }).click();
  await expect(entry(app, "Third")).toHaveCount(0);
  await app.press("Undo delete");
  await entry(app, "Third").getByRole("button", { name: "Open" }).click();
  await expect(page.locator("h1")).toContainText("Third");
  await expect(app.box).toHaveValue("[0,1,2]");
});

test("a version 1 notebook is imported once and exported whole, and a newer one is refused", async ({ app }) => {
  const file = fixture("notebook-v1.json");
  await app.open("#/notebook");
  await app.openFile(file, "Import notebook");
  await expect(app.main).toContainText("Imported 5 puzzles");
  await app.openFile(file, "Import notebook");
  await expect(app.main).toContainText("Imported 0 puzzles");
  const exported = JSON.parse(await app.download("Export notebook"));
  expect({ ...exported, puzzles: exported.puzzles.toReversed() }).toEqual(JSON.parse(file));
  await app.openFile('{"version": 2}', "Import notebook");
  await expect(app.alert).toContainText("newer version");
});

test("a version 1 record opens", async ({ app }) => {
  await app.open("#/");
  await app.record("last/jump", fixture("record-v1.json"));
  await app.open("#/jump");
  await expect(app.box).toHaveValue("[2,0,1]");
});

for (const [fault, record, version, message] of [
  ["damaged", '{"version":1,"entry":', 1, "damaged"],
  ["of another type", { some: "object" }, 1, "damaged"],
  ["from a newer version", '{"version":2,"all":"new"}', 1, "newer version"],
  ["in a newer database", "anything", 2, "newer version"],
]) {
  test(`a record that is ${fault} is reported and never written over`, async ({ app, page }) => {
    await app.open("#/");
    await app.record("last/jump", record, version);
    await app.open("#/jump");
    await expect(app.alert).toContainText(message);
    await app.box.fill("5 0");
    await app.shows("reachable", 1);
    await app.box.fill("6 0");
    await expect(page).toHaveURL(/6,0/);
    expect(await app.record("last/jump", undefined, version)).toEqual(record);
  });
}

for (const [fault, sabotage] of Object.entries({
  blocked: () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("No room", "QuotaExceededError"); };
  },
})) {
  test(`storage that is ${fault} is reported, and the app works on`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open("#/jump");
    await app.box.fill("5 0");
    await app.shows("reachable", 1);
    await expect(app.alert).toContainText(fault);
    await page.getByRole("button", { name: /^Theme/ }).click();
    await app.press("Save");
    await app.press("Save to the notebook");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(fault);
  });
}

test("the address catches up after the browser has refused to change it", async ({ app, page }) => {
  await app.open(link("jump", "1 0"));
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("Too often", "SecurityError");
    };
  });
  await app.box.fill("7 0");
  await expect(page).toHaveURL(/7,0/);
});

test("it works offline, worker and all, and a new release takes over with the puzzle intact", async ({ app, altered, page }) => {
  const controlled = () => page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.open("#/toads");
  await controlled();
  await app.box.fill(">>>>>__<<<<<");
  await app.isKept("toads", ">>>>>__<<<<<");
  altered.set("service-worker.js", (script) => String(script).replace('BUILD = "', 'BUILD = "next'));
  altered.set("index.html", (html) => String(html).replace("<body>", '<body data-release="next">'));
  await page.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.getRegistration()).update();
    await changed;
  });
  app.site.stop();
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");
  await app.shows("solvable", 45);
  await expect(app.alert).toHaveCount(0);
});

test("a release with a file missing is not taken on", async ({ app, altered, page }) => {
  altered.set("icon-512.png", () => null);
  await app.open("#/");
  const controller = await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    while (installing?.state === "installing") await new Promise((done) => installing.addEventListener("statechange", done));
    return navigator.serviceWorker.controller;
  });
  expect(controller).toBeNull();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
});

test("the manifest and its icons meet the rules for installing", async ({ app, context, page }) => {
  await app.open("#/");
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")]).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons.filter(({ type }) => type === "image/png")) expect(readFileSync(`dist/${src}`).readUInt32BE(16)).toBe(Number.parseInt(sizes, 10));
});
