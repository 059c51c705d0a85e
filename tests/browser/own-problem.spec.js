// Problems that no puzzle has, with a second program for their right answers: every type, in every runner.
import { expect, test } from "./support/app.js";
import { rule, runKit } from "./support/judging.js";

const statement = (signature, ...constraints) => [`def ${signature}`, "Constraints:", ...constraints].join("\n");

const SHIFT = {
  statement: statement("shift(grid: List[List[int]], up: bool) -> List[List[int]]", "1 <= grid.length <= 9", "0 <= grid[i].length <= 9", "-10^18 <= grid[i][j] <= 10^18"),
  python: "def shift(grid, up): return [[value + (1 if up else -1) for value in row] for row in grid]",
  javascript: "const shift = (grid, up) => grid.map((row) => row.map((value) => value + (up ? 1n : -1n)));",
  cpp: "vector<vector<long long>> shift(vector<vector<long long>>& grid, bool up) { for (auto& row : grid) for (auto& value : row) value = value + (up ? 1 : -1); return grid; }",
  java: "long[][] shift(long[][] grid, boolean up) { for (long[] row : grid) for (int i = 0; i < row.length; i++) row[i] = row[i] + (up ? 1 : -1); return grid; }",
};
const JOIN = {
  statement: statement("glue(words: List[str], last: str) -> str", "1 <= words.length <= 9", "0 <= words[i].length, last.length <= 9", `words[i] consists of 'a', '"' and 'é'`, "last consists of '\\' and '字'"),
  python: "def glue(words, last): return ''.join(words) + last",
  javascript: "const glue = (words, last) => words.join('') + last;",
  cpp: "string glue(vector<string>& words, string last) { return accumulate(words.begin(), words.end(), string()) + last; }",
  java: 'String glue(List<String> words, String last) { return String.join("", words) + last; }',
};
const THIRD = {
  statement: statement("third(x: float, n: int) -> float", "-100 <= x <= 100", "1 <= n <= 9"),
  python: "def third(x, n): return x / 3 / n",
  javascript: "const third = (x, n) => x / (3 * n);",
  cpp: "double third(double x, int n) { return float(x) / (3 * n); }",
  java: "double third(double x, int n) { return (float) x / (3 * n); }",
};
/** How each language loses the last digits of a 64-bit integer. */
const ROUNDED = { python: ["[value +", "[int(float(value)) +"], javascript: ["=> value +", "=> BigInt(Number(value)) +"], cpp: ["= value +", "= (long long) double(value) +"], java: ["= row[i] +", "= (long) (double) row[i] +"] };

const against = (problem, language) => ({ statement: problem.statement, trusted: { language, source: problem[language] } });

for (const language of Object.keys(ROUNDED)) {
  test(`${language} takes and returns every type exactly, beside a trusted solution`, async ({ scripted: page }) => {
    const trusted = language === "java" ? "javascript" : language;
    for (const problem of [SHIFT, JOIN, THIRD]) {
      expect(await rule(page, against(problem, "python"), language, problem[language])).toMatchObject({ ruling: "passed", unchecked: 0, unused: [] });
    }
    const { ruling, args, expected, got } = await rule(page, against(SHIFT, trusted), language, SHIFT[language].replace(...ROUNDED[language]));
    const [[[value]], up] = args;
    expect([ruling, typeof value, BigInt(expected[0][0]) - BigInt(value)]).toEqual(["wrong", "string", up ? 1n : -1n]);
    expect(got).not.toEqual(expected);
  });
}

test("a trusted solution that gives up leaves cases unchecked, and one that cannot run blames nobody", async ({ scripted: page }) => {
  const judge = (source) => rule(page, { statement: statement("same(n: int) -> int", "1 <= n <= 9"), trusted: { language: "javascript", source } }, "javascript", "const same = (n) => n % 9;");
  expect(await judge("function same(n) { while (n === 9); return n; }")).toMatchObject({ ruling: "passed", unchecked: 2 });
  expect((await judge("\nfunction same(n) { return n +* 1; }")).error.message).toMatch(/^The trusted solution has a mistake on line 2/);
});

