//! The ways in which one list or one board is written.

use pondhop::jump::JumpGame;
use pondhop::river::River;
use pondhop::sensor::Sensors;
use pondhop::subarray::Runs;
use pondhop::toads::Board;
use proptest::prelude::*;

use crate::common;
use crate::expect::{Readable, assert_read_as, assert_refused};

#[test]
fn separators_and_spreadsheets() {
    assert_read_as::<JumpGame>(
        "[3,0,1000,2]",
        &[
            "3;0;1000;2",
            "3\t0\t1000\t2\t\t\r\n",
            "3, 0, 1000, 2,",
            "\u{feff}3\r\n0\r\n\r\n1000\r\n2\r\n",
            "3\r0\r1000\r2",
            "3，0，1000，2",
            "3\u{a0}0\u{a0}1000\u{a0}2",
            "\"3\",\"0\",\"1000\",\"2\",\"\",\"\"",
            "3,,\n0,,\n1000,,\n2,,\n,,",
            "3.0 0. 1_000 +2",
            "3.000e+00 0e0 1e3 2.00",
            "３ ０ １０００ ２",
            "3\n0\n\"1,000\"\n2",
            "| 3 | 0 | 1000 | 2 |",
            "sep=;\n3;0;1000;2",
            "index,value\n0,3\n1,0\n2,1000\n3,2",
            ",value\n0,3\n1,0\n2,1000\n3,2",
            "a,b,c,d\n3,0,1000,2",
            "nums,3,0,1000,2",
            "3, 0,\n1000, 2",
        ],
    );
}

#[test]
fn titles_comments_and_counts() {
    assert_read_as::<JumpGame>(
        "[3,0,1000,2]",
        &[
            "Week 3 homework\n\n3 0 1000 2",
            "55. Jump Game\n[3,0,1000,2]",
            "Exported 2026-01-05 10:30\nvalue\n3\n0\n1000\n2",
            "Jump Game (LeetCode 55)\n3,0,1000,2",
            "Test case 2:\n3 0 1000 2",
            "Date: 2026\n3 0 1000 2",
            "Jump Game (55)\n3 0 1000 2",
            "Year: 2026\nResult\n3 0 1000 2",
            "Stepping stones\n3 0 1000 2",
            "// try 2\n3 0 /* 9 */ 1000 2 # 7",
            "4\n3 0 1000 2",
            "4\n[3,0,1000,2]",
            "(4) [3, 0, 1000, 2]",
            "N = 4 arr[] = {3, 0, 1000, 2}",
            "nums =\n[3,0,1000,2]",
            ">>> nums\n[3, 0, 1000, 2]",
            "Out[7]: array([   3,    0, 1000,    2], dtype=int64)",
            "Results\n3\n0\n1000\n2",
        ],
    );
}

#[test]
fn source_code() {
    assert_read_as::<JumpGame>(
        "[3,0,1000,2]",
        &[
            "(3, 0, 1000, 2)",
            "[[3 0 1000 2]]",
            "let nums: [i32; 4] = [3, 0, 1_000, 2i32];",
            "let v: Vec<i64> = vec![\n  3,\n  0,\n  1000,\n  2,\n];",
            "int a[4] = {3,0,1000,2};",
            "long[] xs = new long[] { 3L, 0L, 1000L, 2L };",
            "a := [4]int{3, 0, 1000, 2}",
            "a := [...]int{3, 0, 1000, 2}",
            "std::array<int, 4> nums{3,0,1000,2};",
            "val x = intArrayOf(3, 0, 1000, 2)",
            "nums: List[int] = [3,0,1000,2]",
            "const nums: number[] = [3,0,1000,2] as const;",
            "print(Solution().canJump([3,0,1000,2]))",
            "x <- c(3, 0, 1000, 2)",
            "int a[] = {3,0,1000,2}, n = sizeof(a) / sizeof(a[0]);",
            "[3,0,1000,2] => 2",
            r#"{"name": "case 1", "nums": [3,0,1000,2], "expected": 2}"#,
            "{\n \"input\": {\"nums\": [3,0,1000,2]},\n \"output\": true\n}",
            "```python\nnums = [3,0,1000,2]\n```",
            "**[3,0,1000,2]**",
            "`3,0,1000,2`",
        ],
    );
}

#[test]
fn a_judges_example() {
    assert_read_as::<JumpGame>(
        "[3,0,1000,2]",
        &[
            "Input: nums = [3,0,1000,2]  Output: 1  Explanation: jump 3 to [3].",
            "Start at index 0 and jump k - 1.\nExample 1:\n**Input**: [3,0,1000,2]\n**Output**: 1\nExample 2:\nInput: [1]",
            "示例 1：\n輸入：nums = [3,0,1000,2]\n輸出：1\n解釋：跳 3 步",
            "输入: [3,0,1000,2]输出: 1",
            "Input\nnums =\n[3,0,1000,2]\nOutput\n2\nExpected\n1",
            "Input:\n4\n3 0 1000 2\nOutput:\n1",
        ],
    );
}

