import { readdirSync, readFileSync } from "node:fs";
import { App, expect, test } from "./support/app.js";
import { serve } from "./support/site.js";

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Registers the service worker, and gives the state in which its installation ends. */
const install = (page) => page.evaluate(async () => {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const { installing } = registration;
  while (installing?.state === "installing") await new Promise((done) => installing.addEventListener("statechange", done));
  return installing?.state;
});

test("it works offline, worker and all", async ({ app, page }) => {
  await app.open("#/toads");
  await isControlled(page);
  await app.box.fill(">>>>>__<<<<<");
  app.site.stop();
  await page.reload();
  await app.shows("solvable", 45);
  await expect(app.alert).toHaveCount(0);
});

test("after one visit to the home page, all but runtimes, chapters and translations opens offline", async ({ app, page }) => {
  await app.open("#/");
  await isControlled(page);
  app.site.stop();
  const visit = async (route) => {
    await page.goto("about:blank");
    await app.open(route);
  };
  await visit("#/jump?view=lesson&algorithm=reach&code=python");
  await expect(page.getByTestId("listing")).toContainText("def canJump");
  await visit("#/investigate");
  await expect(app.button("Hand in")).toBeVisible();
  await visit("#/class");
  await expect(app.button("Add them")).toBeVisible();
  await visit("#/worksheet");
  await app.press("Add a random puzzle");
  await expect(app.button("Print")).toBeEnabled();
  // The editor was never fetched, so this is the plain box. A kit needs no runtime.
  await visit("#/jump?view=code");
  await app.editor.fill("class Solution {\n  public boolean canJump(int[] nums) { return true; }\n}");
  expect(String(await app.download("Run"))).toContain("class Judge");
  await expect(app.alert).toHaveCount(0);
});

for (const [fault, alter] of Object.entries({ missing: () => null, "half uploaded": (body) => body.subarray(0, body.length / 2) })) {
  test(`a release with any file ${fault} is not taken on`, async ({ app, altered, page }) => {
    const files = readdirSync("dist", { withFileTypes: true }).filter((entry) => entry.isFile()).map(({ name }) => name);
    for (const file of files.filter((file) => !/^service-worker|^\.|\.png$/.test(file))) {
      altered.clear();
      altered.set("blank.html", () => "<!doctype html>").set(file, alter);
      await page.goto(`${app.site.url}blank.html`);
      expect(await install(page), file).toBe("redundant");
      expect(await page.evaluate(() => caches.keys())).toEqual([]);
    }
    altered.clear();
    await app.open("#/");
    await isControlled(page);
  });
}

test("a host that redirects its folder to index.html works on every visit", async ({ page }) => {
  const site = await serve(undefined, { redirects: true });
  const app = new App(page, site);
  await app.open("#/toads");
  await isControlled(page);
  site.stop();
  for (const file of ["", "index.html"]) {
    await page.goto("about:blank");
    await app.open(`${site.url}${file}#/toads`);
    await app.shows("solvable", 15);
  }
});

test("a build that is served for development removes the offline copy, and leaves none", async ({ app, altered, page }) => {
  await app.open("#/");
  await isControlled(page);
  altered.set("service-worker.js", (script) => String(script).replace(/const FILES = .*/, "const FILES = {};"));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
  await expect.poll(() => page.evaluate(async () => [await caches.keys(), (await navigator.serviceWorker.getRegistrations()).length])).toEqual([[], 0]);
});

test("the manifest and its icons meet the rules for installing", async ({ app, context, page }) => {
  await app.open("#/");
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: "Pondhop", start_url: "./", scope: "./", display: "standalone" });
  const icons = manifest.icons.filter(({ type }) => type === "image/png");
  expect(icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512"]);
  for (const { src, sizes } of icons) expect(readFileSync(`dist/${src}`).readUInt32BE(16)).toBe(Number.parseInt(sizes, 10));
});