test("rulings that want the same two runtimes in opposite order both come", async ({ scripted: page }) => {
  const rulings = await Promise.all([rule(page, against(THIRD, "python"), "javascript", THIRD.javascript), rule(page, against(THIRD, "javascript"), "python", THIRD.python)]);
  expect(rulings.map(({ ruling }) => ruling)).toEqual(["passed", "passed"]);
});

const MIRROR = {
  statement: `Change board in-place, and return nothing.\n${statement("mirror(mark: str, board: List[List[str]]) -> None", "mark.length == 1", "mark consists of '#' and '.'", "1 <= board.length <= 4", "1 <= board[i].length <= 4", "board[i][j] is 'x' or 'o'")}`,
  python: "def show(mark, board): print(board)\ndef flip(mark, board):\n    for row in board: row[:] = [mark] + row[:0:-1]",
  javascript: "function show(mark, board) { console.log(board); }\nfunction flip(mark, board) { for (let row of board) row.splice(0, 9, mark, ...row.slice(1).reverse()); }",
  cpp: "void show(char mark, vector<vector<char>>& board) { cout << mark; }\nvoid flip(char mark, vector<vector<char>>& board) { for (auto& row : board) { row[0] = mark; reverse(row.begin() + 1, row.end()); } }",
  java: "void show(char mark, char[][] board) { System.out.println(mark); }\nvoid flip(char mark, char[][] board) { for (char[] row : board) { char[] old = row.clone(); row[0] = mark; for (int i = 1; i < row.length; i++) row[i] = old[row.length - i]; } }",
};
/** How each language changes only a copy. */
const COPIED = { python: ["row[:] =", "row ="], javascript: ["row.splice", "[...row].splice"], cpp: ["flip(char mark, vector<vector<char>>&", "flip(char mark, vector<vector<char>>"], java: ["char[] old = row.clone();", "char[] old = row; row = row.clone();"] };
const PICK = {
  statement: statement("pick(cube: List[List[List[int]]], flags: List[bool], size: int) -> List[bool]", "0 <= cube.length, cube[i].length, cube[i][j].length <= 2", "0 <= cube[i][j][k] <= 9", "0 <= flags.length <= 3", "0 <= size <= 2^32 - 1"),
  python: "def pick(cube, flags, size): return (flag != (str(cube).count('7') == size % 2) for flag in flags)",
  javascript: "const pick = (cube, flags, size) => flags.map((flag) => flag !== (cube.flat(2).filter((value) => value === 7).length === size % 2));",
  cpp: "vector<bool> pick(vector<vector<vector<int>>>& cube, vector<bool> flags, uint32_t size) { if (ranges::count(cube | views::join | views::join, 7) == size % 2) flags.flip(); return flags; }",
  java: "List<Boolean> pick(List<List<int[]>> cube, Boolean[] flags, long size) { long sevens = cube.stream().flatMap(List::stream).flatMapToInt(Arrays::stream).filter(value -> value == 7).count(); return Stream.of(flags).map(flag -> flag != (sevens == size % 2)).toList(); }",
};

for (const language of Object.keys(COPIED)) {
  test(`${language} answers with a grid of characters that it has changed, and takes deep and empty lists`, async ({ scripted: page }) => {
    test.slow();
    expect(await rule(page, against(MIRROR, "python"), language, MIRROR[language])).toMatchObject({ ruling: "passed", entry: "flip", unchecked: 0 });
    const { ruling, args, got } = await rule(page, against(MIRROR, "python"), language, MIRROR[language].replace(...COPIED[language]));
    expect([ruling, got]).toEqual(["wrong", args[1]]);
    expect(await rule(page, against(PICK, "python"), language, PICK[language])).toMatchObject({ ruling: "passed", unchecked: 0 });
  });
}

const WEED = {
  statement: `Take the zeros out in-place, and return the new length.\nInput: nums = [3,0,7]\nOutput: 2, nums = [3,7,_]\nConstraints:\n0 <= nums.length, nums[i] <= 4`,
  python: "def weed(nums):\n    k = 0\n    for x in nums:\n        if x: nums[k] = x; k += 1\n    return k",
  javascript: "function weed(nums) { let k = 0; for (const x of nums) if (x) nums[k] = x, k++; return k; }",
  cpp: "int weed(vector<int>& nums) { int k = 0; for (int x : nums) if (x) nums[k] = x, k++; return k; }",
  java: "int weed(int[] nums) { int k = 0; for (int x : nums) if (x > 0) { nums[k] = x; k++; } return k; }",
};

