//! The judge, on solutions written in Rust that count their own steps.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use crate::judge::solution::{Batch, Fault, Finding, Halt, Language, Limit, Order, Ran, Ruling, Runner, examine};
use crate::judge::{Args, Exam};
use crate::model::Cells;
use crate::puzzles::{KINDS, Kind};

/// What a solution has left of its steps.
struct Fuel(u64);

impl Fuel {
    fn burn(&mut self, steps: u64) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(steps).ok_or(Fault { limit: Some(Limit::Fuel), ..Fault::default() })?;
        Ok(())
    }
}

/// Its clock moves by the steps taken, so a ruling is the same on any machine.
struct Native<Solve> {
    solve: Solve,
    millis: f64,
}

impl<Solve: Fn(&Args, &mut Fuel) -> Result<String, Fault>> Runner for Native<Solve> {
    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<Ran>, Halt> {
        let mut runs: Vec<Ran> = Vec::new();
        for args in batch.cases {
            let mut fuel = Fuel(batch.fuel);
            let result = (self.solve)(args, &mut fuel);
            let steps = batch.fuel - fuel.0;
            let millis = 0.02 + steps as f64 / Language::Python.pace() as f64;
            self.millis += millis;
            runs.push(Ran { fault: result.clone().err(), answer: result.unwrap_or_default(), steps, millis });
            if runs[runs.len() - 1].fault.is_some() {
                break;
            }
        }
        Ok(runs)
    }

    fn now(&self) -> f64 {
        self.millis
    }
}

fn exams() -> impl Iterator<Item = (Kind, &'static Exam)> {
    KINDS.iter().flat_map(|&kind| kind.exams().iter().map(move |&exam| (kind, exam)))
}

fn exam(id: &str) -> &'static Exam {
    exams().map(|(_, exam)| exam).find(|exam| exam.problem.id == id).unwrap()
}

fn rule_with(
    exam: &'static Exam,
    on_board: Option<Args>,
    solve: impl Fn(&Args, &mut Fuel) -> Result<String, Fault>,
) -> Ruling {
    let mut runner = Native { solve, millis: 0.0 };
    match pin!(examine(&mut runner, exam, Language::Python, on_board)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(ruling) => ruling.unwrap(),
        Poll::Pending => panic!("nothing here waits"),
    }
}

/// A solution that is right, except on the cases that it `slips` on.
fn failing_input(id: &str, on_board: Option<Args>, slips: impl Fn(&Args) -> bool) -> Option<Args> {
    let exam = exam(id);
    let solve =
        |args: &Args, _: &mut Fuel| Ok(if slips(args) { "null".to_owned() } else { (exam.problem.answer)(args) });
    let failing = rule_with(exam, on_board, solve).finding.failing_args().cloned();
    assert!(failing.iter().all(|args| (exam.problem.allows)(args) && slips(args)));
    failing
}

#[test]
fn every_hard_case_is_within_the_constraints_and_can_go_on_the_board() {
    for (kind, exam) in exams() {
        let sizes = [4, 6, 8, 12, 16, 130, 1_100, 5_500, *exam.sizes.end()]
            .into_iter()
            .filter(|size| exam.sizes.contains(size));
        for (size, family) in sizes.flat_map(|size| exam.families.iter().map(move |family| (size, family))) {
            let args = (family.make)(size);
            assert!((exam.problem.allows)(&args), "{} at {size}", family.title.english());
            let puzzle = kind.read(&exam.problem.text(&args)).unwrap().puzzle;
            assert!(puzzle.args(exam.problem) == Some(args), "{} at {size}", family.title.english());
        }
    }
}

#[test]
fn a_right_solution_passes_at_every_size() {
    for (_, exam) in exams() {
        let ruling =
            rule_with(exam, None, |args, fuel| fuel.burn(args.cells() as u64).map(|()| (exam.problem.answer)(args)));
        assert!(
            matches!(ruling.finding, Finding::Passed { largest, beyond: None, .. } if largest == *exam.sizes.end())
        );
        assert_eq!(
            ruling.growth.map(|growth| growth.order),
            (*exam.sizes.end() > 16).then_some(Order::Linear),
            "{}",
            exam.problem.id
        );
    }
}

