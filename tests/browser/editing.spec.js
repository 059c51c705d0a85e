// A hurried hand: no key here waits for the one before.
import { expect, link, PHONE, test } from "./support/app.js";

for (const [size, rest] of [["a short list", "9"], ["5,000 values", "9,".repeat(4998) + 9]]) {
  test(`a cell behaves like a spreadsheet's, in ${size}`, async ({ app, page }) => {
    for (const [keys, start] of [
      ["3 , 1 , 4", "3,1,4"],
      ["7 Control+z 5", "5"],
      ["2 . 5 Enter", "4"],
      ["9 Escape", "4"],
      ["5 , - 3 , 2 . 5 , 2", "5,2"],
      ["ArrowRight 1 7 Home 8 ArrowRight 9", "8"],
      ["1 2 ArrowRight ArrowLeft 6 Enter 8 Backspace 3", "3"],
    ]) {
      await page.goto("about:blank");
      await app.open("#/jump");
      await app.openFile(`4,${rest}`);
      await expect(app.box).toHaveValue(`[4,${rest}]`);
      await app.cell(0).click();
      await app.keys(...keys.split(" "));
      await expect(app.box).toHaveValue(`[${start},${rest}]`);
    }
  });
}

test("keys that come within one frame all land, and twenty digits are refused as typed", async ({ app, context, page }) => {
  await app.open(link("jump", "0 0 0"));
  await app.cell(0).click();
  const session = await context.newCDPSession(page);
  const press = (key) => session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key.length === 1 ? key : "" });
  await Promise.all(["3", "ArrowRight", "1", "5", "ArrowRight", "4", "，", "2", "Enter"].map(press));
  await expect(app.box).toHaveValue("[3,15,4,2]");
  await page.keyboard.type("12345678901234567890");
  await expect(app.alert).toContainText("12345678901234567890 is too large");
  await expect(app.box).toHaveValue("[3,15,4,2]");
});

test("an input method keeps its keys, and Undo works with Caps Lock and on any layout", async ({ app, context, page }) => {
  await app.open(link("jump", "4 0"));
  await app.cell(0).click();
  const session = await context.newCDPSession(page);
  const press = (key, more) => session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, ...more });
  await session.send("Input.imeSetComposition", { text: "１", selectionStart: 1, selectionEnd: 1 });
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await press(key, { windowsVirtualKeyCode: 229 });
  await session.send("Input.insertText", { text: "１２" });
  await expect(app.box).toHaveValue("[12,0]");
  for (const [key, code, text] of [["я", "KeyZ", "[4,0]"], ["Y", "KeyY", "[12,0]"], ["Z", "KeyZ", "[4,0]"]]) {
    await press(key, { code, modifiers: 2 });
    await expect(app.box).toHaveValue(text);
  }
});

test("a field gives back its old number on Escape or a slip, and takes no negative one", async ({ app, page }) => {
  await app.open(link("toads", "2+2"));
  const frogs = page.getByRole("spinbutton", { name: "Frogs", exact: true });
  for (const [text, key] of [["5", "Escape"], ["2.5", "Enter"], ["", "Enter"], ["-4", "Enter"]]) {
    await frogs.fill(text);
    await app.keys(key, "Tab");
    await expect(frogs).toHaveValue("2");
  }
  await expect(app.alert).toContainText("negative");
  await expect(app.box).toHaveValue(">>_<<");
});

test("a list that is pasted into a cell invents nothing, and what it leaves out stays named", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(link("jump", "41 9"));
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.keys("Control+v");
  };
  await app.cell(0).click();
  await app.keys("Control+ArrowLeft");
  await paste("8,2.5,6");
  await app.keys("End", "7", "Enter");
  await expect(app.box).toHaveValue("[8,6,7]");
  await expect(app.alert).toContainText("“2.5” is not a whole number");
  await paste("1\n2");
  await expect(app.alert).toContainText("“1 2” is not a whole number");
});

