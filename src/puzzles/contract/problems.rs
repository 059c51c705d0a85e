//! Each built-in problem, before the judge.

use crate::judge::testing::rule;
use crate::judge::{Finding, Language, Order, Outline, starter};
use crate::problem::{Args, Example};
use crate::puzzles::{BuiltIn, Kind};

fn answer(problem: &BuiltIn, args: &Args) -> String {
    problem.answers(args)[0].to_string()
}

fn named(id: &str) -> &'static BuiltIn {
    Kind::all_problems().map(|(_, problem)| problem).find(|problem| problem.id == id).unwrap()
}

/// The ruling on a solution that is right, except on the cases that it `slips` on.
fn finding(problem: &BuiltIn, slips: impl Fn(&Args) -> bool) -> Finding {
    rule(problem, problem.solver, None, |args, _| {
        Ok(if slips(args) { "null".to_owned() } else { answer(problem, args) })
    })
    .finding
}

fn failing_input(id: &str, slips: impl Fn(&Args) -> bool) -> Option<Args> {
    let failing = finding(named(id), &slips).failure().map(|failure| failure.args.clone());
    assert!(failing.iter().all(|args| named(id).allows(args) && slips(args)));
    failing
}

#[test]
fn only_a_promise_is_left_unread_of_a_statement() {
    for (_, problem) in Kind::all_problems() {
        assert_eq!(problem.unused(), [""; 0], "{}", problem.id);
        assert!(problem.unread.iter().all(|line| !line.contains('`')), "{}", problem.id);
    }
}

#[test]
fn every_example_is_allowed_and_has_the_solvers_answers() {
    for (_, problem) in Kind::all_problems() {
        assert!(!problem.examples.is_empty(), "{}", problem.id);
        for Example { args, answers } in &problem.examples {
            let right = problem.answers(args);
            let agrees = right.len() == answers.len() && right.iter().all(|answer| answers.contains(answer));
            assert!(problem.allows(args) && agrees, "{args}");
        }
    }
}

#[test]
fn every_starter_is_recognised_and_has_its_entry() {
    for ((_, problem), language) in Kind::all_problems().flat_map(|each| Language::ALL.map(|language| (each, language)))
    {
        let source = starter(problem, language);
        assert_eq!(Outline::of(&source).language(), Some(language), "{source}");
        assert_eq!(Outline::of(&source).entry(problem).map(|entry| entry.name), Some(&*problem.entry));
    }
}

#[test]
fn every_hard_case_is_within_the_constraints_and_can_go_on_the_board() {
    for (kind, problem) in Kind::all_problems() {
        let sizes = [4, 6, 8, 12, 16, 130, 1_100, 5_500, *problem.sizes().end()];
        for size in sizes.into_iter().filter(|size| problem.sizes().contains(size)) {
            for (family, title) in problem.family_titles().iter().enumerate() {
                let place = format!("{} at {size}", title.english());
                let args = problem.hard_case(family, size).expect(&place);
                let puzzle = kind.read(&problem.written(&args, |value| value)).unwrap().puzzle;
                assert!(kind.puzzle_of(problem, &args).unwrap().pack() == puzzle.pack(), "{place}");
                assert!(puzzle.args(problem) == Some(args), "{place}");
            }
        }
    }
}

#[test]
fn a_right_solution_passes_at_every_size() {
    for (_, problem) in Kind::all_problems() {
        let ruling =
            rule(problem, problem.solver, None, |args, fuel| fuel.burn(args.scale()).map(|()| answer(problem, args)));
        let limit = *problem.sizes().end();
        assert!(matches!(ruling.finding, Finding::Passed { largest, beyond: None, .. } if largest == limit));
        let order = ruling.growth.map(|growth| growth.order);
        assert_eq!((order, ruling.unchecked), ((limit >= 64).then_some(Order::Linear), 0), "{}", problem.id);
    }
}

#[test]
fn a_tempting_strategy_is_caught_on_an_input_that_no_shorter_tiny_one_matches() {
    let mut caught = 0;
    for (kind, problem) in Kind::all_problems() {
        for strategy in kind.tempting_strategies() {
            let answer = |args: &Args| kind.puzzle_of(problem, args)?.answer_by(strategy, problem);
            let is_wrong = |args: &Args| {
                answer(args).is_some_and(|answer| !problem.accepts(&problem.answers(args), &answer.to_string()))
            };
            let Some(shortest) = (1..=7).flat_map(|size| problem.tiny_cases(size, 20_000)).find(is_wrong) else {
                continue;
            };
            let found = failing_input(problem.id, is_wrong);
            assert!(found.is_some_and(|found| found.size() <= shortest.size()), "{}: {shortest}", problem.id);
            caught += 1;
        }
    }
    assert!(caught >= 6, "only {caught} strategies were tried");
}

#[test]
fn faults_at_the_edges_of_the_constraints_are_found_and_shrunk() {
    let size = |args: Option<Args>| args.map(|args| args.size());
    assert_eq!(size(failing_input("river", |args| args.greatest() == i32::MAX as u64)), Some(2));
    assert_eq!(size(failing_input("jump", |args| args.greatest() > 99_999)), Some(1));
    assert_eq!(size(failing_input("jump-fewest", |args| answer(named("jump-fewest"), args).len() > 3)), Some(1_001));
    assert_eq!(size(failing_input("subarray", |args| args.size() > 99_999)), Some(100_000));
    assert!(failing_input("toads", |args| args.to_string() == "[8,7]").is_some());
    let has_a_long_jump = |args: &Args| args.integers(0).windows(2).any(|pair| pair[1] - pair[0] > 1_000);
    assert!(failing_input("river", |args| has_a_long_jump(args) && answer(named("river"), args) == "true").is_some());
}

#[test]
fn a_failure_outside_the_constraints_is_only_remarked_on() {
    for (id, remark) in
        [("jump-fewest", "the end cannot be reached"), ("subarray", "values repeat"), ("sensor", "no dropped")]
    {
        let Finding::Passed { beyond: Some((what, _)), .. } = finding(named(id), |args| !named(id).allows(args)) else {
            panic!("{id} has no remark")
        };
        assert!(what.english().starts_with(remark));
    }
    let has_zero = |args: &Args| args.integers(0).contains(&0);
    assert!(matches!(finding(named("subarray"), has_zero), Finding::Passed { beyond: Some(_), .. }));
}

#[test]
fn a_panel_is_settled_either_way() {
    let settle =
        |text: &str| Kind::named("jump").unwrap().read(text).unwrap().puzzle.settle(text).map(|said| said.english());
    let said = settle("Wrong Answer\nInput\nnums =\n[2,2,0,0]\nOutput\nfalse\nExpected\ntrue").unwrap();
    assert!(
        said.starts_with("The Expected, true, is right") && said.contains("Always jump as far as allowed"),
        "{said}"
    );
    assert!(
        settle("Input: [1,1,1]\nOutput: 2\nExpected: 3")
            .unwrap()
            .starts_with("The Output, 2, is right, and the Expected, 3")
    );
    assert_eq!(settle("[1,1,1]"), None);
}
