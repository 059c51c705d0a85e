// Links of the first release open what they opened then: the view, and not only the text.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

const VIEWS = readFileSync("tests/fixtures/views-v1.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));

test("version 1 links open their tab, algorithm, rival, options, step and name", async ({ app, page }) => {
  const chosen = (label) => page.getByLabel(label, { exact: true }).locator("option:checked");
  for (const { link, text, tab, algorithm, rival, options = [], step, name } of VIEWS) {
    await test.step(link, async () => {
      await page.goto("about:blank");
      await app.open(link);
      await expect(app.box).toHaveValue(text);
      await expect(page.getByRole("tab", { selected: true })).toHaveText(tab);
      if (algorithm) await expect(chosen("Algorithm")).toHaveText(new RegExp(`(^|: )${algorithm}$`));
      if (rival) await expect(chosen("Compared with")).toHaveText(new RegExp(`(^|: )${rival}$`));
      if (step) await expect(app.step).toHaveValue(String(step));
      if (name) await expect(page.locator("h1")).toContainText(name);
      await expect(page.locator("label:has(:checked)", { hasText: /solutions|positions|toad|backwards/, hasNot: page.locator("select") })).toHaveText(options);
    });
  }
});