test("Space beside a lesson plays it, and leaves the stone that was just clicked", async ({ app }) => {
  await app.open(link("river", "0 1 3 5 8 12", "view=lesson"));
  await app.cell(2).click();
  await app.keys("Space");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.box).toHaveValue("[0,1,2,3,5,8,12]");
});

test("edits that a mended text will replace get a word", async ({ app, page }) => {
  await app.open(link("river", "0 1 3"));
  await app.box.fill("0 1 3 x");
  await app.cell(2).click();
  await expect(app.alert).toContainText("edits on the board will go");
  await app.box.fill("0 1 3 5");
  await expect(page.locator("#reading")).toContainText("Undo brings them back");
});

test("a field names what it cannot take, and never takes another number in its place", async ({ app, page }) => {
  const field = (name) => page.getByRole("spinbutton", { name, exact: true });
  for (const [route, name, text, cause] of [
    [link("subarray", "[1,2,3], k = 2"), "k", "1e1", "“1e1” is not one"],
    [link("jump", "1 ".repeat(40)), "Go to", "40", "from 0 to 39"],
    ["#/worksheet", "Seed", "-1", "from 0 to 4,294,967,295"],
    ["#/investigate", "Frogs", "7", "from 1 to 6"],
  ]) {
    await app.open(route);
    const before = await field(name).inputValue();
    await field(name).fill(text);
    await app.keys("Tab");
    await expect(app.alert).toContainText(cause);
    await expect(field(name)).toHaveValue(before);
  }

  await app.open(link("river", "0 1 3"));
  await app.choose("More", "Random");
  await field("Seed").fill("4294967296");
  await app.press("Make the puzzle");
  await expect(app.alert).toBeInViewport();
  await expect(field("Seed")).toBeFocused();
  await expect(app.box).toHaveValue("[0,1,3]");
});

test("a number that was clicked rises with each drag", async ({ app }) => {
  await app.open(link("jump", "4 0"));
  await app.cell(0).click();
  for (let drags = 0; drags < 2; drags++) await app.drag(app.cell(0), [0, -10], [0, -30]);
  await expect(app.box).toHaveValue("[8,0]");
});

test("the focus is never dropped", async ({ app, page }) => {
  const expectFocus = () => expect(page.locator("main :focus")).toHaveCount(1);
  await app.open(link("jump", "1 0 1"));
  await app.cell(2).press("Insert");
  await expect(app.cell(3)).toBeFocused();
  await app.tab("Why");
  await app.button("Apply the repair").press("Enter");
  await expect(app.answer).toHaveAttribute("data-verdict", "reachable");
  await expectFocus();
  await app.box.fill("2 1 0");
  await app.button("Next route").focus();
  await app.keys("Enter", "Enter", "Enter");
  await expect(app.button("Next route")).toBeDisabled();
  await expect(app.button("Next route")).toBeFocused();
  await app.open(link("jump", "1 1", "answers=hidden"));
  await app.button("Show answer").press("Enter");
  await app.shows("reachable", 1);
  await expectFocus();
});

