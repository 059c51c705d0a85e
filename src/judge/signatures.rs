//! The problem that a person brings: which function their solutions share, and the types that they declare.
//!
//! This is needed before any runtime has come. The runner then reads each solution with its language's own parser.

use super::outline::{Function, Outline};
use crate::problem::{Domain, Problem, Returns, Signature};
use crate::words::{Message, message};

/// The functions of a trusted solution that test arguments and answers.
pub const VALID: &str = "valid";
pub const ACCEPTS: &str = "accepts";

const NODES: [&str; 4] = ["TreeNode", "ListNode", "Node", "NestedInteger"];
const LISTS: [&str; 10] = ["[", "*", "List", "list", "vector", "Array", "ArrayList", "Tuple", "tuple", "Sequence"];

/// Any of the texts may be empty. `corrections` take the place of the statement's constraints.
pub fn read_problem(statement: &str, corrections: Option<&str>, trusted: &str, own: &str) -> Result<Problem, Message> {
    let sources = [trusted, own];
    let outlines = sources.map(Outline::of);
    let [trusted_ones, own_ones] = outlines.each_ref().map(candidates);
    let is_shared = |function: &Function| {
        [&trusted_ones, &own_ones].iter().all(|all| all.iter().any(|other| other.name == function.name))
    };
    let mut all = Vec::from_iter(
        [&trusted_ones, &own_ones]
            .into_iter()
            .zip(sources)
            .flat_map(|(ones, source)| ones.iter().map(move |one| (one, source))),
    );
    all.sort_by_key(|(function, _)| !is_shared(function));

    if all.first().is_some_and(|(function, source)| is_of_nodes(function, source)) {
        return Err(Signature::NOT_YET_NODES);
    }
    if all.is_empty() && outlines.iter().any(Outline::reads_standard_input) {
        return Err(message!(
            "A program that reads standard input cannot be judged yet. Put the solution in a function that takes the \
             input as arguments, and returns the answer."
        ));
    }
    let signatures = Vec::from_iter(all.iter().map(|(function, source)| signature(function, source)));
    let mut problem = Problem::read_with(statement, corrections, &signatures)?;
    // A helper may have either name, but a helper is called.
    let tests = outlines[0].functions();
    let has = |name: &str, more: usize| {
        tests.iter().any(|function| {
            let is_called =
                outlines[0].callers(function, &tests).any(|caller| ![VALID, ACCEPTS, "main"].contains(&caller));
            function.name == name && function.parameters.len() == problem.parameters.len() + more && !is_called
        })
    };
    (problem.has_valid, problem.has_accepts) = (has(VALID, 0) && problem.entry != VALID, has(ACCEPTS, 1));
    Ok(problem)
}

/// The functions that may be the entry, the likeliest first: no other calls it, and it is `Solution`'s.
fn candidates(outline: &Outline) -> Vec<Function<'_>> {
    let all = outline.functions();
    let is_aside = |name: &str| {
        [VALID, ACCEPTS, "main", "constructor", "operator"].contains(&name)
            || name.starts_with("__")
            || name.starts_with("test")
    };
    let solution = outline.place_of("Solution").unwrap_or(0);
    let mut candidates = Vec::from_iter(
        all.iter().filter(|function| !function.parameters.is_empty() && !is_aside(function.name)).cloned(),
    );
    candidates.truncate(60);
    candidates.sort_by_cached_key(|function| {
        let is_called = outline.callers(function, &all).any(|caller| !is_aside(caller));
        (is_called, function.lines.start < solution)
    });
    candidates
}

/// The tokens of the type that a comment gives after `tag`, as in `@param {number[]} nums` and `:type nums: List[int]`.
fn commented<'a>(source: &'a str, tags: [&str; 2], name: &str) -> Vec<&'a str> {
    let of_line = |line: &'a str| match line.split_once(tags[0]) {
        Some((_, rest)) => rest
            .split_once('}')
            .filter(|(_, after)| name.is_empty() || after.split_whitespace().next() == Some(name))
            .map(|(own, _)| own),
        None => line.split_once(tags[1])?.1.trim_start().strip_prefix(name)?.strip_prefix(':'),
    };
    source.lines().find_map(of_line).map(super::outline::tokens).unwrap_or_default()
}

/// Its name, and the tokens of its type.
fn declared<'a>(parameter: &[&'a str], source: &'a str) -> (&'a str, Vec<&'a str>) {
    let parameter = parameter.split(|token| *token == "=").next().unwrap_or_default();
    let is_word = |token: &&str| token.starts_with(|first: char| first.is_alphabetic() || first == '_');
    let at = match parameter {
        [_, ":", next, ..] if *next != ":" => 0,
        _ => parameter.iter().rposition(is_word).unwrap_or(0),
    };
    let name = parameter.get(at).copied().unwrap_or_default();
    let own = Vec::from_iter(parameter.iter().enumerate().filter(|(index, _)| *index != at).map(|(_, token)| *token));
    (name, if own.is_empty() { commented(source, ["@param", ":type"], name) } else { own })
}

fn returned<'a>(function: &Function<'a>, source: &'a str) -> Vec<&'a str> {
    if function.returns.is_empty() { commented(source, ["@return", ":rtype"], "") } else { function.returns.clone() }
}