test("a count that is returned says how much of a changed list is the answer", async ({ scripted: page }) => {
  for (const language of Object.keys(COPIED)) {
    const ruling = await rule(page, against(WEED, language === "java" ? "python" : language), language, WEED[language].replace("nums[k] = x", "k = k"));
    expect(ruling, language).toMatchObject({ ruling: "wrong", args: [[0, 1]], expected: [1], got: [0] });
  }
});

test("Python's sets, ranges and views are lists, and a dictionary is not", async ({ scripted: page }) => {
  const problem = { statement: statement("upTo(n: int) -> List[List[int]]", "0 <= n <= 5"), trusted: { language: "python", source: "def upTo(n): return [list(range(n))] * 4" } };
  const rows = "set(range(n)), range(n), dict.fromkeys(range(n)).keys(), map(abs, range(n))";
  expect(await rule(page, problem, "python", `def upTo(n): return ${rows}`)).toMatchObject({ ruling: "passed", unchecked: 0 });
  expect(await rule(page, problem, "python", `def upTo(n): return ${rows.replace(".keys()", "")}`)).toMatchObject({ ruling: "wrong" });
  expect(await rule(page, problem, "python", "def upTo(n):\n    yield int('x')")).toMatchObject({ ruling: "threw", line: 2 });
});

/** No function has the problem's name. `valid` calls the solution, and would fit too. */
const ZERO = {
  statement: `It is guaranteed that there is a zero. If there are several answers, return any of them.\n${statement("findZero(nums: List[int]) -> int", "1 <= nums.length <= 6", "0 <= nums[i] <= 3")}`,
  python: `
class Solution:
    def first(self, nums): return (nums + [0]).index(0)
    def valid(self, nums): return len(nums) - self.first(nums)
def is_zero(value): return value == 0
def accepts(nums, answer): return 0 <= answer < len(nums) and is_zero(nums[answer])`,
  typescript: `
const first = (nums: number[]) => nums.indexOf(0);
const valid = (nums: number[]) => first(nums) + 1;
class Checks { static accepts(nums: number[], answer: number) { return valid(nums) && nums[answer] === 0; } }`,
  cpp: `
class Solution {
public:
    int first(vector<int>& nums) { return ranges::find(nums, 0) - nums.begin(); }
    bool accepts(vector<int>& nums, int answer) { return answer >= 0 && answer < nums.size() && nums[answer] == 0; }
};
bool valid(vector<int> nums) { return Solution().first(nums) < nums.size(); }`,
};

for (const language of ["python", "typescript", "cpp"]) {
  test(`a trusted solution in ${language} says which inputs are valid and which answers it accepts`, async ({ scripted: page }) => {
    const judge = (source) => rule(page, against(ZERO, language), "javascript", `const findZero = (nums) => ${source};`);
    expect(await judge("nums.lastIndexOf(0)")).toMatchObject({ ruling: "passed", unchecked: 0 });
    expect(await judge("0")).toMatchObject({ ruling: "wrong", args: [[1, 0]] });
    expect(await rule(page, against(ZERO, language), language, ZERO[language])).toMatchObject({ ruling: "passed", entry: "first", versions: 1 });
  });
}

test("a helper that happens to be called valid rules out no input", async ({ scripted: page }) => {
  const sources = {
    python: "def valid(n): return n < 5\ndef small(n): return 1 if valid(n) else 0",
    javascript: "const valid = (n) => n < 5;\nconst small = (n) => (valid(n) ? 1 : 0);",
    cpp: "bool valid(int n) { return n < 5; }\nint small(int n) { return valid(n); }",
  };
  for (const language of Object.keys(sources)) {
    const problem = against({ statement: statement("small(n: int) -> int", "1 <= n <= 9"), ...sources }, language);
    expect(await rule(page, problem, "javascript", "const small = (n) => 1;"), language).toMatchObject({ ruling: "wrong", args: [5] });
  }
});

