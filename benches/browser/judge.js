// How long a ruling takes once its runtime has started, beside the same cases run with no judge.
import { median, ms, row } from "./figures.js";

const RUNS = 5;
const SOLUTIONS = [
  ["python", "Wrong on four values", "def canJump(a):\n i = 0\n while i < len(a) - 1 and a[i]: i += a[i]\n return i >= len(a) - 1"],
  ["python", "Right, linear", "def canJump(a):\n goal = len(a) - 1\n for i in range(goal, -1, -1):\n  if i + a[i] >= goal: goal = i\n return goal == 0"],
  ["python", "Right, quadratic", "def canJump(a):\n ok = [True] + [False] * (len(a) - 1)\n for i in range(len(a)):\n  for j in range(i):\n   if ok[j] and j + a[j] >= i: ok[i] = True\n return ok[-1]"],
  ["javascript", "Wrong on four values", "function canJump(a) { let i = 0; while (i < a.length - 1 && a[i]) i += a[i]; return i >= a.length - 1 }"],
  ["javascript", "Right, linear", "function canJump(a) { let goal = a.length - 1; for (let i = goal; i >= 0; i--) if (i + a[i] >= goal) goal = i; return goal === 0 }"],
  ["javascript", "Right, quadratic", "function canJump(a) { const ok = a.map((_, i) => !i); for (let i = 0; i < a.length; i++) for (let j = 0; j < i; j++) if (ok[j] && j + a[j] >= i) ok[i] = true; return ok.at(-1) }"],
  ["cpp", "Wrong on four values", "bool canJump(vector<int>& a) { int i = 0, n = a.size(); while (i < n - 1 && a[i]) i += a[i]; return i >= n - 1; }"],
  ["cpp", "Right, linear", "bool canJump(vector<int>& a) { int goal = a.size() - 1; for (int i = goal; i >= 0; i--) if (i + a[i] >= goal) goal = i; return goal == 0; }"],
];

/** Notes each request to the sandbox, and how long its reply took. */
function overhear() {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (text) {
    const exchange = { text, sent: performance.now() };
    window.exchanges.push(exchange);
    this.addEventListener("message", ({ data, timeStamp }) => Object.assign(exchange, { reply: data, millis: timeStamp - exchange.sent }), { once: true });
    postMessage.call(this, text);
  };
}

async function measure([language, source]) {
  window.exchanges = [];
  const start = performance.now();
  await window.pondhop.judge("jump", language, source);
  const whole = performance.now() - start;
  // The judge hears the last reply before we do.
  await new Promise((heard) => setTimeout(heard));
  const [load, ...runs] = window.exchanges;
  const cases = `[${runs.flatMap(({ text, reply }) => JSON.parse(text).run.cases.slice(0, JSON.parse(reply).results.length))}]`;
  const bare = {
    javascript: () => new Function("cases", `${source}; for (const args of JSON.parse(cases)) canJump(...args)`),
    python: () => window.pyodide.runPython(`import json\n${source}\nlambda cases: [canJump(*args) for args in json.loads(cases)] and None`),
  }[language]?.();
  const bareStart = performance.now();
  bare?.(cases);
  return { whole, compiling: load.millis, running: runs.reduce((sum, { millis }) => sum + millis, 0), bare: bare && performance.now() - bareStart };
}

export async function judge(open) {
  const page = await open("#/", { serviceWorkers: "block" });
  await page.route("**/pyodide/*", (route) => route.fulfill({ path: `node_modules/pyodide/${route.request().url().split("/").at(-1)}` }));
  await page.evaluate(async () => void (window.pyodide = await (await import(`${location.origin}/pyodide/pyodide.mjs`)).loadPyodide()));
  await page.evaluate(overhear);
  row("Language", "Solution", "First ruling", "Ruling", "Compiling", "Running cases", "Bare", "Overhead");
  for (const [language, name, source] of SOLUTIONS) {
    const runs = [];
    // The same source twice would not be compiled again.
    while (runs.length <= RUNS) runs.push(await page.evaluate(measure, [language, source + "\n".repeat(runs.length)]));
    const usual = (figure) => median(runs.slice(1).map((run) => run[figure]));
    const beside = runs[0].bare === undefined ? ["", ""] : [ms(usual("bare")), `${(usual("running") / usual("bare")).toFixed(1)}×`];
    row(language, name, ms(runs[0].whole), ms(usual("whole")), ms(usual("compiling")), ms(usual("running")), ...beside);
  }
  row("Language", "Hint for a slip", "Hint for a wrong idea");
  for (const language of new Set(SOLUTIONS.map(([language]) => language))) {
    const [idea, right] = SOLUTIONS.filter(([own]) => own === language);
    const time = (source) => page.evaluate(async (words) => {
      const start = performance.now();
      await window.pondhop.hint("jump", ...words);
      return performance.now() - start;
    }, [language, source]);
    row(language, ms(await time(right[2].replace(">= goal", "> goal"))), ms(await time(idea[2])));
  }
  await page.close();
}