test("Delete brings a cell back into view instead of acting on it unseen", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 300 });
  await app.open(link("jump", "1 ".repeat(100), "view=lesson"));
  for (const wheel of [[3000, 0], [0, 3000]]) {
    await app.cell(2).click();
    await page.mouse.wheel(...wheel);
    await expect(app.cell(2)).not.toBeInViewport();
    await app.keys("Delete");
    await expect(app.cell(2)).toBeInViewport();
  }
  await app.shows("reachable", 99);
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("what is typed in a field replaces its number", async ({ app, page }) => {
      await app.open(link("river", "0 1 11"));
      const field = page.getByRole("spinbutton", { name: "Last cell" });
      for (const [isChosen, keys, end] of [
        [true, "1 4 Enter", 14],
        [false, "1 5 Enter", 15],
        [true, "2 0 ArrowUp", 21],
        [false, "9 Control+z Enter", 21],
        [false, "2 1 Enter ArrowUp", 22],
      ]) {
        if (isChosen) await (options.hasTouch ? field.tap() : field.click());
        await app.keys(...keys.split(" "));
        await expect(app.box).toHaveValue(`stones = [0,1,11], end = ${end}`);
        await expect(field).toHaveValue(String(end));
      }
    });

    for (const [route, name, presses] of [
      [link("river", "0 1 3"), "Increase Last cell", 30],
      [link("subarray", "[1,2,3], k = 2"), "Decrease k", 3],
      [link("river", "0 1 2 3 4 7", "view=lesson&algorithm=memo"), "Step forward", 12],
      [link("jump", "3 3 3 3 3 3 3", "view=why"), "Next route", 8],
    ]) {
      test(`“${name}” stays under the pointer`, async ({ app }) => {
        await app.open(route);
        await app.press(name);
        const box = await app.button(name).boundingBox();
        for (let pressed = 0; pressed < presses; pressed++) {
          await app.press(name);
          expect(await app.button(name).boundingBox()).toEqual(box);
        }
      });
    }
  });
}

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap edits the river, and a swipe scrolls it", async ({ app }) => {
    await app.open(link("river", "1 ".repeat(30)));
    await app.cell(1).tap();
    await app.swipe(app.cell(5), [-200, 0]);
    await expect(app.cell(1)).not.toBeInViewport();
    await expect(app.box).toHaveValue(`[1,0${",1".repeat(28)}]`);
  });

  test("a swipe from a pad scrolls the page", async ({ app, page }) => {
    await app.open(link("jump", "4 4 4", "view=lesson"));
    await app.cell(1).tap();
    await app.swipe(app.cell(1), [0, -150]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(app.box).toHaveValue("[4,4,4]");
  });

  test("a double tap makes one move, and one through a menu edits nothing", async ({ app, page }) => {
    await app.open(link("toads", "3+3", "view=play"));
    await app.doubleTap(app.cell(2));
    await expect(app.main).toContainText("1 move so far");
    await app.tab("Answer");
    await page.locator("summary", { hasText: "Examples" }).tap();
    await app.doubleTap(app.button("Two gaps"));
    await expect(app.box).toHaveValue(">>>__<<<");
  });

  test("two taps with a key between them both count", async ({ app, page }) => {
    await app.open(link("jump", "1 1"));
    await app.button("Share").scrollIntoViewIfNeeded();
    await app.doubleTap(app.button("Share"), () => page.getByRole("dialog").press("Escape"));
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("no field is small enough for iOS to zoom in on", async ({ app, page }) => {
    for (const route of ["#/river?view=lesson", "#/subarray", "#/worksheet"]) {
      await page.goto("about:blank");
      await app.open(route);
      await page.locator("main select").first().waitFor();
      const sizes = await page.evaluate(() => [...document.querySelectorAll("input[type=text], select, textarea")].map((field) => parseFloat(getComputedStyle(field).fontSize)));
      expect(Math.min(...sizes), route).toBeGreaterThanOrEqual(16);
    }
  });

  test("a browser with no full screen gets the larger layout, and comes back", async ({ app, page }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await page.setViewportSize({ width: 820, height: 1180 });
    await app.open("#/toads");
    for (const name of ["Full screen", "Leave full screen", "Full screen", "Leave full screen", "Increase Toads"]) await app.button(name).press("Enter");
    await app.shows("solvable", 19);
  });
});

test("a touch screen's keys all reach their cells, however far the page is behind", async ({ app, page }) => {
  await app.open(link("jump", "1 1 1 20"));
  await app.cell(1).click();
  // In one task, so that no render comes between two of them.
  await page.evaluate(() => [..."17,25,38"].forEach((key) => document.execCommand("insertText", false, key)));
  await expect(app.box).toHaveValue("[1,17,25,38,1,20]");
});
