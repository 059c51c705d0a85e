//! What a solution's text shows before any runtime has come: its language, and the functions that it defines.
//!
//! That only chooses the runner and the problem. The runner then reads it with its language's own parser.

use std::ops::Range;

use super::language::Language;
use super::pasted::{cleaned, indent};
use crate::problem::Problem;

/// Languages that cannot be run, each with runs of tokens that the others never have. All those in one of its
/// lists must be there. `*` is any word.
const OTHER_LANGUAGES: [(&str, &[&[&str]]); 8] = [
    ("Kotlin", &[&["fun * ( * :"]]),
    ("Rust", &[&["fn * ( * :"], &["fn * ( mut * :"], &["impl Solution {"]]),
    ("Swift", &[&["func * ( * * :"], &["func * ( * :"]]),
    ("Go", &[&["func * ( * [ ]"], &["func * ( * ,"], &["func * ( * int"], &["func * ( * string"]]),
    ("Scala", &[&["object Solution {"], &["def * ( * : Array [ Int ]"]]),
    ("PHP", &[&["< ? php"], &["function * ( $", "count ( $"], &["function * ( $", "$ this - >"]]),
    ("Ruby", &[&["def * (", "end end"], &["def * (", "do | * |"], &["def * (", "do | * ,"], &["def * (", "true end"]]),
    ("C#", &[&["using System"], &["( int [ ] *", ". Length"], &["( int [ ] *", "foreach ("], &["public IList <"]]),
];

/// The source without its comments and strings.
pub struct Outline(String);

#[derive(Clone)]
pub struct Function<'a> {
    pub name: &'a str,
    /// The tokens of each, `self` aside.
    pub parameters: Vec<Vec<&'a str>>,
    /// The tokens of the type that it is declared to return.
    pub(super) returns: Vec<&'a str>,
    /// Whether it returns a value anywhere.
    pub(super) has_return: bool,
    /// The bytes from its name to the next line that is no further indented than its own.
    pub(super) lines: Range<usize>,
}

impl Outline {
    pub fn of(pasted: &str) -> Self {
        const ASIDES: [(&str, &str); 6] =
            [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("//", "\n"), ("#", "\n"), ("\"", "\"")];
        let (source, mut code) = (cleaned(pasted), String::new());
        let mut rest = source.as_str();
        while let Some(next) = rest.chars().next() {
            match ASIDES.iter().find(|(open, _)| rest.starts_with(open)) {
                Some((open, close)) => {
                    let inside = &rest[open.len()..];
                    let line = if *open == "\"" { inside.lines().next().unwrap_or_default() } else { inside };
                    rest = &inside[line.find(close).map_or(line.len(), |end| end + close.len())..];
                    code.push(if *close == "\n" { '\n' } else { '"' });
                }
                None => {
                    rest = &rest[next.len_utf8()..];
                    code.push(next);
                }
            }
        }
        Self(code)
    }

    pub fn is_empty(&self) -> bool {
        self.0.replace('"', "").trim().is_empty()
    }

    pub fn language(&self) -> Option<Language> {
        Language::recognise(&self.0).filter(|_| self.other_language().is_none())
    }

