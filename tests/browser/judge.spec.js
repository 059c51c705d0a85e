// Solutions as people write them, ruled on by each language's real runtime.
import { expect, test } from "./support/app.js";
import { rule, runKit } from "./support/judging.js";

for (const language of ["python", "javascript", "typescript", "cpp", "java"]) {
  test(`solutions in ${language} get their rulings`, async ({ app, page }) => {
    test.slow();
    await app.open("#/");
    for (const [name, [problem, wanted, source]] of Object.entries((await import(`../solutions/${language}.js`)).default)) {
      const fields = Object.entries(wanted).map(([field, value]) => [field, value instanceof RegExp ? expect.stringMatching(value) : value]);
      expect.soft(await rule(page, problem, language, source), name).toMatchObject(Object.fromEntries(fields));
    }
  });
}

test("a solution reaches neither the network, nor storage, nor the page", async ({ app, page, altered }) => {
  let isReached = false;
  altered.set("reached", () => void (isReached = true));
  await app.open("#/");
  const source = `function canJump(nums) {
    const reach = [
      () => { const request = new XMLHttpRequest(); request.open("GET", "${app.site.url}reached", false); request.send(); },
      () => importScripts("${app.site.url}reached"),
      () => indexedDB.open("pondhop"),
      () => localStorage.length,
      () => parent.document.title,
      () => postMessage("done"),
    ];
    throw reach.map((attempt) => { try { attempt(); return "reached"; } catch { return "refused"; } }).join();
  }`;
  expect((await rule(page, "jump", "javascript", source)).message).toBe(`Uncaught "${Array(6).fill("refused")}"`);
  expect(isReached).toBe(false);
});

test("the kit's link opens its failing case, and settles its answer", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("class Solution {\n  public boolean canJump(int[] nums) { return true; }\n}");
  await expect(app.main).toContainText("No browser has a real Java compiler");
  const [ruling, link] = await runKit(await app.download("Run"));
  expect(ruling).toBe("Wrong. On nums = [0,0] it returns true, and the right answer is false.");
  await app.open(link.match(/http\S+/)[0]);
  await app.shows("stuck");
  await expect(page.locator("#reading")).toContainText("The Output, true, is wrong");
});