const PAIRS = "List<List<Integer>> pairs(int n) { var all = new ArrayList<List<Integer>>(); for (int i = n; i > 0; i--) all.add(List.of(0, i)); return all; }";
const pairs = (says, constraint = "", more = "") => ({
  statement: `${says}\n${statement("pairs(n: int) -> List[List[int]]", "1 <= n <= 9", constraint)}`,
  trusted: { language: "javascript", source: `const pairs = (n) => _.times(n, (i) => [0, i + 1]);\n${more}` },
});

test("a kit compares in any order only as far as the statement allows", async ({ scripted: page }) => {
  test.slow();
  const turned = PAIRS.replace("0, i", "i, 0");
  expect(await rule(page, pairs(""), "java", PAIRS)).toMatchObject({ ruling: "wrong", args: [2] });
  expect(await rule(page, pairs("Return the paths in any order."), "java", PAIRS)).toMatchObject({ ruling: "passed" });
  expect(await rule(page, pairs("Return the paths in any order."), "java", turned)).toMatchObject({ ruling: "wrong", args: [1] });
  expect(await rule(page, pairs("Return the subsets in any order."), "java", turned)).toMatchObject({ ruling: "passed" });
});

test("a kit says that two solutions differ where it cannot tell which is right, and why", async ({ scripted: page }) => {
  test.slow();
  const printed = async (problem) => runKit(await page.evaluate((words) => window.pondhop.kit(...words), [problem, "java", PAIRS]), ["--json"]);
  const open = pairs("", "", "const accepts = (n, answer) => answer.length === n;");
  for (const [problem, why] of [[pairs("", "n is a lucky number"), "n is a lucky number"], [open, "cannot call accepts"]]) {
    const [ruling, caveat, link, json] = await printed(problem);
    expect(link).toContain("#/problem");
    expect([ruling, caveat, JSON.parse(json).ruling]).toEqual([expect.stringMatching(/^The two differ. On n = 2/), expect.stringContaining(why), "differs"]);
  }
  expect(await rule(page, open, "java", PAIRS.replace("0, i", "0 / (n - 7), i"))).toMatchObject({ ruling: "threw", args: [7] });
});

test("a kit with no trusted solution still finds a throw", async ({ app, page }) => {
  await app.open("#/problem");
  await app.press("New");
  await app.write(PAIRS.replace("0, i", "0 / (n - 7), i"));
  await page.getByRole("textbox", { name: "Problem statement" }).fill(pairs("").statement);
  expect(JSON.parse((await runKit(await app.download("Run"), ["--json"])).at(-1))).toMatchObject({ ruling: "threw", args: [7] });
});

test("a kit for many long lists stays small enough to compile, and still finds an overflow", async ({ scripted: page }) => {
  test.slow();
  const names = [..."abcdef"];
  const problem = {
    statement: statement(`total(${names.map((name) => `${name}: List[int]`).join(", ")}) -> int`, ...names.flatMap((name) => [`1 <= ${name}.length <= 10^5`, `0 <= ${name}[i] <= 10^9`])),
    trusted: { language: "javascript", source: `const total = (${names}) => [${names}].flat().filter((value) => value > 9).length * 2 ** 12;` },
  };
  const source = `int total(${names.map((name) => `int[] ${name}`)}) { return (int) Stream.of(${names}).flatMapToInt(Arrays::stream).filter(value -> value > 9).count() << 12; }`;
  const kit = await page.evaluate((words) => window.pondhop.kit(...words), [problem, "java", source]);
  expect(kit.length).toBeLessThan(9_000_000);
  expect((await runKit(kit))[0]).toMatch(/^Wrong/);
});

test("values that rise with the length do not make a table of sums seem cubic", async ({ scripted }) => {
  const source = "function sums(nums) { const seen = [1]; let total = 0; for (const n of nums) for (let sum = (total += n); sum >= n; sum--) seen[sum] ||= seen[sum - n]; return 2; }";
  const problem = { statement: "Example 1:\nInput: nums = [1]\nOutput: 2\n\nConstraints:\n1 <= nums.length <= 200\n1 <= nums[i] <= 100", trusted: { language: "javascript", source } };
  expect(await scripted.evaluate(([problem, source]) => window.pondhop.judge(problem, "javascript", source), [problem, source])).toMatchObject({ ruling: "passed", growth: "quadratic" });
});
