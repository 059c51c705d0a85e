//! What holds of every crossing as a puzzle. Each one's own file tests its solver, and the browser tests run its solutions.

use crate::model::{Cells, Edit, Place, edited};
use crate::problem::{Args, Value};
use crate::puzzles::{Kind, Recipe, Wish};

#[test]
fn its_file_has_every_part_and_leaves_the_judge_in_no_doubt() {
    for kind in Kind::crossings() {
        let problem = &kind.problems()[0];
        assert!(!problem.is_unsure() && !problem.has_other_answers(), "{}: {:?}", problem.id, problem.caveats());
        assert!(problem.file.unwrap().ideas.len() >= 2 && problem.examples.len() >= 2, "{}", problem.id);
    }
}

#[test]
fn a_case_is_read_alike_as_named_arguments_and_as_a_value_to_a_line() {
    for kind in Kind::crossings() {
        let problem = &kind.problems()[0];
        for args in (0..6).flat_map(|size| problem.tiny_cases(size, 60).chain(problem.random_cases(size, 1, 20))) {
            let lines = Vec::from_iter(args.0.iter().map(Value::to_string));
            let named = problem.written(&args, |value| value);
            for text in
                [lines.join("\n"), format!("\u{feff}{}\r\n", lines.join("\r\n")), format!("Input: {named}"), named]
            {
                let read: Option<Args> = kind.read(&text).ok().and_then(|reading| reading.puzzle.args(problem));
                assert_eq!(read.as_ref(), Some(&args), "{}: {text}", problem.id);
            }
        }
    }
}

#[test]
fn a_random_one_keeps_the_constraints_at_any_size() {
    for kind in Kind::crossings() {
        let (problem, sizes) = (&kind.problems()[0], kind.sizes().0);
        for (size, seed) in [*sizes.start(), 9, *sizes.end()].into_iter().zip(0..) {
            let puzzle = kind.generate(Recipe { size, seed, wish: Wish::Any }).unwrap();
            assert!(
                puzzle.size() == size && problem.allows(&puzzle.args(problem).unwrap()),
                "{} at {size}",
                problem.id
            );
            assert!(puzzle.solves_at_once(), "{} at {size}", problem.id);
        }
    }
}

#[test]
fn input_with_no_meaning_is_refused_with_its_cause_and_place() {
    let wide = format!("[{}]\n99999", "1,".repeat(99_999));
    for (id, text, refusal) in [
        ("stairs", "n = 78", "Line 1, column 5: n must be from 0 to 77."),
        ("coins", "coins = [2,0], amount = 3", "Line 1, column 12: coins[i] must be from 1 to 2,147,483,647."),
        ("jump-3", "[1,0]\n2", "Line 2, column 1: start must be from 0 to 1."),
        ("jump-6", "[1,0]", "Line 1, column 4: k is missing. Add it after the list, as in “k = 2”."),
        ("jump-7", "\"012\"\n1\n1", "Line 1, column 4: s[i] must be from 0 to 1."),
        ("heights", &wide, "Line 2, column 1: Solving this would take more than 1,000,000,000 steps."),
    ] {
        assert_eq!(Kind::named(id).unwrap().read(text).err().unwrap().to_string(), refusal);
    }
}

#[test]
fn a_whole_example_is_read_as_its_input() {
    for kind in Kind::crossings() {
        let input = kind.first_example().to_string();
        for text in [format!("Input: {input}\nOutput: 3\nExplanation: 1 + 2"), format!("输入：{input}\r\n输出：3")]
        {
            assert_eq!(kind.built_in(&text).to_string(), input);
        }
    }
    let bare = Kind::named("jump-7").unwrap().built_in("s=0110, minJump=2,maxJump=3");
    assert_eq!(bare.to_string(), r#"s = "0110", minJump = 2, maxJump = 3"#);
}

#[test]
fn a_place_on_the_line_is_a_coin_and_a_shorter_row_moves_the_start() {
    let place = |cell| Place { row: 0, cell };
    for (id, text, edit, after) in [
        ("coins", "[1,9]\n4", Edit::Set(place(3), 1), "coins = [1,3,9], amount = 4"),
        ("coins", "[2,1,2]\n4", Edit::Set(place(2), 0), "coins = [1], amount = 4"),
        ("stairs", "4", Edit::Remove { cell: 2 }, "n = 3"),
        ("jump-3", "[1,0]\n1", Edit::Remove { cell: 0 }, "arr = [0], start = 0"),
    ] {
        assert_eq!(edited(&Kind::named(id).unwrap().built_in(text), &[edit]).unwrap().0.to_string(), after);
    }
}