    /// The name of its language, if that is one that cannot be run.
    pub(super) fn other_language(&self) -> Option<&'static str> {
        let tokens = tokens(&self.0);
        let has = |run: &&str| {
            let wanted: Vec<&str> = run.split(' ').collect();
            let fits = |(one, other): (&&str, &&str)| one == other || *one == "*" && other.starts_with(is_in_words);
            let matches = |found: &[&str]| wanted.iter().zip(found).all(fits);
            tokens.windows(wanted.len()).any(matches)
        };
        // Python may call a variable `end`, and only Python has a colon after a function's parameters.
        let is_python = has(&"def * (") && (has(&") :") || has(&") - >")) && !has(&"Int ]") && !has(&"object Solution");
        let mut languages = OTHER_LANGUAGES.into_iter().filter(|_| !is_python);
        languages.find(|(_, lists)| lists.iter().any(|runs| runs.iter().all(has))).map(|(name, _)| name)
    }

    /// The problem's entry as it is spelled here: `maxSum`, or else `max_sum` or `MaxSum`.
    pub fn entry(&self, problem: &Problem) -> Option<Function<'_>> {
        let named = self.functions().into_iter().filter(|function| problem.is_entry(function.name));
        named.min_by_key(|function| {
            (function.name != problem.entry, function.parameters.len() != problem.parameters.len())
        })
    }

    pub fn reads_standard_input(&self) -> bool {
        const STANDARD_INPUT: [&str; 6] = ["stdin", "cin", "scanf", "Scanner", "BufferedReader", "readFileSync"];
        // A parameter may be called `input` too.
        tokens(&self.0).windows(2).any(|pair| pair == ["input", "("] || STANDARD_INPUT.contains(&pair[0]))
    }

    /// Whether it is a solution by itself, as opposed to lines for the inside of one.
    pub fn is_whole(&self) -> bool {
        let mut lines = self.0.lines().filter(|line| !line.trim().is_empty());
        // A body ends in a `return` that is inside nothing: no bracket is open, and no `def` is less indented.
        let last = lines.next_back().filter(|last| last.trim_start().starts_with("return"));
        let is_around = |line: &str, last| line.trim_start().starts_with("def ") && indent(line) < indent(last);
        let is_body = last.is_some_and(|last| !last.contains('}') && !lines.any(|line| is_around(line, last)));
        !is_body && !self.functions().is_empty()
    }

    pub(super) fn functions(&self) -> Vec<Function<'_>> {
        let tokens = tokens(&self.0);
        let function = |at: usize| {
            let name = Some(tokens[at]).filter(|name| name.starts_with(is_in_words) && !CONTROL.contains(name))?;
            let before = at.checked_sub(1).map_or("", |before| tokens[before]);
            let (parameters, rest) = defined_with(before, &tokens[at + 1..])?;
            let lines = self.lines_of(name);
            let returns = match rest {
                ["-", ">", after @ ..] | [":", after @ ..] if before != "def" || rest[0] == "-" => {
                    after.iter().take(20).take_while(|token| ![":", "{", "="].contains(token)).copied().collect()
                }
                _ => type_before(&self.0[..lines.start]),
            };
            let body = &self.0[lines.clone()];
            let returns_here =
                |(at, word): (usize, &str)| !body[at + word.len()..].trim_start_matches(' ').starts_with([';', '\n']);
            let has_return = body.match_indices("return").any(returns_here)
                || ["=>", "lambda", "yield", "pass"].iter().any(|sign| body.contains(sign));
            Some(Function {
                name,
                parameters,
                returns,
                has_return: has_return || body.trim_end_matches([' ', '\n', '}', ';']).ends_with('{'),
                lines,
            })
        };
        (0..tokens.len()).filter_map(function).take(MOST_FUNCTIONS).collect()
    }

    /// The names of the others of `all` that have `function`'s name in them.
    pub(super) fn callers<'a>(&self, function: &Function, all: &[Function<'a>]) -> impl Iterator<Item = &'a str> {
        let calls = |other: &&Function| {
            other.name != function.name && tokens(&self.0[other.lines.clone()]).contains(&function.name)
        };
        all.iter()
            .filter(move |other| !function.lines.contains(&other.lines.start))
            .filter(calls)
            .map(|other| other.name)
    }

    /// The byte at which `word` first stands.
    pub(super) fn place_of(&self, word: &str) -> Option<usize> {
        tokens(&self.0).into_iter().find(|token| *token == word).map(|token| self.offset(token))
    }

    fn offset(&self, token: &str) -> usize {
        token.as_ptr().addr() - self.0.as_ptr().addr()
    }

    fn lines_of(&self, name: &str) -> Range<usize> {
        let start = self.offset(name);
        let own_indent = indent(&self.0[self.0[..start].rfind('\n').map_or(0, |end| end + 1)..]);
        let is_outside = |line: &&str| {
            let is_bracket = line.trim_start().starts_with(['{', ')', '"']);
            !line.trim().is_empty() && indent(line) <= own_indent && !is_bracket
        };
        start..self.0[start..].split('\n').skip(1).find(is_outside).map_or(self.0.len(), |line| self.offset(line))
    }
}

