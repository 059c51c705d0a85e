// The page as the tests speak of it. Every test also fails on an uncaught error, or on a request
// to any other origin.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { link, serve } from "./site.js";

export { expect, link };

export const PUZZLES = ["river", "jump", "subarray", "sensor", "toads"];

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };
/** For a wait on Python or C++, whose runtimes take long to start on a slow machine. */
export const ON_A_RUNTIME = { timeout: 45_000 };
export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.box = page.getByRole("textbox", { name: "Puzzle input" });
    this.editor = page.getByRole("textbox", { name: "Your solution" });
    this.answer = page.getByTestId("answer");
    this.frog = page.getByTestId("frog");
    this.alert = page.getByRole("alert");
    this.step = page.getByRole("slider", { name: "Step", exact: true });
    this.says = page.locator(".says");
    this.main = page.getByRole("main");
  }

  async open(route) {
    await this.page.goto(route.startsWith("#") ? this.site.url + route : route);
    await this.page.locator("h1").waitFor({ state: "attached" });
  }

  /** The same site in another tab of the same browser. */
  async newTab(route) {
    const app = new App(await this.page.context().newPage(), this.site);
    await app.open(route);
    return app;
  }

  cell = (position, row = 0) => this.page.locator(`[data-row="${row}"][data-cell="${position}"]`).first();
  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).first().click();
  tab = (name) => this.page.getByRole("tab", { name }).click();
  tick = (name) => this.page.getByRole("checkbox", { name }).click();
  openFile = (content, label = "Open file") => this.page.getByLabel(label).setInputFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  entry = (text) => this.page.getByRole("listitem").filter({ hasText: text });
  elements = () => this.page.locator("*").count();

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Pastes over all that is in the editor. */
  async write(source) {
    await this.editor.click();
    await this.keys("Control+A");
    await this.page.keyboard.insertText(source);
  }

  async choose(menu, choice) {
    await this.page.locator("summary", { hasText: menu }).click();
    await this.press(choice);
  }

  /** Follows a link or presses a button of the menu under the puzzle's name. */
  async fromSiteMenu(name) {
    const menu = this.page.getByRole("navigation");
    await menu.locator("summary").click();
    await menu.locator("a, button").filter({ hasText: name }).click();
  }

  columnWidth = async () => (await this.cell(0).boundingBox()).width;

  async save(name, open = () => this.choose("More", "Save")) {
    await open();
    await this.page.keyboard.type(`${name}\n`);
    await expect(this.page.getByRole("dialog")).toContainText(`“${name}” is in your notebook`);
    await this.keys("Escape");
  }

  async enter(label, number) {
    const field = this.page.getByRole("spinbutton", { name: label, exact: true });
    await field.fill(String(number));
    await field.press("Enter");
  }

  shows(verdict, value = "") {
    return expect(this.page.locator(`[data-testid=answer][aria-busy=false][data-verdict=${verdict}]`)).toHaveAttribute("data-value", String(value));
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path());
  }

  async middle(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async drag(locator, ...offsets) {
    const { x, y } = await this.middle(locator);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    for (const [right, down] of offsets) await this.page.mouse.move(x + right, y + down, { steps: 2 });
    await this.page.mouse.up();
  }

  /** Moves real fingers: each argument is where all of them are next. */
  async touch(...positions) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, touchPoints] of positions.entries()) await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async swipe(locator, [right, down]) {
    const { x, y } = await this.middle(locator);
    await this.touch(...[0, 0.1, 0.3, 0.6, 1].map((share) => [{ x: x + share * right, y: y + share * down }]));
  }

  /** The taps carry their own times, so they are as quick on any machine. */
  async doubleTap(locator, between) {
    const session = await this.page.context().newCDPSession(this.page);
    const point = await this.middle(locator);
    const start = Date.now() / 1000;
    for (const [index, touchPoints] of [[point], [], [point], []].entries()) {
      await session.send("Input.dispatchTouchEvent", { type: touchPoints.length ? "touchStart" : "touchEnd", touchPoints, timestamp: start + index * 0.06 });
      if (index === 1) await between?.();
    }
  }

  /** Reads a record of the app's database, after writing `value` there if one is given. */
  record(key, value, version = 1) {
    return this.page.evaluate(async ([key, value, version]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("pondhop", version);
      opening.onupgradeneeded = () => opening.result.createObjectStore("records");
      const database = await done(opening);
      const store = database.transaction("records", "readwrite").objectStore("records");
      if (value !== undefined) store.put(value, key);
      const found = await done(store.get(key));
      database.close();
      return found;
    }, [key, value, version]);
  }

  isKept = (puzzle, text) => expect.poll(async () => (await this.record(`last/${puzzle}`))?.includes(text)).toBe(true);
}

/** Gathers uncaught errors, and requests to any other origin. */
function faultsOf(context, site) {
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()));
  return faults;
}

export const test = base.extend({
  /** One page for all the tests that only call `window.pondhop`, so that each runtime starts once. */
  scripted: [async ({ browser }, use) => {
    const [site, page] = [await serve(), await browser.newPage()];
    const faults = faultsOf(page.context(), site);
    await new App(page, site).open("#/");
    await use(page);
    site.stop();
    expect(faults).toEqual([]);
  }, { scope: "worker" }],
  /** Files that the host serves differently, by name. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  altered: ({}, use) => use(new Map()),
  app: async ({ page, context, altered }, use) => {
    const site = await serve((file, body) => (altered.has(file) ? altered.get(file)(body) : body));
    const faults = faultsOf(context, site);
    await use(new App(page, site));
    site.stop();
    expect(faults).toEqual([]);
  },
});
