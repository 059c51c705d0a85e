// The main path in WebKit. Playwright drives only its own build, so this speaks WebDriver to the system's.
import { spawn } from "node:child_process";
import { globSync } from "tinyglobby";
import { expect, test } from "@playwright/test";
import getPort from "get-port";
import { Builder, By, Key, until } from "selenium-webdriver";
import { link, serve } from "./support/site.js";

test.skip(process.platform !== "linux", "WebKitGTK is packaged for Linux only.");

test("the main path works in WebKit", async () => {
  const site = await serve();
  const port = await getPort({ host: "127.0.0.1" });
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], { detached: true, stdio: "ignore" });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect.poll(() => fetch(`${address}/status`).then(({ ok }) => ok, () => false)).toBe(true);
    const [binary] = globSync("/usr/lib*/{.,*}/webkit2gtk-4.1/MiniBrowser", { absolute: true });
    const browser = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": { binary, args: ["--automation"] } }).build();
    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), 15_000);
    const shows = (verdict, value = "") => find(`[data-testid=answer][aria-busy=false][data-verdict=${verdict}][data-value="${value}"]`);
    await browser.manage().window().setRect({ width: 1200, height: 900 });

    await browser.get(site.url + link("river", "1 0 0 0 0 0 1"));
    await shows("stuck");
    await browser.actions().move({ origin: await find('[data-cell="1"]') }).press().move({ origin: await find('[data-cell="5"]') }).release().perform();
    await shows("crossable", 3);
    expect(await browser.executeScript(() => String(getSelection()))).toBe("");

    await browser.get(site.url + link("jump", "1 0 0"));
    await find('input[data-cell="1"]').click();
    await browser.actions().sendKeys("1,1", Key.ARROW_RIGHT, "7").perform();
    await shows("reachable", 3);
    await browser.navigate().refresh();
    await shows("reachable", 3);
    expect(await find("textarea").getProperty("value")).toBe("[1,1,1,7]");

    await browser.findElement(By.xpath("//summary[.='More']")).click();
    await browser.findElement(By.xpath("//button[.='Save']")).click();
    expect((await find("dialog[open]").getRect()).height).toBeLessThan(320);
    await browser.actions().sendKeys("Mine", Key.ENTER).perform();
    await browser.wait(until.elementTextContains(await find("dialog"), "is in your notebook"), 15_000);

    await browser.get(site.url + link("toads", ">>>>>__<<<<<", "view=tree"));
    await shows("solvable", 45);
    await find("[data-move][data-state=taken]");
    await browser.manage().setTimeouts({ script: 90_000 });
    const { ruling, args } = await browser.executeScript(() => window.pondhop.judge("jump", "python", "def canJump(nums): return 0 not in nums"));
    expect([ruling, args]).toEqual(["wrong", [[0]]]);
    await browser.get(site.url + link("jump", "1 0", "view=code"));
    await (await find(".desk .primary + button")).click();
    await find('[data-testid=running-line][data-line="2"]');
    expect(await browser.findElements(By.css("[role=alert]"))).toEqual([]);
    await browser.quit();
  } finally {
    process.kill(-server.pid);
    site.stop();
  }
});