/// Each word, and each other character but spaces.
pub(super) fn tokens(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|other| !is_in_words(other)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// What C++ and Java write before a function's name.
fn type_before(code: &str) -> Vec<&str> {
    let mut tokens = tokens(&code[code.rfind(['\n', ';', '{', '}']).map_or(0, |end| end + 1)..]);
    tokens.retain(|token| !["def", "function", "var", "let", "const", "export", "static", "async"].contains(token));
    tokens
}

const MOST_FUNCTIONS: usize = 200;

/// Words that a bracket and a block may follow.
const CONTROL: [&str; 7] = ["if", "for", "while", "switch", "catch", "function", "return"];

fn is_in_words(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The tokens of each parameter, and those that follow them.
type Declared<'a, 'b> = (Vec<Vec<&'a str>>, &'b [&'a str]);

/// `None` unless the tokens around a name define a function.
fn defined_with<'a, 'b>(before: &str, after: &'b [&'a str]) -> Option<Declared<'a, 'b>> {
    match after {
        ["(", inside @ ..] => parameters(inside).filter(|(_, rest)| {
            let is_declared = ["def", "function", "func", "fun", "fn"].contains(&before);
            let has_body = matches!(rest, ["{" | "const" | "throws" | "noexcept", ..] | ["-", ">", ..]);
            let is_typed_method =
                ["{", "}", ";", "", "public", "static"].contains(&before) && rest.first() == Some(&":");
            is_declared || has_body || is_typed_method
        }),
        ["=" | ":", "function", "(", inside @ ..] | ["=" | ":", "function", _, "(", inside @ ..] => parameters(inside),
        ["=", "(", inside @ ..] => parameters(inside).filter(|(_, rest)| matches!(rest, ["=", ">", ..] | [":", ..])),
        ["=", "lambda", inside @ ..] => {
            let names = inside.iter().take_while(|token| **token != ":").filter(|token| **token != ",");
            Some((names.take(20).map(|name| vec![*name]).collect(), &[]))
        }
        ["=", name, "=", ">", ..] => Some((vec![vec![name]], &[])),
        _ => None,
    }
}

/// Up to the closing bracket.
fn parameters<'a, 'b>(inside: &'b [&'a str]) -> Option<Declared<'a, 'b>> {
    const LONGEST: usize = 300;
    let (mut depth, mut ends) = (0, Vec::new());
    for (at, &token) in inside.iter().enumerate().take(LONGEST) {
        match token {
            ")" if depth == 0 => {
                let starts = [0].into_iter().chain(ends.iter().map(|end| end + 1));
                let all = starts.zip(ends.iter().chain([&at])).map(|(start, &end)| inside[start..end].to_vec());
                return Some((
                    all.filter(|tokens| !matches!(tokens[..], [] | ["self" | "void"])).collect(),
                    &inside[at + 1..],
                ));
            }
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            "," if depth == 0 => ends.push(at),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::testing::problem;

    #[test]
    fn a_language_is_told_by_its_code_and_not_by_its_comments() {
        for (source, language) in [
            ("def jump(a):\n  # like vector<int> in C++, or public boolean int[]\n  return 0", Language::Python),
            ("def f(a):\n  end = 0\n  print(\"fun f(a: using System\")\n  x = end\n  end = 1", Language::Python),
            ("/** @param {number[]} nums: number */ var jump = function(nums) {}", Language::JavaScript),
            ("class Solution {\n jump(nums) { return 0 }\n}", Language::JavaScript),
            ("function f($a) { const func = (b) => b; return func($a) }", Language::JavaScript),
            ("const jump = (nums: number[]) => { let a = 1; const b = 2; return a === b }", Language::TypeScript),
            ("const func = (i, k) => i + k; const g = func((a, b) => a)", Language::JavaScript),
            ("const fn = (i: number) => i, fun = (i: number) => i, func = (i: number) => i", Language::TypeScript),
            ("int jump(vector<int> &a){ const int n = 1; }", Language::Cpp),
            ("static int jump(int a[]) { var seen = new int[3]; return 0; }", Language::Java),
            ("class Solution{ public int jump(int [] a){ for (int i = 0;;) {} } }", Language::Java),
        ] {
            let outline = Outline::of(source);
            assert_eq!((outline.language(), outline.other_language()), (Some(language), None), "{source}");
        }
    }

    #[test]
    fn a_language_that_cannot_be_run_is_named() {
        for (source, name) in [
            ("func total(nums []int) int {\n\treturn 0\n}", "Go"),
            ("func swap(a, b int) [][]int { return nil }", "Go"),
            ("class Solution {\n fun total(nums: IntArray): Int = 0\n}", "Kotlin"),
            ("public class Solution { public int Total(int[] nums) { return nums.Length; } }", "C#"),
            ("public class Solution { public int Total(int[] nums) { foreach (var x in nums) {} } }", "C#"),
            ("impl Solution {\n pub fn total(nums: Vec<i32>) -> i32 { 0 }\n}", "Rust"),
            ("class Solution {\n func total(_ nums: [Int]) -> Int { return 0 }\n}", "Swift"),
            ("def total(nums)\n  nums.each do |x|\n    puts x\n  end\nend", "Ruby"),
            ("object Solution {\n def total(nums: Array[Int]): Int = 0\n}", "Scala"),
            ("class Solution {\n function total($nums) { return count($nums); }\n}", "PHP"),
        ] {
            assert_eq!(Outline::of(source).other_language(), Some(name), "{source}");
        }
    }

    #[test]
    fn only_a_definition_is_an_entry() {
        let problem = &Problem { entry: "maxSum".to_owned(), ..problem("n: int", "0 <= n <= 9") };
        let entry =
            |source| Outline::of(source).entry(problem).map(|entry| (entry.name.to_owned(), entry.parameters.len()));
        for (source, name, parameters) in [
            ("def max_sum(self, a: Dict[int, int]) -> int:", "max_sum", 1),
            ("def max_sum(a): pass\ndef maxSum(a, b): pass", "maxSum", 2),
            ("int MaxSum(int* a, int n) const { }", "MaxSum", 2),
            ("var maxSum = function (a) {}", "maxSum", 1),
            ("const maxSum = (a: number): number => 0", "maxSum", 1),
            ("const maxSum = a => 0", "maxSum", 1),
            ("class S { maxSum(a: number): number { } }", "maxSum", 1),
        ] {
            assert_eq!(entry(source), Some((name.to_owned(), parameters)), "{source}");
        }
        for source in ["max_sum = (1 + 2)", "vector<int> max_sum(n, 0);", "# def maxSum(a):", "if maxSum(a): pass"] {
            assert_eq!(entry(source), None, "{source}");
        }
    }

    #[test]
    fn a_body_is_not_a_whole_solution() {
        for (source, is_whole) in [
            ("def f(a):\n    if a: return 1\n    return 0", true),
            ("class Solution:\n    def f(self, a):\n        return 0\nprint(1)", true),
            ("int f(int a) {\nreturn 0;\n}", true),
            ("total = 0\nreturn total", false),
            ("def go(a):\n    return a\nreturn go(0)", false),
            ("const go = (a) => a;\n    return go(0);", false),
        ] {
            assert_eq!(Outline::of(source).is_whole(), is_whole, "{source}");
        }
    }
}
