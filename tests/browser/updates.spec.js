import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { buildNextRelease } from "./support/next-release.js";

const SOLUTION = "const canJump = (nums) => true;";

test.beforeEach(async ({ app, page }) => {
  await app.open("#/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

async function visit(app, route) {
  await app.page.goto("about:blank");
  await app.open(route);
}

async function judges(app) {
  await app.open("#/jump?view=code");
  await app.page.locator(".cm-editor").waitFor();
  await app.write(SOLUTION);
  await app.press("Run");
  await expect(app.page.getByTestId("ruling")).toHaveAttribute("data-ruling", "wrong");
}

/** The host gets the next release, and the open page's browser takes it on. */
async function release(app, info) {
  app.site.folder = buildNextRelease(info.outputPath());
  await app.page.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.getRegistration()).update();
    await changed;
  });
}

test("a new release brings its chapters and translations to a browser that has the old ones", async ({ app, page }, info) => {
  await visit(app, "#/learn");
  await visit(app, "#/notebook?lang=zh-Hant");
  await release(app, info);
  await visit(app, "#/notebook?lang=zh-Hant");
  await expect(page.locator("h1")).toContainText("新");
  await visit(app, "#/learn?lang=en");
  await expect(app.main).toContainText("A sentence of the next release.");
});

test("all that was opened before a release came opens offline with that release", async ({ app, page }, info) => {
  await visit(app, "#/learn");
  const title = await page.locator(".course h1").textContent();
  await judges(app);
  await app.box.fill("3 1 4");
  await release(app, info);
  app.site.stop();
  await page.reload();
  await expect(app.box).toHaveValue("[3,1,4]");
  await visit(app, "#/learn");
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");
  await expect(page.locator("h1")).toHaveText(title);
  await judges(app);
});

test("what the old page opens after a release came opens offline too", async ({ app, page }, info) => {
  await release(app, info);
  // The host has kept the old files beside the new.
  app.site.folder = "dist";
  await judges(app);
  app.site.stop();
  await visit(app, "#/");
  await expect(page.locator("body")).not.toHaveAttribute("data-release");
  await judges(app);
});

test("a host that answers an unknown address with its root page shows an untranslated chapter in English, offline too", async ({ app, altered, page }) => {
  altered.set("course/zh-Hant/index.md", () => readFileSync("dist/index.html"));
  await app.open("#/learn");
  const title = await page.locator(".course h1").textContent();
  for (const prepare of [() => {}, () => app.site.stop()]) {
    prepare();
    await visit(app, "#/learn?lang=zh-Hant");
    await expect(page.locator("h1")).toHaveText(title);
  }
});

test("GitHub Pages would serve every file as it is", () => {
  const names = readdirSync("dist", { recursive: true }).map((path) => path.split("/").at(-1));
  expect(names.filter((name) => /^[_.#]|~$/.test(name))).toEqual([".nojekyll"]);
});
