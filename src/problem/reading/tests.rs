//! Statements of our own, in the forms that judges' pages give them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::plain_text;
use super::signature::{Returns, Signature};
use crate::problem::Problem;
use crate::problem::definition::AnswerOrder;
use crate::problem::testing::{args, problem};

/// With a solution that declares no types.
fn read_as(names: &[&str], statement: &str, corrections: Option<&str>) -> Problem {
    let parameters = names.iter().map(|name| ((*name).to_owned(), None)).collect();
    let signature = Signature { entry: "f".to_owned(), parameters, returns: Returns::Undeclared };
    Problem::read_with(statement, corrections, &[signature]).unwrap()
}

const RUNS: &str = "nums: List[int], k: int";
const ROWS: &str = "rows: List[List[int]], n: int";
const WORDS: &str = "words: List[str], s: str";

#[test]
fn each_form_of_constraint_allows_just_what_it_says() {
    for (parameters, constraints, allowed, refused) in [
        (RUNS, "1 <= k <= nums.length <= 3; -2^63 <= nums[i] <= 2^63 - 2", "[[5,5],2]", "[[5,5],3]"),
        (
            WORDS,
            "1 <= words.length, words[i].length, s.length <= 3; words[i] consists of letters; s consists of digits and may start with 0.",
            r#"[["a"],"07"]"#,
            r#"[["a"],"a"]"#,
        ),
        (
            WORDS,
            "1 <= words.length, words[i].length, s.length <= 3; words[i] consists of letters; s contains only digits, and may contain leading zero(s).",
            r#"[["a"],"07"]"#,
            r#"[["a"],"a"]"#,
        ),
        (RUNS, "1 ≤ nums.size() ≤ 2 × 10¹; 0 <= nums[i] < k; 9 >= k >= 1", "[[0,4],5]", "[[0,5],5]"),
        (RUNS, "1 <= len(nums), nums[i] <= 5; k == nums.length - 1", "[[1,1],1]", "[[1,1],2]"),
        (
            RUNS,
            "n == nums.length; 1 <= n <= 9; 0 <= k <= min(4, n * (n - 1) / 2); -k <= nums[i] <= k",
            "[[-3,0,0],3]",
            "[[0,0,0],4]",
        ),
        (RUNS, "nums.length == 2 * n; 1 <= n, k <= 1,000; 1 <= nums[i] <= 1e3", "[[1,1],1000]", "[[1,1,1],1]"),
        (RUNS, "nums[0] == -1; 1 <= nums.length <= 9; 0 <= nums[i], k <= 5 for all i > 0", "[[-1,0],1]", "[[-1,-1],1]"),
        (
            RUNS,
            "2 <= nums.length, k <= 9; nums.length is even; nums[i] is either 5, 10, or 20.",
            "[[5,20],2]",
            "[[5,6],2]",
        ),
        (RUNS, "1 <= nums.length, k <= 9; -5 <= nums[i] <= 5; nums[i] != 0", "[[-1],1]", "[[0],1]"),
        (RUNS, "0 <= nums.length, nums[i], k <= 5; All the values of `nums` are unique.", "[[2,1],1]", "[[2,2],1]"),
        (RUNS, "0 <= nums.length, nums[i], k <= 5; nums is sorted in ascending order", "[[1,1],1]", "[[2,1],1]"),
        (RUNS, "0 <= nums.length, nums[i], k <= 5; nums is strictly decreasing", "[[2,1],1]", "[[1,1],1]"),
        (RUNS, "0 <= nums.length, nums[i], k <= 5; nums[i] < nums[i + 1]", "[[1,2],1]", "[[1,1],1]"),
        (RUNS, "0 <= nums.length, nums[i], k <= 5; nums 为 无重复元素 的 升序 排列数组", "[[1,2],1]", "[[1,1],1]"),
        (RUNS, "1 <= nums.length, k <= 9; nums is a permutation of [0, 1, ..., n - 1].", "[[1,0],1]", "[[1,2],1]"),
        (
            ROWS,
            "m == rows.length; w == rows[i].length; 1 <= m, w, n <= 9; m * w <= 6; rows[i][j] is 0 or 1",
            "[[[0,1],[1,1]],1]",
            "[[[0,1],[1]],1]",
        ),
        (
            ROWS,
            "1 <= rows.length, rows[0].length, n <= 9; 0 <= rows[i][j] <= 9; rows[0][0] == 0",
            "[[[0,1]],1]",
            "[[[1,0]],1]",
        ),
        (
            ROWS,
            "rows[i] = [lefti, righti]; 1 <= rows.length, n <= 9; 0 <= lefti < righti < n",
            "[[[0,2]],3]",
            "[[[2,2]],3]",
        ),
        (
            ROWS,
            "rows[i] = [a_i, b_i]; 1 <= rows.length, n <= 9; 0 <= a_i, b_i <= 3; a_i != b_i; All the pairs (a_i, b_i) are distinct.",
            "[[[0,1],[1,0]],1]",
            "[[[0,1],[0,1]],1]",
        ),
        (
            ROWS,
            "2 <= n <= 9; rows.length == n - 1; rows[i].length == 2; 0 <= rows[i][j] < n; rows represents a valid tree.",
            "[[[2,0],[1,2]],3]",
            "[[[0,1],[1,0]],3]",
        ),
        (
            WORDS,
            "1 <= words.length, words[i].length, |s| <= 3; s and words[i] consist of only lowercase English letters.",
            r#"[["ab"],"z"]"#,
            r#"[["aB"],"z"]"#,
        ),
        (
            WORDS,
            "1 <= words.length, words[i].length, s.length <= 3; s[i] 要么是 '0' ，要么是 '1'; s[0] == '0'; words[i] 仅由数字（0 - 9）组成",
            r#"[["9"],"01"]"#,
            r#"[["9"],"11"]"#,
        ),
        (
            WORDS,
            "1 <= words.length, s.length <= 5; words[i] is \"up\" or \"down\"; s consists of 'x' and spaces; Words in s are separated by a single space.",
            r#"[["up"],"x x"]"#,
            r#"[["up"],"x  x"]"#,
        ),
        (
            WORDS,
            "1 <= words.length, words[i].length, s.length <= 9; sum(words[i].length) <= 4; All strings consist of digits.; s has no leading zeros",
            r#"[["12","34"],"0"]"#,
            r#"[["12","345"],"0"]"#,
        ),
        (
            RUNS,
            "1 <= nums.length, nums[i], k <= 9; Each element in nums appears once or twice.",
            "[[1,2,1],1]",
            "[[1,1,1],1]",
        ),
        (RUNS, "1 <= nums.length, nums[i], k <= 9; nums.length is a power of 2.", "[[1,2,1,1],1]", "[[1,1,1],1]"),
        (
            ROWS,
            "rows[i].length == 2; 1 <= rows.length, rows[i][j], n <= 9; Each pair of cities has at most one road connecting them.",
            "[[[1,2],[1,3]],1]",
            "[[[1,2],[2,1]],1]",
        ),
        (
            WORDS,
            "1 <= words.length, words[i].length, s.length <= 3; All strings consist of digits.; All words[i].length are equal.",
            r#"[["12","34"],"0"]"#,
            r#"[["12","3"],"0"]"#,
        ),
        (RUNS, "0 <= nums.length, k <= 5; nums 的每个元素都将在 [-9, 9]之间", "[[-9],1]", "[[10],1]"),
        ("x: float", "-0.5 < x < 1", "[0.75]", "[-0.5]"),
    ] {
        let problem = problem(parameters, constraints);
        assert_eq!([&problem.unread, &problem.guessed], [&[""; 0]; 2], "{constraints}");
        assert!(problem.allows(&args(allowed)) && !problem.allows(&args(refused)), "{constraints}");
        assert!(problem.random_cases(2, 0, 20).count() > 10 || !problem.has_collections(), "{constraints}");
        let again = crate::problem::testing::problem(parameters, &problem.understood().join("; "));
        assert_eq!((again.parameters, again.unread), (problem.parameters, Vec::new()), "{constraints}");
    }
}

