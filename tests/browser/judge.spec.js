// Solutions as people write them, ruled on by each language's real runtime.
import { expect, test } from "./support/app.js";
import { rule, runKit } from "./support/judging.js";

/** Many short tests share the two workers better than a long one. */
const PER_TEST = 10;

for (const language of ["python", "javascript", "typescript", "cpp", "java"]) {
  const solutions = Object.entries((await import(`../solutions/${language}.js`)).default);
  for (let first = 0; first < solutions.length; first += PER_TEST) {
    test(`solutions in ${language} get their rulings, from number ${first + 1}`, async ({ scripted: page }) => {
      test.slow();
      for (const [name, [problem, wanted, source]] of solutions.slice(first, first + PER_TEST)) {
        const fields = Object.entries(wanted).map(([field, value]) => [field, value instanceof RegExp ? expect.stringMatching(value) : value]);
        const ruling = await rule(page, problem, language, source);
        expect.soft({ ...ruling, after: ruling.after !== null }, name).toMatchObject({ after: false, ...Object.fromEntries(fields) });
      }
    });
  }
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

test("nothing in the kit's folder takes the place of Java's own classes", async ({ scripted: page }) => {
  const source = "boolean canJump(int[] a) { var far = new LinkedList<>(List.of(0)); for (int i = 0; i <= far.get(0) && i < a.length; i++) far.set(0, Math.max(far.get(0), i + a[i])); return far.get(0) >= a.length - 1; }";
  const kit = await page.evaluate((source) => window.pondhop.kit("jump", "java", source), source);
  const names = new Set(["LinkedList", "Solution", ...kit.split("final class Kit")[0].match(/\b[A-Z][a-z]\w+/g)]);
  names.delete("Judge");
  const beside = Object.fromEntries([...names].map((name) => [`${name}.java`, `class ${name} {}`]));
  expect((await runKit(kit, [], beside))[0]).toMatch(/^Passed/);
});

test("the kit's link opens its failing case, and settles its answer", async ({ app, page }) => {
  await app.open("#/jump?view=code");
  await app.write("class Solution {\n  public boolean canJump(int[] nums) { return true; }\n}");
  await expect(app.main).toContainText("No browser has a real Java compiler");
  const [passing, failing, onBoard, ruling, link] = await runKit(await app.download("Run"));
  expect([passing, failing]).toEqual(["Passes: nums = [2,3,1,1,4] gives true.", "Fails: nums = [3,2,1,0,4] gives true, and not false."]);
  expect(onBoard).toContain(await app.box.inputValue());
  expect(ruling).toBe("Wrong. On nums = [0,0] it returns true, and the right answer is false.");
  await app.open(link.match(/http\S+/)[0]);
  await app.shows("stuck");
  await expect(page.locator("#reading")).toContainText("The Output, true, is wrong");
});
