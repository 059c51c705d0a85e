import { expect, fixture, link, test } from "./support/app.js";

test("a database that was left with no store is repaired", async ({ app, page }) => {
  await app.open("#/");
  await page.evaluate(() => new Promise((done) => (indexedDB.open("pondhop", 1).onsuccess = ({ target }) => done(target.result.close()))));
  await app.open(link("jump", "1 2"));
  await app.save("Mine");
  await expect(app.alert).toHaveCount(0);
});

test("a first open that is given up on still makes the store, and gets the edits made meanwhile", async ({ app, page }) => {
  await app.open("#/");
  // An upgrade that is held open makes every other request wait, until it is aborted.
  await page.evaluate(() => {
    indexedDB.open("pondhop", 1).onupgradeneeded = ({ target }) => {
      const store = target.result.createObjectStore("held");
      const hold = () => (window.isLetGo ? target.transaction.abort() : (store.get(0).onsuccess = hold));
      target.onerror = (event) => event.preventDefault();
      hold();
    };
  });
  await app.open("#/jump");
  await expect(app.alert).toContainText("not answering");
  await app.box.fill("5 0");
  await expect(page).toHaveURL(/5,0/);
  await page.evaluate(() => (window.isLetGo = true));
  await expect((await app.newTab("#/notebook")).entry("[5,0]")).toHaveCount(1);
});

test("a passing error is tried again", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    let calls = 0;
    IDBFactory.prototype.open = function (...all) {
      if (calls++ % 2 === 0) throw new DOMException("Connection lost", "UnknownError");
      return open.apply(this, all);
    };
  });
  await app.open(link("jump", "1 2"));
  await app.save("Mine");
  await expect(app.alert).toHaveCount(0);
});

test("a version 1 rescue copy is taken into the database", async ({ app, page }) => {
  await app.open("#/");
  await page.evaluate((copy) => localStorage.setItem("pondhop.rescue.v1/001798000000001-0000abcd", copy), fixture("rescue-v1.json"));
  await app.open("#/jump");
  await expect(app.box).toHaveValue("[4,0,1]");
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
    await app.fromSiteMenu(/^Theme/);
    await app.choose("More", "Save");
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