#[test]
fn one_statement_reads_the_same_as_text_markdown_html_and_chinese() {
    let statements = [
        "7. Best Run\nMedium\nTopics\nHint\nPick a run.\n\nExample 1:\n\nInput: nums = [3,-1], k = 1\nOutput: 3\nExplanation: 3.\n\n\
         Constraints:\n\n1 <= k <= nums.length <= 2 * 105\n-231 <= nums[i] <= 231 - 1\n\nFollow up: In one pass?\nAccepted\n104",
        "\u{feff}## Best Run\r\n**Example 1:**\r\n```\r\nInput: nums = [3, -1], k = 1\r\nOutput: 3\r\n```\r\n**Constraints:**\r\n\
         *   `1 <= k <= nums.length <= 2 * 10^5`\r\n- $-2^{31} \\le nums[i] \\le 2^{31} - 1$",
        "<meta charset='utf-8'><p>Pick a run.</p><pre><strong>Input:</strong> nums = [3,-1], k = 1\n<strong>Output:</strong> 3</pre>\
         <p><strong>Constraints:</strong></p><ul><li><code>1 &lt;= k &lt;=&nbsp;nums.length &lt;= 2 * 10<sup>5</sup></code></li>\
         <li><code>-2<sup>31</sup> &lt;= nums[i] &lt;= 2<sup>31</sup> - 1</code></li></ul>",
        "7. 最好的一段\n提示\n选出一段。\n示例 1：\n输入：nums = [3,-1], k = 1\n输出：3\n提示：\n1 <= k <= nums.length <= 2 * 105\n-231 <= nums[i] <= 231 - 1\n进阶：一次遍历？",
        "Best Run\nExamples :\nInput: k = 1, nums[] = {3, -1}\nOutput: 3\nConstraints:\n1 ≤ k ≤ nums.size() ≤ 2*10⁵\n−2³¹ ≤ nums[i] ≤ 2³¹−1\nExpected Complexities\nO(n)",
    ];
    for statement in statements {
        let problem = read_as(&["nums", "k"], statement, None);
        assert_eq!(
            problem.understood(),
            ["1 <= k <= nums.length <= 2 * 10^5", "-2^31 <= nums[i] <= 2^31 - 1"],
            "{statement}"
        );
        assert_eq!((&problem.examples[0].args, problem.is_unsure()), (&args("[[3,-1],1]"), false), "{statement}");
    }
    assert_eq!(plain_text("<p>a<b and 10<sup>4</sup></p>").trim(), "a<b and 10^4");
}