fn is_of_nodes(function: &Function, source: &str) -> bool {
    let parameters = function.parameters.iter().map(|parameter| declared(parameter, source));
    let is_node = |(name, own): (&str, Vec<&str>)| {
        own.is_empty() && ["root", "head"].contains(&name) || own.iter().any(|token| NODES.contains(token))
    };
    parameters.chain([("", returned(function, source))]).any(is_node)
}

fn signature(function: &Function, source: &str) -> Signature {
    let parameters = function.parameters.iter().map(|parameter| declared(parameter, source));
    let returned = returned(function, source);
    let returns = match domain(&returned) {
        Some(domain) => Returns::Type(domain),
        None if returned.contains(&"void") || returned == ["None"] || returned.is_empty() && !function.has_return => {
            Returns::Nothing
        }
        None => Returns::Undeclared,
    };
    let parameters = parameters.map(|(name, own)| (name.to_owned(), domain(&own))).collect();
    Signature { entry: function.name.to_owned(), parameters, returns }
}

/// Of a type in any of the languages.
fn domain(tokens: &[&str]) -> Option<Domain> {
    let single = tokens.iter().find_map(|token| match token.to_lowercase().as_str() {
        "int" | "integer" | "long" | "short" | "unsigned" | "number" | "bigint" | "ll" | "int64_t" | "uint32_t"
        | "size_t" => Some(Domain::INTEGER),
        "float" | "double" => Some(Domain::DECIMAL),
        "bool" | "boolean" => Some(Domain::Boolean),
        "str" | "string" | "char" | "character" => Some(Domain::text()),
        _ => None,
    })?;
    // Python's `List[` has both a name and a bracket.
    let opens_a_list = |&at: &usize| {
        LISTS.contains(&tokens[at]) && !(tokens[at] == "[" && at > 0 && LISTS[2..].contains(&tokens[at - 1]))
    };
    Some((0..tokens.len()).filter(opens_a_list).take(8).fold(single, |item, _| Domain::list_of(item)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Language, starter};

    fn read(trusted: &str) -> Problem {
        read_problem("", None, trusted, "").unwrap()
    }

    #[test]
    fn every_language_declares_the_same_function() {
        for source in [
            "class Solution:\n  def go(self, i, seen):\n    return i\n  def f(self, g: List[List[int]], s: str, x: float = 1.5) -> list[bool]:\n    return self.go(0, 0)",
            "def f(g, s, x):\n  \"\"\"\n  :type g: List[List[int]]\n  :type s: str\n  :type x: float\n  :rtype: List[bool]\n  \"\"\"\n  return []\nprint(f([], '', 1))",
            "/**\n * @param {number[][]} g\n * @param {string} s\n * @param {double} x\n * @return {boolean[]}\n */\nvar f = function (g, s, x) {\n  const go = (i) => i;\n  return go(0);\n};",
            "struct Pair {\n  Pair(int a) {}\n};\nclass Solution {\npublic:\n  std::vector<bool> f(const vector<vector<long long>>& g, std::string s, double x) {\n    return {};\n  }\n};",
            "class Solution {\n  public List<Boolean> f(int[][] g, String s, double x) {\n    return null;\n  }\n}",
        ] {
            let wanted = "vector<bool> f(vector<vector<int>>& g, string s, double x)";
            assert!(starter(&read(source), Language::Cpp).contains(wanted), "{source}");
        }
    }

    #[test]
    fn a_function_that_returns_nothing_changes_its_list() {
        for (source, answer_in) in [
            ("def f(k: int, nums: List[int]) -> None:\n  nums.sort()", Some(1)),
            ("void f(int k, vector<int>& nums) { }", Some(1)),
            ("function f(k: number, nums: number[]): void { }", Some(1)),
            ("def f(k, nums):\n  nums.sort()", Some(1)),
            ("def f(k, nums):\n  return nums", None),
            ("const f = (k, nums) => nums", None),
        ] {
            assert_eq!(read(source).answer_in, answer_in, "{source}");
        }
    }

    #[test]
    fn a_helper_called_valid_is_no_test_of_arguments() {
        let tests =
            |source| Some(read(source)).map(|problem| (problem.entry, problem.has_valid, problem.has_accepts)).unwrap();
        let own =
            "def valid(n):\n  return n\ndef accepts(n, answer):\n  return valid(n) and f(n)\ndef f(n):\n  return n";
        assert_eq!(tests(own), ("f".to_owned(), true, true));
        assert_eq!(
            tests("def f(n):\n  def valid(x):\n    return x\n  return valid(n)"),
            ("f".to_owned(), false, false)
        );
    }

    #[test]
    fn what_cannot_be_judged_yet_is_named() {
        for (statement, source, cause) in [
            ("", "def depth(root: Optional[TreeNode]) -> int:\n  return 0", "Trees and linked lists"),
            ("", "var flip = function (head) { return head; }", "Trees and linked lists"),
            ("Input: root = [1,null,2]\nOutput: 2", "", "Trees and linked lists"),
            ("Input\n[\"Stack\", \"push\"]\n[[], [1]]\nOutput\n[null, null]", "def push(x): pass", "A class"),
            ("", "n = int(input())\nprint(n)", "standard input"),
            ("", "int main() { int n; cin >> n; }", "standard input"),
            ("Add two numbers.", "", "Paste a solution"),
        ] {
            let said = read_problem(statement, None, source, "").unwrap_err().english();
            assert!(said.contains(cause), "{said}");
        }
    }
}