#[test]
fn a_tempting_strategy_is_caught_on_an_input_that_no_shorter_plain_one_matches() {
    let mut caught = 0;
    for (kind, exam) in exams() {
        for strategy in kind.tempting_strategies() {
            let problem = exam.problem;
            let answer = |args: &Args| kind.read(&problem.text(args)).ok()?.puzzle.answer_by(strategy, problem);
            let is_wrong = |args: &Args| answer(args).is_some_and(|answer| !problem.accepts(args, &answer));
            let plain = exam.short_sizes().take(6).flat_map(|size| exam.plain_cases(size).take(20_000));
            let Some(shortest) = { plain }.find(is_wrong) else { continue };
            let found = failing_input(problem.id, None, is_wrong);
            assert!(found.is_some_and(|found| found.cells() <= shortest.cells()), "{}: {shortest}", problem.id);
            caught += 1;
        }
    }
    assert!(caught >= 6, "only {caught} strategies were tried");
}

#[test]
fn faults_at_the_edges_of_the_constraints_are_found_and_shrunk() {
    let answer = |id: &str, args: &Args| (exam(id).problem.answer)(args);
    let size = |args: Option<Args>| args.map(|args| args.cells());
    assert_eq!(size(failing_input("river", None, |args| args.greatest() == i64::from(i32::MAX))), Some(2));
    assert_eq!(size(failing_input("jump", None, |args| args.greatest() > 99_999)), Some(1));
    assert_eq!(size(failing_input("jump-fewest", None, |args| answer("jump-fewest", args).len() > 3)), Some(1_001));
    assert_eq!(size(failing_input("subarray", None, |args| args.cells() > 99_999)), Some(100_000));
    assert_eq!(size(failing_input("toads", None, |args| args.numbers == [8, 7])), Some(15));
    let needs_a_long_jump =
        |args: &Args| args.lists[0].windows(2).any(|pair| pair[1] - pair[0] > 1_000) && answer("river", args) == "true";
    assert!(failing_input("river", None, needs_a_long_jump).is_some());
}

#[test]
fn the_input_on_the_board_is_tried_unless_it_breaks_the_constraints() {
    let odd = |value: i64| Args::list(vec![3, 1, 4, 1, 5, 9, 2, 6, value]);
    assert_eq!(failing_input("jump", None, |args| *args == odd(535)), None);
    assert_eq!(failing_input("jump", Some(odd(535)), |args| *args == odd(535)), Some(odd(535)));
    assert_eq!(failing_input("jump", Some(odd(535_897)), |args| *args == odd(535_897)), None);
}

#[test]
fn growth_is_measured_and_only_an_explosion_fails() {
    let exam = exam("jump");
    let rule = |steps: fn(u64) -> u64| {
        let ruling = rule_with(exam, None, |args, fuel| {
            fuel.burn(steps(args.cells() as u64)).map(|()| (exam.problem.answer)(args))
        });
        (ruling.finding.id(), ruling.growth.map(|growth| (growth.order, growth.is_risky)))
    };
    assert_eq!(rule(|size| 500 + size * u64::from(size.ilog2())), ("passed", Some((Order::Linear, false))));
    assert_eq!(rule(|size| size * size / 2), ("passed", Some((Order::Quadratic, true))));
    assert_eq!(rule(|size| size * size * size / 6), ("passed", Some((Order::Cubic, true))));
    assert_eq!(rule(|size| 1 << (size / 2).min(60)), ("slow", Some((Order::Exponential, true))));
}

#[test]
fn a_limit_of_the_sandbox_is_no_fault_on_a_large_input() {
    let exam = exam("jump");
    let too_deep_from = |size: usize| {
        let too_deep = Fault { limit: Some(Limit::Depth), ..Fault::default() };
        let solve = |args: &Args, _: &mut Fuel| {
            if args.cells() < size { Ok((exam.problem.answer)(args)) } else { Err(too_deep.clone()) }
        };
        rule_with(exam, None, solve).finding
    };
    assert!(matches!(too_deep_from(5_000), Finding::Passed { outgrown: Some((5_500, Limit::Depth)), .. }));
    assert!(matches!(too_deep_from(3), Finding::Threw(failure) if failure.args.cells() == 3));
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