#[test]
fn a_promise_in_the_statements_own_sentences_is_kept_if_the_examples_keep_it() {
    let read = |says: &str, example: &str| {
        read_as(
            &["a"],
            &format!("{says}\nInput: a = {example}\nOutput: 1\nConstraints:\n1 <= a.length, a[i] <= 9"),
            None,
        )
    };
    for (says, example, other, is_allowed) in [
        ("You are given a sorted list a.", "[1,2]", "[[2,1]]", false),
        ("给你一个按 升序 排列的数组 a 。", "[1,2]", "[[2,1]]", false),
        ("Given a list a of distinct integers, count its dips.", "[3,2]", "[[2,2]]", false),
        ("You are given a, which was once sorted.", "[3,2]", "[[2,1]]", true),
        ("Return the number of distinct values in a.", "[3,2]", "[[2,2]]", true),
    ] {
        assert_eq!(read(says, example).allows(&args(other)), is_allowed, "{says}");
    }
    assert!(read("It is guaranteed that a has one peak.", "[1]").is_unsure());
    assert!(read("Each row is sorted, and starts above the last.", "[1]").is_unsure());
    assert!(!read("You may assume an infinite supply.", "[1]").is_unsure());
    assert!(read("All the ones stand before the twos.", "[1]").is_unsure());
    assert!(!read("All Paths to the Top\nCount them.", "[1]").is_unsure());
    assert!(read("All values are odd\nCount them.", "[1]").is_unsure());
    assert!(!read("All the moves that you make cost 1.", "[1]").is_unsure());
    assert!(read("If there are several, return any of them.", "[1]").has_other_answers());
    assert!(!read("Any answer within 10-5 will be accepted.", "[1]").has_other_answers());
    assert_eq!(read("You may return them in any order.", "[1]").order, AnswerOrder::Any);
}

