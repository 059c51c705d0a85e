// How long a ruling takes on a pasted problem, once its runtimes have started.
import { median, ms, row } from "./figures.js";

const RUNS = 3;
const PROBLEMS = [
  {
    name: "One list of 10⁵",
    statement: "Input: prices = [3,1,4]\nOutput: 3\nConstraints:\n1 <= prices.length <= 105\n0 <= prices[i] <= 104",
    trusted: "def gain(prices):\n low, best = prices[0], 0\n for price in prices:\n  low, best = min(low, price), max(best, price - low)\n return best",
    python: "def gain(prices):\n high = best = 0\n for price in reversed(prices):\n  high = max(high, price)\n  best = max(best, high - price)\n return best",
    javascript: "function gain(prices) { let high = 0, best = 0; for (const price of prices.reverse()) { high = Math.max(high, price); best = Math.max(best, high - price); } return best; }",
    slip: [/reversed\(prices\)|prices\.reverse\(\)/, "prices"],
  },
  {
    name: "Two strings of 500",
    statement: 'Input: a = "pond", b = "hop"\nOutput: 1\nConstraints:\n1 <= a.length, b.length <= 500\na and b consist of lowercase English letters.',
    trusted: "def common(a, b):\n row = [0] * (len(b) + 1)\n for x in a:\n  new = [0]\n  for j, y in enumerate(b): new.append(row[j] + 1 if x == y else max(row[j + 1], new[j]))\n  row = new\n return row[-1]",
    python: "def common(a, b):\n row = [0] * (len(a) + 1)\n for y in b:\n  old = row[:]\n  for i, x in enumerate(a): row[i + 1] = old[i] + 1 if x == y else max(row[i], row[i + 1])\n return row[-1]",
    javascript: "function common(a, b) { const row = Array(a.length + 1).fill(0); for (const y of b) { const old = [...row]; for (let i = 0; i < a.length; i++) row[i + 1] = a[i] === y ? old[i] + 1 : Math.max(row[i], row[i + 1]); } return row.at(-1); }",
    slip: ["old[i]", "row[i]"],
  },
  {
    name: "10⁴ intervals",
    statement: "spans[i] = [starti, endi]\nInput: spans = [[1,3],[2,4]]\nOutput: 1\nConstraints:\n1 <= spans.length <= 104\n0 <= starti < endi <= 109",
    trusted: "def most(spans):\n count, free = 0, 0\n for start, end in sorted(spans, key=lambda span: span[1]):\n  if start >= free: count, free = count + 1, end\n return count",
    python: "def most(spans):\n count, taken = 0, inf\n for start, end in sorted(spans, reverse=True):\n  if end <= taken: count, taken = count + 1, start\n return count",
    javascript: "function most(spans) { let count = 0, taken = Infinity; for (const [start, end] of spans.sort((x, y) => y[0] - x[0])) if (end <= taken) count++, taken = start; return count; }",
    slip: ["end <= taken", "end < taken"],
  },
];

async function measure([problem, language, source, wanted]) {
  const start = performance.now();
  const { ruling } = await window.pondhop.judge(problem, language, source);
  if (ruling !== wanted) throw new Error(`${source} was ruled ${ruling}`);
  return performance.now() - start;
}

export async function anyProblem(open) {
  const page = await open("#/", { serviceWorkers: "block" });
  row("Problem", "Language", "A short fault", "A pass");
  for (const { name, statement, trusted, slip, ...sources } of PROBLEMS) {
    const problem = { statement, trusted: { language: "python", source: trusted } };
    for (const [language, right] of Object.entries(sources)) {
      const figures = [];
      for (const [source, wanted] of [[right.replace(...slip), "wrong"], [right, "passed"]]) {
        const runs = [];
        while (runs.length < RUNS) runs.push(await page.evaluate(measure, [problem, language, source, wanted]));
        figures.push(ms(median(runs)));
      }
      row(name, language, ...figures);
    }
  }
  await page.close();
}