#[test]
fn bad_values_are_refused_at_their_place() {
    assert_refused::<JumpGame>(&[
        ("[4,2.5]", "2.5 is not a whole", 1, 4),
        ("1 1/2", "whole", 1, 3),
        ("1,\r\n2, …", "ellipsis", 2, 4),
        ("[1,2...9]", "ellipsis", 1, 5),
        ("x = [1,2", "never closed", 1, 5),
        ("[1,2)", "never closed", 1, 1),
        ("1,2]", "never opened", 1, 4),
        ("1 2 x 4", "“x”", 1, 5),
        ("1\ntwo\n3", "“two”", 2, 1),
        ("1 2 three", "“three”", 1, 5),
        ("[x, 1]", "“x”", 1, 2),
        ("2,3,x,4\n5,6", "“x”", 1, 5),
        ("1\n#N/A\n3", "#N/A", 2, 1),
        ("1,,2", "missing", 1, 3),
        ("value\nNaN\n1", "NaN", 2, 1),
        ("n/a\n1", "n/a", 1, 1),
        ("nums\nabout 2\n3", "about", 2, 1),
        ("x,1\n2,3", "“x”", 1, 1),
        ("1 2-3", "2-3", 1, 3),
        ("5 1,000", "thousands", 1, 5),
        ("1,5;2,5", "decimal comma", 1, 4),
        ("[0]*5", "“*”", 1, 4),
        ("vec![1; 9]", "expand", 1, 5),
        ("list(range(9))", "range", 1, 6),
        ("1，−2", "negative", 1, 3),
        ("[1,9007199254740992]", "9,007,199,254,740,991", 1, 4),
        ("1e400", "too large", 1, 1),
        ("1 2 (3) 4", "one list", 1, 6),
        ("N = 3\n[1,2]", "N is 3", 1, 5),
        ("[]", "empty", 1, 1),
        ("stones = [0,1]", "Frog river", 1, 11),
        ("nums = [1,2], k = 1", "subarray", 1, 19),
        ("[1,[2]]", "inside a list", 1, 4),
    ]);
}

#[test]
fn limits_are_named() {
    let refusal = |text: String| text.parse::<JumpGame>().unwrap_err().to_string();
    assert!("1,".repeat(1_000_000).parse::<JumpGame>().is_ok());
    assert!(
        refusal("1,".repeat(1_000_001)).contains("1,000,000") && refusal("1 ".repeat(9_000_000)).contains("1,000,000")
    );
    assert!(refusal("word\n".repeat(1_000_000)).contains("more text here than values"));
    assert!("3,,\r\n\r\n".repeat(100_000).parse::<JumpGame>().is_ok());
    assert!(refusal(" ".repeat((32 << 20) + 1)).contains("32 MiB"));
    for text in ["1".repeat(100_001), "1 ".repeat(100_001), format!("{:?}", (0..=100_000).collect::<Vec<_>>())] {
        assert!(text.parse::<River>().unwrap_err().message().contains("100,000"));
    }
}

#[test]
fn rivers() {
    assert_read_as::<River>(
        "[0,1,3,4]",
        &[
            "11011",
            "\"11011\"\n",
            "1 1 0 1 1",
            "stones = [1,1,0,1,1]",
            "cells: 11011",
            "end = 4, stones = [0,1,3,4]",
            r#"{"stones":[0,1,3,4],"end":4}"#,
        ],
    );
    assert_read_as::<River>("stones = [1], end = 1", &["cells = [0,1]", "01"]);
    assert_read_as::<River>("0 0 0", &["stones = [], end = 2", "000"]);
    assert_refused::<River>(&[
        ("0 1 5 4", "order", 1, 7),
        ("0\n2\n2", "repeated", 3, 1),
        ("[1,3]", "start at 0", 1, 2),
        ("[0]", "two cells", 1, 2),
        ("[]", "two cells", 1, 1),
        ("cells = [1,2]", "not a cell", 1, 12),
        ("0 -1", "negative", 1, 3),
        ("0 2147483648", "2,147,483,647", 1, 3),
        ("stones = [0,5], end = 4", "before its stone", 1, 23),
    ]);
}

#[test]
fn subarrays() {
    assert_read_as::<Runs>(
        "nums = [6,-1,8], k = 2",
        &[
            "K=2 nums=[6,−1,8]",
            "6 -1 8\n2",
            "[6,-1,8], 2",
            "largest([6,-1,8], 2)",
            "3\n6 -1 8\n2",
            "3 2\n6 -1 8",
            "k = 2\n6\n-1\n8",
            "6\n-1\n8\nk = 2",
            "nums,k\n6,2\n-1,\n8,",
            "nums =\n[6,-1,8]\nk =\n2",
            "int[] nums = {6,-1,8};\nint k = 2;",
            "N = 3, K = 2\narr[] = {6,-1,8}",
            "nums,6,-1,8\nk,2",
            "nums\n6,-1,8\nk\n2",
            "k\n2\nnums\n6 -1 8",
        ],
    );
    assert_refused::<Runs>(&[
        ("6\n1\n2", "k is missing", 3, 1),
        ("[6,1], k = 3", "k is 3, but with 2 values", 1, 12),
        ("k = 1.5\n[6,1]", "1.5", 1, 5),
        ("k=1 k=2 [6,1]", "twice", 1, 7),
    ]);
}