#[test]
fn an_example_may_own_up_to_another_answer_and_show_what_counts_of_a_changed_list() {
    for (output, is_open) in [
        ("\"ab\"\n\"ba\" is also a valid answer.", true),
        ("2\nThat is also a valid answer.", false),
        ("\"ab\"\n\"ba\" 同样是符合题意的答案", true),
    ] {
        assert_eq!(
            read_as(&["s"], &format!("Input: s = \"aba\"\nOutput: {output}"), None).has_other_answers(),
            is_open,
            "{output}"
        );
    }
    let rows =
        read_as(&["n"], "The numbers in the lists may come in any order.\nInput: n = 1\nOutput: [[1],[2,3]]", None);
    assert!(rows.has_other_answers() && rows.order == AnswerOrder::Fixed);
    let spaced = read_as(&["s"], "Its words are separated by a single space.\nInput: s = \"a b\"\nOutput: 2", None);
    assert!(spaced.allows(&args(r#"["b a"]"#)) && !spaced.allows(&args(r#"[" a"]"#)));

    let weeding =
        "Weed a in-place, and return k. The first k elements count.\nInput: a = [3,0,7]\nOutput: 2, a = [3,7,_]";
    let problem = read_as(&["a"], weeding, None);
    assert_eq!((problem.answer_in, problem.returns_count), (Some(0), true));
    assert_eq!(problem.examples[0].answers, args("[[3,7]]").0);
    assert!(read_as(&["a"], weeding, Some("0 <= a.length, a[i] <= 5")).examples.is_empty());
}

#[test]
fn a_line_that_is_not_wholly_understood_is_named_and_changes_nothing() {
    let bounds = "1 <= nums.length, nums[i] <= 9";
    for line in [
        "nums[i] <= 5 <= q",
        "nums[i] <= 5 if i is even",
        "nums[i] + 2 < nums[j]",
        "nums <= 3",
        "nums is not sorted",
        "nums has one peak",
        "nums is a valid list",
        "All the values are equal",
        "There can be at most one peak",
    ] {
        let read = problem("nums: List[int]", &format!("{bounds}; {line}"));
        assert_eq!(
            (read.unread, read.parameters),
            (vec![line.to_owned()], problem("nums: List[int]", bounds).parameters)
        );
    }
}

#[test]
fn what_is_left_open_is_guessed_and_corrections_take_the_place_of_the_constraints() {
    let statement =
        ">>> f(['ab', 'c'], 2.5)\n'abc'\nConstraints:\n1 <= names.length <= 105\nEach name is a palindrome.";
    let guessed = read_as(&["names", "x"], statement, None);
    assert!(guessed.allows(&args(r#"[["ab"],7.5]"#)) && guessed.guessed.contains(&"1 <= x <= 100".to_owned()));
    assert!(guessed.caveats().iter().any(|caveat| caveat.english().contains("“Each name is a palindrome.”")));
    let corrected = read_as(
        &["names", "x"],
        statement,
        Some("1 <= names.length, names[i].length, x <= 105\nnames[i] consists of 'q'"),
    );
    assert_eq!((corrected.is_unsure(), corrected.sizes()), (false, 1..=105 * 105));
}

#[test]
fn a_statement_that_gives_no_cases_is_refused_with_its_cause() {
    let many = Vec::from_iter(('a'..='m').map(|name| format!("{name}: int"))).join(", ");
    for (parameters, constraints, cause) in [
        ("a: int, b: int", "5 <= a < b <= 5", "Nothing satisfies the constraints on"),
        (
            "a: List[int]",
            "5 <= a.length <= 9\n1 <= a[i] <= 2\nAll the values of a are unique",
            "No input could be found",
        ),
        ("a: List[List[int]]", "2000 <= a.length, a[i].length <= 3000", "more than a million items"),
        ("a: List[List[List[List[int]]]]", "", "more than 3 deep"),
        (&many, "", "at most 12 parameters"),
        ("a: int", &"1 <= a\n".repeat(10_000), "at most 64 KiB"),
    ] {
        let said =
            Problem::read(&format!("def f({parameters}) -> int\nConstraints:\n{constraints}")).unwrap_err().english();
        assert!(said.contains(cause), "{said}");
    }
}

const PIECES: &str = "a|a[i]|a[j]|a[0]|a[i+1]|a[n-1]|a.length|g|g[i]|g[i][0]|g[i][1]|g[i][i]|g[0].length|g[i].length|k|s|s[i]|s[0]|\
    s.length|x|n|i|0|1|5|2.5|2^63|10^18|'p'|'é'|-|+|*|/|%|,|(|)|<|<=|<=|<=|==|==|!=|>|min(|sum(|\n|\n|is|are|sorted|unique|tree|\
    permutation of|even|consists of|no|leading zeros|互不相同|<sup>|</p>|&lt;|\"|Input:|Output:|[|]|=";

proptest! {
    #![proptest_config(ProptestConfig { cases: 3_000, rng_seed: RngSeed::Fixed(55), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_makes_only_cases_that_it_allows(pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('|'))), 0..8)) {
        let statement = format!(
            "def f(a: List[int], g: List[List[int]], k: int, s: str, x: float) -> int\nConstraints:\n\
             -9 <= a.length, a[i], g.length, g[i].length, g[i][j], k, s.length, x <= 9\ns consists of 'p' and 'é'\n{}",
            pieces.join(" ")
        );
        if let Ok(problem) = Problem::read(&statement) {
            let mut cases = problem.tiny_cases(2, 20).chain(problem.random_cases(5, 0, 5)).chain(problem.edge_cases(3));
            prop_assert!(cases.all(|case| problem.allows(&case) && problem.read_input(&problem.written(&case, |value| value)) == Ok(case)));
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(before in "\\PC{0,40}", example in "[\\[\\]a=,1'\" é.-]{0,20}", after in "\\PC{0,40}") {
        let statement = format!("{before}\nInput: {example}\nOutput: {example}\nConstraints:\n{after}");
        let signature = Signature { entry: "f".to_owned(), parameters: vec![("a".to_owned(), None)], returns: Returns::Undeclared };
        prop_assert!(Problem::read_with(&statement, None, &[signature]).ok().is_none_or(|problem| problem.sample().is_some()));
    }
}
