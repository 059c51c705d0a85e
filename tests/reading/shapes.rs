//! Random puzzles, printed in each shape that people paste, read back as themselves.

use pondhop::jump::JumpGame;
use pondhop::sensor::Sensors;
use pondhop::subarray::Runs;
use pondhop::toads::Board;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common;

fn each(values: &[i64], separator: &str, print: impl Fn(usize, i64) -> String) -> String {
    values.iter().enumerate().map(|(index, &value)| print(index, value)).collect::<Vec<_>>().join(separator)
}

fn joined(values: &[i64], separator: &str) -> String {
    each(values, separator, |_, value| value.to_string())
}

/// `other` is a second case, which must not be the one that is taken.
fn shapes_of_a_list(values: &[i64], other: &[i64]) -> Vec<String> {
    let (length, spaced, commas) = (values.len(), joined(values, " "), joined(values, ", "));
    let rows = |print: &dyn Fn(usize, i64) -> String| each(values, "\n", print);
    let r_lines =
        values.chunks(4).enumerate().map(|(line, chunk)| format!("[{}] {}", 4 * line + 1, joined(chunk, " ")));
    vec![
        format!("{length}\n{spaced}"),
        format!("1\n{length}\n{spaced}\n"),
        format!("2\n{length}\n{spaced}\n{}\n{}", other.len(), joined(other, " ")),
        format!("[{commas}]\n{other:?}"),
        format!("[{commas}] => true\n{other:?} => false"),
        format!("Example 1:\nInput: nums = [{commas}]\nOutput: 2\n\nExample 2:\nInput: nums = {other:?}\nOutput: 1"),
        format!("/**\n * Input:\n * {spaced}\n * Output: 2\n */"),
        format!("Memory Limit Exceeded\n7 / 90 testcases passed\nLast Executed Input\nnums =\n[{commas}]"),
        format!("EXPECT_EQ(4, hops({{{commas}}}));"),
        format!("Does {commas} really and truly take 4 jumps, as test 7 says?"),
        format!("[{}]", each(values, ", ", |_, value| format!("np.int32({value})"))),
        format!("[{}]", each(values, ",", |_, value| format!("[{value}]"))),
        format!("[{}]", each(values, ",", |index, value| format!(r#"{{"index":{index},"pad":{value}}}"#))),
        format!("{}\nlength: {length}", rows(&|index, value| format!("{index}: {value}"))),
        format!("size={length} {{\n{}\n}}", rows(&|index, value| format!("  [{index}] = {value}"))),
        r_lines.collect::<Vec<_>>().join("\n"),
        format!("{}\ndtype: int64", rows(&|index, value| format!("{index}    {value}"))),
        format!("index,length\n{}", rows(&|index, value| format!("{index},{value}"))),
        format!("length;no\n{}", rows(&|index, value| format!("{value};{}", index + 1))),
        format!("when\twho\tlength\n{}", rows(&|index, value| format!("10:{index:02}\tpupil {index}\t{value}"))),
        format!("| i | length |\n|---|---|\n{}", rows(&|index, value| format!("| {index} | {value} |"))),
        format!("index: {}\npads: {spaced}", each(values, " ", |index, _| index.to_string())),
    ]
}

fn values() -> impl Strategy<Value = Vec<i64>> {
    prop_oneof![prop::collection::vec(0..4_i64, 3..9), prop::collection::vec(0..100_000_i64, 3..30)]
}

/// Two teams and a gap, as people write them.
const ALPHABETS: [[&str; 3]; 8] = [
    ["F", "_", "T"],
    ["Q", ".", "q"],
    ["1", "0", "2"],
    ["1", "0", "-1"],
    ["🐇", "-", "🦔"],
    ["A", "*", "B"],
    ["L", "X", "R"],
    ["east", "gap", "west"],
];

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn a_list_reads_back_from_every_shape(values in values(), other in values(), line_end in select(&["\n", "\r\n"][..])) {
        for text in shapes_of_a_list(&values, &other) {
            prop_assert_eq!(text.replace('\n', line_end).parse(), JumpGame::new(values.clone()), "{}", text);
        }
    }

    #[test]
    fn a_list_and_its_k_read_back_from_every_shape(values in values(), other in values(), k in 1..4_usize) {
        let (length, spaced) = (values.len(), joined(&values, " "));
        let rows = each(&values, "\n", |index, value| format!("{index},{value},{k}"));
        for text in [
            format!("{length} {k}\n{spaced}"),
            format!("1\n{length}\n{spaced}\n{k}"),
            format!("2\n{length} {k}\n{spaced}\n{} 1\n{}", other.len(), joined(&other, " ")),
            format!("{values:?}\n{k}\n{other:?}\n1"),
            format!("assert_eq!(vec!{other:?}, largest(vec!{values:?}, {k}));"),
            format!("With k = {k}, why is {values:?} not 4?"),
            format!("index,value,k\n{rows}"),
        ] {
            prop_assert_eq!(text.parse(), Runs::new(values.clone(), k), "{}", text);
        }
    }

    #[test]
    fn two_lists_read_back_from_every_shape(pairs in prop::collection::vec((-3..4_i64, -3..4_i64), 3..12)) {
        let (one, two): (Vec<i64>, Vec<i64>) = pairs.into_iter().unzip();
        let rows = |print: &dyn Fn(usize, i64, i64) -> String| each(&one, "\n", |index, value| print(index, value, two[index]));
        for text in [
            format!("1\n{}\n{}\n{}", one.len(), joined(&one, " "), joined(&two, " ")),
            format!("{one:?}\n{two:?}\n[1,2]\n[1,2]"),
            format!("assert faulty({one:?}, {two:?}) == 2"),
            format!("sensor2,remark,sensor1\n{}", rows(&|_, one, two| format!("{two},fine,{one}"))),
            format!("date;left;right\n{}", rows(&|index, one, two| format!("2026-03-{:02};{one};{two}", index + 1))),
        ] {
            prop_assert_eq!(text.parse(), Sensors::new(one.clone(), two.clone()), "{}", text);
        }
    }

    #[test]
    fn a_board_reads_back_from_every_shape(frogs in 2..7_usize, toads in 2..7_usize, [frog, gap, toad] in select(&ALPHABETS[..])) {
        let start = [vec![frog; frogs], vec![gap], vec![toad; toads]].concat();
        let goal = [vec![toad; toads], vec![gap], vec![frog; frogs]].concat();
        let ruler: Vec<usize> = (0..start.len()).collect();
        let mut shapes = vec![
            start.join(" "),
            format!("{start:?}"),
            format!("{ruler:?}\n{start:?}"),
            format!("{}\n{}", start.join(","), goal.join(",")),
            format!("{} => {}", start.join(" "), goal.join(" ")),
        ];
        shapes.extend((toad.chars().count() == 1).then(|| start.concat()));
        for text in shapes {
            prop_assert_eq!(text.parse::<Board>(), format!("{frogs}+{toads}").parse(), "{}", text);
        }
    }
}
