//! Text that has more in it than the puzzle, and text that must not be guessed at.

use pondhop::jump::JumpGame;
use pondhop::river::River;
use pondhop::sensor::Sensors;
use pondhop::subarray::Runs;
use pondhop::toads::Board;

use crate::expect::{assert_read_as, assert_refused};

#[test]
fn a_list_stands_out_in_other_text() {
    assert_read_as::<JumpGame>(
        "[7,0,1400]",
        &[
            "Can the frog (starting at index 0) get through [7, 0, 1400]? I think so.",
            "It fails on 7, 0, 1400. Why?",
            "Failing input: 7 0 1400 (expected 1)",
            "expected 2 but got 1 for [7,0,1400]",
            "Case #1: [7,0,1400]",
            "My function jump(nums) returns 3 for [7,0,1400]",
            "@Test\npublic void first() {\n  assertEquals(1, frog.jump(new int[]{7,0,1400}));\n}",
            "Runtime Error\nIndexError\n    best[i + 1] = 0\nLine 12 in jump\nLast Executed Input\nnums =\n[7,0,1400]",
            "Try these:\n\n7 0 1400\n\nAnswer with 1 or 0 when you know.",
            "input,expected\n\"[7,0,1400]\",1\n\"[1,0]\",1",
            "nums:\n  - 7\n  - 0\n  - 1400",
            "Case 1: 7 0 1400\nCase 2: 3 2 1",
            "Why does my code fail for 7 0 1400? I get 1 but expect 0.",
            "@parametrize(\"nums,expected\", [\n  ([7,0,1400], True),\n  ([0,1], False),\n])",
            "shape: (3,)\nSeries: [i64]\n[\n\t7\n\t0\n\t1400\n]",
            "nums[0] = 7\nnums[1] = 0\nnums[2] = 1400",
            "[(0, 7), (1, 0), (2, 1400)]",
            "3\n7 0 1400\n1",
            "7,\n0,1400",
            ",0\n0,7\n1,0\n2,1400",
            "Input\nThe first line holds the count of values, from 1 up.\nOutput\nOne number.\nInput\n3\n7 0 1400",
        ],
    );
    assert_read_as::<Runs>(
        "nums = [6,1,8], k = 2",
        &[
            "assertArrayEquals(new int[]{6,1}, runs.largest(new int[]{6,1,8}, 2));",
            "expect(largest([6,1,8], 2)).toEqual([6,1])",
            "what if nums is [6,1,8] and k is 2?",
            "A = [6,1,8]\nB = 2",
            "Given A=[6,1,8] and K=2, it should return [6,1].",
        ],
    );
    assert_read_as::<Sensors>("[5,6] [5,7]", &["why is sensor2 = [5,7] sound, when sensor1 = [5,6] is 1?"]);
}

