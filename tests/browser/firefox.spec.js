// The main path in a stock Firefox. Playwright drives only its own build, so Puppeteer drives this.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { link, serve } from "./support/site.js";

test("the main path works in Firefox", async () => {
  const site = await serve();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: { width: 1280, height: 800 } });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const shows = (verdict, value = "") => page.waitForSelector(`[data-testid=answer][aria-busy=false][data-verdict=${verdict}][data-value="${value}"]`);
    const press = (label) => page.click(`button[aria-label="${label}"]`);
    const go = (route) => page.evaluate((route) => (location.hash = route), route);
    const paste = (text, times) => page.$eval("textarea", (box, text, times) => {
      box.value = text.repeat(times);
      box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }, text, times);

    await page.goto(site.url + link("river", "0 1 3 6"));
    await shows("crossable", 3);
    await page.click('[data-cell="3"]');
    await shows("stuck");
    await press("Undo");
    await page.waitForSelector('[data-testid=frog][data-at="6"]');
    await press("Step back");
    await page.waitForSelector('[data-testid=frog][data-at="3"]');
    await paste("1 ", 5051);
    await shows("crossable", 100);
    expect(await page.$("[role=alert]")).toBeNull();

    await go(link("jump", "1 0 0"));
    await page.locator('input[data-cell="1"]').click();
    await page.keyboard.type("5");
    await shows("reachable", 2);
    await paste("1,", 1e6);
    await shows("reachable", 999_999);
    await page.focus("[type=range][aria-label=Step]");
    await page.keyboard.press("End");
    await page.waitForSelector('[data-cell="999999"]');
    await page.waitForFunction(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("pondhop"));
      const record = await done(database.transaction("records").objectStore("records").get("last/jump"));
      database.close();
      return location.hash.includes("kept=") && record?.length > 2e6;
    }, { polling: 200 });

    await go(link("toads", "3+3", "view=tree&step=5"));
    await page.waitForSelector('[data-move="L from 1 to 2"][data-state=cancelled]');
    // The page rewrites its address as it leaves, and Puppeteer takes that for the end of the reload.
    await Promise.all([new Promise((resolve) => page.once("load", resolve)), page.reload()]);
    await shows("solvable", 15);
    await go("#/jump");
    await shows("reachable", 999_999);
    const { ruling, args } = await page.evaluate(() => window.pondhop.judge("jump", "python", "def canJump(nums): return 0 not in nums"));
    expect([ruling, args]).toEqual(["wrong", [[0]]]);
    await go(link("jump", "1 0", "view=code"));
    await page.locator("::-p-text(Step through it)").click();
    await page.waitForSelector('[data-testid=running-line][data-line="2"]');
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    site.stop();
  }
});
