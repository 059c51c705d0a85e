// How long each of our own right solutions takes to pass, and the wait for a first ruling in Python.
import { readdirSync, readFileSync } from "node:fs";
import { median, ms, row } from "./figures.js";

const TABLE_OF_PAIRS = `def canCross(stones):
    n = len(stones)
    arrives = [[False] * (n + 1) for _ in range(n)]
    arrives[0][0] = True
    for i in range(1, n):
        for j in range(i):
            k = stones[i] - stones[j]
            if k <= j + 1: arrives[i][k] = arrives[j][k - 1] or arrives[j][k] or arrives[j][k + 1]
    return any(arrives[-1])`;
const LISTINGS = { river: ["river/sets", "river/memo"], jump: ["jump/reach"], "jump-fewest": ["jump/window", "jump/table"], subarray: ["subarray/first"], sensor: ["sensor/both"], toads: ["toads/backtrack"] };

function solutions() {
  const read = (path) => readFileSync(`static/${path}`, "utf8");
  const inFile = (name) => [name.replace(".md", ""), "our solution", read(`problems/${name}`).match(/```python\n(.*?)```/s)?.[1]];
  const listed = Object.entries(LISTINGS).flatMap(([id, paths]) => paths.map((path) => [id, path, read(`listings/${path}.py`)]));
  return [...readdirSync("static/problems").map(inFile).filter(([, , source]) => source), ...listed, ["river", "a table of all pairs", TABLE_OF_PAIRS], ["river", "the same, made 2,001 square for every case", TABLE_OF_PAIRS.replace("(n + 1) for _ in range(n)", "2001 for _ in range(2001)").replace("[-1]", "[n - 1]")]];
}

async function timed([id, source]) {
  const start = performance.now();
  const { ruling } = await window.pondhop.judge(id, "python", source);
  return [ruling, performance.now() - start];
}

export async function passes(open) {
  const page = await open("#/");
  const firsts = [];
  while (firsts.length < 6) {
    await page.reload();
    await page.waitForFunction(() => window.pondhop);
    firsts.push((await page.evaluate(timed, ["jump", "def canJump(nums): return True"]))[1]);
  }
  row("A first ruling in Python, with its files cached", ms(median(firsts.slice(1))));
  row("Problem", "Python solution", "Ruling", "Time");
  for (const [id, name, source] of solutions()) {
    const [ruling, millis] = await page.evaluate(timed, [id, source]);
    row(id, name, ruling, ms(millis));
  }
  await page.close();
}
