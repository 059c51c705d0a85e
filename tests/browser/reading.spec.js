import { expect, link, test } from "./support/app.js";

test("the other reading of a text is one click away, and so is the first", async ({ app, page }) => {
  const way = (name) => page.getByRole("group", { name: "Ways to read the text" }).getByRole("button", { name });
  await app.open("#/jump");
  await app.box.fill("4 1 1 1 1");
  await app.shows("reachable", 1);
  await expect(way("Every number is a value")).toHaveAttribute("aria-pressed", "true");
  await way("The first 4 is a count").click();
  await app.shows("reachable", 3);
  await way("Every number is a value").click();
  await app.shows("reachable", 1);
});

test("a table's other column can be chosen, even when the first is refused", async ({ app, page }) => {
  await app.open("#/jump");
  await app.openFile(Buffer.from("Schüler;Länge;Höhe\r\nA;;2\r\nB;1;0\r\nC;1;0\r\n", "latin1"));
  await expect(app.alert).toContainText("Line 2, column 3: A value is missing");
  await page.getByRole("button", { name: /Column “H.he”/ }).click();
  await expect(app.box).toHaveValue("[2,0,0]");
});

test("a case stays under the pointer, though its board is taller", async ({ app, page }) => {
  await app.open("#/jump");
  await app.box.fill(`[1,1]\n[${"1,".repeat(40)}1]`);
  const second = page.getByRole("button", { name: "Case 2" });
  await second.hover();
  const { y } = await second.boundingBox();
  await second.click();
  await app.shows("reachable", 40);
  await expect.poll(async () => (await second.boundingBox()).y).toBeCloseTo(y, -0.5);
});

test("every case of a file is listed with its answer", async ({ app, page }) => {
  await app.open(link("toads", "1"));
  await app.openFile("2+2\n>><<_\n>>>>>__<<<<<\n");
  const cases = page.getByRole("list", { name: "Cases" }).getByRole("button");
  await expect(cases).toHaveText([/Solvable in 8/, /Stuck/, /Solvable in 45/]);
  await cases.nth(2).click();
  await page.reload();
  await app.shows("solvable", 45);
  await expect(cases.nth(2)).toHaveAttribute("aria-pressed", "true");
});