#[test]
fn a_list_with_a_fault_is_never_passed_over_for_another() {
    assert_refused::<JumpGame>(&[
        ("why does [7,0.5] fail, but not [7,0]?", "0.5", 1, 13),
        ("it is [7,0,...,9] or [7,0]", "ellipsis", 1, 12),
        ("[7,0] + [0,5]", "“+”", 1, 7),
        ("[7,0][::-1]", "slice", 1, 6),
        ("vector<int> pads(7, 1);", "“vector”", 1, 1),
        ("np.ones((7,2))", "“ones”", 1, 4),
        ("7->0->1", "“->”", 1, 2),
        ("input,expected\n\"7,0,1\",2\n\"2,1,1\",1", "7,0,1", 2, 2),
        ("Size: 2\nEnter element 1: 7\nEnter element 2: 0", "among words", 2, 1),
        ("7,0],[1,2]", "never opened", 1, 4),
        ("$2 = {7, 0 <repeats 15 times>, 1}", "“<”", 1, 12),
        ("[Some(7), Some(0), None]", "None", 1, 20),
        (r#"[{"pad":7},{"pad":null},{"pad":1}]"#, "null", 1, 19),
        ("[0] = 7\n[1] = 0.5", "0.5", 2, 7),
        ("Example 1\nInput: [7,x]\nExample 2\nInput: [7,0]", "“x”", 2, 11),
        ("// 🐸 [7,0.5]", "0.5", 1, 9),
    ]);
}

#[test]
fn a_table_is_read_by_its_cells() {
    assert_read_as::<JumpGame>(
        "[7,0,1400]",
        &[
            "pad;length\nA;7,0\nB;0\nC;1 400",
            "Week 3,,\n,,\npad,length,remarks\n0,7,\"a, b\"\n1,0,\n2,\"1,400\",try 2\nTotal,1407,\nEnd of list",
            "#\tlength\n1\t7\n2\t0\n#\tlength\n3\t1400",
            "Ann,7\nBo,0\nCy,1400",
            "index  jump length\n0 7\n1 0\n2 1400",
            "| index | 0 | 1 | 2 |\n|---|---|---|---|\n| length | 7 | 0 | 1400 |",
            "\u{fffd}\u{fffd},L\u{fffd}nge\n0,7\n1,0\n2,1400",
            "\u{fffd}\u{fffd}\u{fffd}\n7\n0\n1400",
        ],
    );
    assert_read_as::<Sensors>(
        "[5,6,7] [5,7,9]",
        &[
            "time,A,B,note\n09:00,5,5,ok\n09:01,6,7,\n09:02,7,9,odd",
            "sensor2，sensor1\n5，5\n7，6\n9，7",
            "sensor2,sensor1\n5 5\n7 6\n9 7",
            "0 1 2\n5 6 7\n5 7 9",
            "s2 = [5,7,9]\ns1 = [5,6,7]",
            "3\n5 5\n6 7\n7 9",
            "sample,A,B\n101,5,5\n102,6,7\n103,7,9",
            "[[5,5],[6,7],[7,9]]",
            "   sensor1  sensor2\n0  5  5\n1  6  7\n2  7  9",
            "| | t0 | t1 | t2 |\n|---|---|---|---|\n| Sensor 1 | 5 | 6 | 7 |\n| Sensor 2 | 5 | 7 | 9 |",
        ],
    );
    assert_refused::<Sensors>(&[("sensor,value\n1,5\n1,6\n2,5\n2,7", "which list", 1, 1)]);
    assert_refused::<River>(&[("position,stone\n0,yes\n1,no\n2,yes", "“yes”", 2, 3)]);
    assert_read_as::<Runs>(
        "[6,1,8], 2",
        &["k = 2\nindex,value\n0,6\n1,1\n2,8", "i,value\n0,6\n1,1\n2,8\nk,2", "0 6\n1 1\n2 8\n2"],
    );
    assert_refused::<JumpGame>(&[
        ("index,length\n0,7\n1,\n2,1", "empty", 3, 3),
        ("index,length\n0,\n1,", "empty", 2, 3),
        ("0,7\n1,\n2,1\n3,1", "empty", 2, 1),
        ("index,length\n0,7\n1,1,400\n2,0", "more cells", 3, 5),
        ("index;length\n0;7\n1;1,400", "thousands", 3, 3),
        ("index;length\n0;7\n1;1.000", "thousands", 3, 3),
        ("length\n7\n1 400\n0", "thousands", 3, 1),
        ("length\n\"\"\n7\n0", "empty", 2, 1),
        ("length\nabout 7\n0", "about", 2, 1),
        ("length,note\n7,\"never closed\n0,lost", "never closed", 2, 4),
        ("7\n0\n\u{fffd}1", "UTF-8", 3, 1),
        ("3\n2\n7 0", "3 cases", 1, 1),
        ("1\n4\n7 0 1", "length of 4", 2, 1),
    ]);
}

#[test]
fn a_solution_is_recognised_as_code() {
    let solutions = [
        ("def cross(stones):\n    for step in (-1, 0, 1):\n        pass", "is code", 1, 1),
        ("def far(stones):\n    best = 0", "is code", 1, 1),
        ("// mine\nbool cross(vector<int>& at) {\n  return at.size() - 1;\n}", "is code", 2, 1),
        ("class Solution {\n  int[] steps = {-1, 0, 1};\n  boolean cross() { return true; }\n}", "is code", 1, 1),
        ("const cross = (stones) => {\n  return stones.at(-1);\n};", "is code", 1, 1),
    ];
    assert_refused::<River>(&solutions);
    assert_refused::<Board>(&solutions);
}

#[test]
fn a_board_is_any_two_symbols_and_a_gap() {
    assert_read_as::<Board>(
        ">>_<<<",
        &[
            "QQ_qqq",
            "-1 -1 0 1 1 1",
            "0 0 2 1 1 1",
            "00_111",
            "[0,0,-1,1,1,1]",
            "L L   R R R",
            "L-L-_-R-R-R",
            "○○_●●●",
            "['L','L',None,'R','R','R']",
            "L,L,,R,R,R",
            "| L | L |   | R | R | R |",
            "green green empty brown brown brown",
            "L L X R R R\nR R R X L L",
            ">>_<<< -> <<<_>>",
            "Start: [1,1,0,2,2,2]\nGoal: [2,2,2,0,1,1]",
            "1 2 3 4 5 6\nL L _ R R R",
            "How many moves for LL_RRR?",
        ],
    );
    assert_read_as::<Board>("102+102", &["102"]);
    assert_refused::<Board>(&[("1200", "1,000", 1, 1), ("3-4", "whole", 1, 1), ("cat", "third kind", 1, 3)]);
}

#[test]
fn counts_are_never_taken_for_a_board_of_digits() {
    for big in ["1001", "1111", "2000", "2002", "10000", "120000", "2_000", "1,001", "２０００"] {
        let pairs = ["+", " + ", " ", ",", "x", "＋", " - ", "*", " and "].into_iter().flat_map(|join| {
            [big, "1", "0", "22"].map(|other| [[big, join, other].concat(), [other, join, big].concat()])
        });
        for text in pairs.flatten().chain([big.to_owned(), format!("{big} a side"), format!("n = {big}")]) {
            assert!(text.parse::<Board>().is_err(), "{text}");
        }
    }
    assert_refused::<Board>(&[
        ("2000+2000", "from 0 to 1,000", 1, 1),
        ("1001+1", "from 0 to 1,000", 1, 1),
        ("1,000+1,000", "thousands", 1, 1),
        ("2 050", "thousands", 1, 1),
        ("10 20 10", "third number", 1, 7),
        ("100*100", "whole", 1, 1),
        ("2.5 2.5", "whole", 1, 1),
        ("-11 + 11", "from 0", 1, 1),
    ]);
    assert_read_as::<Board>(
        "2+3",
        &["２＋３", "２ ３", "frogs=２, toads=３", "110222", "11 0 222", "11_000", "11 _ 222"],
    );
}

#[test]
fn labels_in_brackets_say_what_the_numbers_are() {
    assert_read_as::<JumpGame>(
        "[1,4,0,2,1]",
        &[
            "Input: 5 (size), 1 4 0 2 1 (values)",
            "Input: 5 (n) 1 4 0 2 1 (array elements)\nOutput: 2 (jumps)",
            "Input:\n5 (number of stones)\n1 4 0 2 1 (jump lengths)",
            "5 (array size)\n1 4 0 2 1",
            "Input: 5 [length]; 1, 4, 0, 2, 1 [nums]",
            "Input: 5 (elements), [1,4,0,2,1] (values)",
            "Input: N = 5 (size), arr = 1 4 0 2 1 (values)",
            "Input: 1 4 0 2 1 (values), 5 (size)",
            "Input: (size) 5, (values) 1 4 0 2 1",
            "输入：5（数组长度），1 4 0 2 1（数值）",
            "1 (easy version)\n1 4 0 2 1",
        ],
    );
    assert_read_as::<JumpGame>("[7]", &["Input: 1 (size), 7 (values)"]);
    assert_read_as::<River>("[0,1,3]", &["Input: 3 (count), 0 1 3 (stone positions)"]);
    assert_read_as::<Runs>(
        "[1,4,0], k = 2",
        &[
            "Input: 3 (size), 1 4 0 (values), 2 (k)",
            "Input: 3 (size), 2 (window size), 1 4 0 (values)",
            "1 4 0 (nums), 2 (window)",
        ],
    );
    assert_read_as::<Sensors>(
        "[2,3,4] [2,4,1]",
        &["Input: 3 (size), 2 3 4 (first), 2 4 1 (second)", "Input: 2 4 1 (sensor 2), 2 3 4 (sensor 1)"],
    );
    assert_read_as::<Board>("2+3", &["Input: 2 (frogs), 3 (toads)"]);
    assert_refused::<JumpGame>(&[
        ("Input: 6 (size), 1 4 0 2 1 (values)", "has 5 values", 1, 8),
        ("Input: 3 (size), 1 4.5 0 (values)", "4.5", 1, 20),
        ("1 4 (missing) 0 2", "More values", 1, 15),
    ]);
}