#[test]
fn sensors() {
    assert_read_as::<Sensors>(
        "sensor1 = [5,6,7], sensor2 = [5,7,9]",
        &[
            "5 6 7\n\n5 7 9",
            "[[5,6,7],[5,7,9]]",
            "5\t5\n6\t7\n7\t9",
            "Sensor 2,Sensor 1\n5,5\n7,6\n9,7",
            "A;B\n5;5\n6;7\n7;9",
            "t,sensor1,sensor2\n1,5,5\n2,6,7\n3,7,9",
            "Sensor 1: 5 6 7\nSensor 2: 5 7 9",
            "sensor_2,5,7,9\nsensor_1,5,6,7",
            "3\n5 6 7\n5 7 9",
            "3\n5 6 7\n3\n5 7 9",
            "a = [5,6,7]; b = [5,7,9]",
            "| sensor1 | sensor2 |\n|---|---|\n| 5 | 5 |\n| 6 | 7 |\n| 7 | 9 |",
            "Log\nsensor1 sensor2\n5 5\n6 7\n7 9",
        ],
    );
    assert_read_as::<Sensors>("[1,2] [3,4]", &["1 2\n3 4", "sensor1,sensor2\n1,3\n2,4"]);
    assert_read_as::<Sensors>("sensor1 = 2, sensor2 = 3", &["2\n3", "[2] [3]", "sensor1,sensor2\n2,3"]);
    assert_refused::<Sensors>(&[
        ("1 2 3\n1 2", "3 readings and sensor 2 has 2", 1, 5),
        ("1 2 3", "second", 1, 1),
        ("sensor1,sensor2\n#DIV/0!,1\n2,2", "#DIV/0!", 2, 1),
        (",1\n2,2\n3,3", "1 value", 1, 2),
        ("1,1\n2,2\n3,", "1 value", 3, 1),
        ("[1] [2] [3]", "3 are given", 1, 10),
    ]);
}

#[test]
fn boards() {
    assert_read_as::<Board>(
        ">>_<<<",
        &[
            "TT.FFF",
            "l l - r r r",
            "R R □ L L L",
            "2+3",
            "2, 3",
            "2\r\n3\r\n",
            "2 frogs and 3 toads",
            "toads = 3, frogs = 2",
            "FF TTT",
            "['F','F',' ','T','T','T']",
            "board = \">>_<<<\";",
            "Puzzle 7\n```\n>>_<<<\n```",
            "\u{feff}# mine\nFF_TTT",
            "Input: FF_TTT\nOutput: 11",
            "F\nF\n_\nT\nT\nT",
            "→→_←←←",
        ],
    );
    assert_refused::<Board>(&[
        ("XY_Z", "third kind", 1, 4),
        ("2+1001", "1,000", 1, 3),
        ("2.5", "whole", 1, 1),
        ("1 2 3", "third number", 1, 5),
        ("-1", "from 0", 1, 1),
        (">_T", "mix", 1, 3),
        ("?!", "“?”", 1, 1),
        ("1,000", "thousands", 1, 1),
    ]);
}

fn round_trips<P: Readable>(text: &str) -> bool {
    text.parse::<P>()
        .map_or_else(|fault| !fault.message().is_empty(), |puzzle| puzzle.to_string().parse() == Ok(puzzle))
}

proptest! {
    #![proptest_config(common::seeded(20_000))]

    #[test]
    fn any_text_is_refused_or_read_and_printed_back(text in prop_oneof![
        "\\PC{0,20}",
        r#"([0-3]|[0-3] |[0-3],|\n|\n[12]\n|[\[\](){}=:;,.|#*"<>_ \t-]|k|n|nums|end|cells|sensor[12]|Input:|Output|e9|é|99999999999999999999|9223372036854775807){0,16}"#,
        r"((a|k|nums|sensor1|sensor2|),){0,3}\n(-?[0-3]([, \n]|\n)){0,9}",
    ]) {
        prop_assert!(round_trips::<River>(&text) && round_trips::<JumpGame>(&text) && round_trips::<Runs>(&text) && round_trips::<Sensors>(&text) && round_trips::<Board>(&text));
    }

    #[test]
    fn long_lists_read_exactly_whatever_the_separator(digits in prop::collection::vec((any::<i64>(), 10..64_u32), 2..30), separator in ", ?| | , |;|,\n|\r?\n") {
        let nums: Vec<i64> = digits.into_iter().map(|(bits, shift)| (bits >> shift).max(1 - (1 << 53))).collect();
        let text = nums.iter().map(i64::to_string).collect::<Vec<_>>().join(&separator);
        prop_assert_eq!(format!("[{text}], k = 1").parse(), Runs::new(nums.clone(), 1));
        prop_assert_eq!(format!("{text}\nk = 1").parse(), Runs::new(nums, 1));
    }
}
