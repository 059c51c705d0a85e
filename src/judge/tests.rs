//! The judge, on problems that no puzzle has.

use super::search::at_once;
use super::testing::{Fuel, Native, rule};
use super::{Earlier, Fault, Finding, Halt, Limit, Nobody, Order, Ruling, Solver, Trusted, examine, mismatch};
use crate::problem::testing::{args, problem};
use crate::problem::{Args, Problem, Value};

/// The right answer to every case here.
const ZERO: Solver = Solver(&|_| vec![Value::Integer(0)]);

fn lists() -> Problem {
    problem("a: List[int]", "1 <= a.length <= 10^4; -10^5 <= a[i] <= 10^5")
}

/// The case that a solution is blamed on, if it is right except where it `slips`.
fn failing(problem: &Problem, own: Option<Args>, slips: impl Fn(&Args) -> bool) -> Option<String> {
    let ruling = rule(problem, ZERO, own, |args, _| Ok(i64::from(slips(args)).to_string()));
    let failing = ruling.finding.failure().map(|failure| failure.args.clone());
    assert!(failing.iter().all(|args| problem.allows(args) && slips(args)));
    failing.map(|args| args.to_string())
}

/// A right solution that takes so many steps.
fn taking(problem: &Problem, steps: impl Fn(&Args) -> u64) -> Ruling {
    rule(problem, ZERO, None, |args, fuel| fuel.burn(steps(args)).map(|()| "0".to_owned()))
}

#[test]
fn a_fault_is_found_and_shrunk_whatever_the_types() {
    let text = |args: &Args| args.to_string();
    let words = problem(
        "w: List[str], s: str",
        "1 <= w.length, w[i].length, s.length <= 300; w[i] consists of lowercase English letters; s consists of 'x' and 'y'",
    );
    assert_eq!(failing(&words, None, |args| text(args).contains("xyyx")).unwrap(), r#"[["a"],"xyyx"]"#);
    assert_eq!(failing(&words, None, |args| text(args).contains("zz")).unwrap(), r#"[["zz"],"x"]"#);

    let grids = problem("g: List[List[int]], b: bool", "1 <= g.length, g[i].length <= 50; 0 <= g[i][j] <= 10^18");
    assert_eq!(failing(&grids, None, |args| args.greatest() > 1 << 53).unwrap(), "[[[9007199254740993]],false]");
    assert_eq!(
        failing(&grids, None, |args| args.0[0].items().len() > 20).unwrap(),
        format!("[[{}],false]", ["[0]"; 21].join(","))
    );

    let lone = problem("x: float, n: int", "-100 <= x <= 100; -2^31 <= n <= 2^31 - 1");
    let is_extreme =
        |args: &Args| args.integer(1) == i64::from(i32::MIN) && matches!(args.0[0], Value::Decimal(..-1.0));
    assert_eq!(failing(&lone, None, is_extreme).unwrap(), "[-1.25,-2147483648]");
}

#[test]
fn shrinking_keeps_constraints_that_tie_the_arguments_together() {
    let pairs = problem(
        "a: List[int], b: List[int], k: int",
        "1 <= k <= a.length <= 500; a.length == b.length; 0 <= a[i], b[i] < k",
    );
    let found = failing(&pairs, None, |args| args.integers(1).iter().any(|&value| value > 17)).unwrap();
    assert_eq!((args(&found).size(), args(&found).integer(2)), (38, 19));

    let rising =
        problem("a: List[int]", "2 <= a.length <= 500; 0 <= a[i] <= 10^9; a is sorted in strictly increasing order");
    let has_wide_gap = |args: &Args| args.integers(0).windows(2).any(|pair| pair[1] - pair[0] > 777);
    assert_eq!(failing(&rising, None, has_wide_gap).unwrap(), "[[0,778]]");
}

#[test]
fn the_persons_own_input_is_tried_unless_it_breaks_the_constraints() {
    for (last, is_given, is_found) in [(535, false, false), (535, true, true), (535_897, true, false)] {
        let own = Args::list([3, 1, 4, 1, 5, 9, 2, 6, last as i64]);
        assert_eq!(failing(&lists(), is_given.then(|| own.clone()), |args| *args == own).is_some(), is_found);
    }
}

#[test]
fn growth_is_measured_and_only_an_explosion_fails() {
    let ruled = |steps: fn(u64) -> u64| {
        let ruling = taking(&lists(), |args| steps(args.scale()));
        (ruling.id(&lists()), ruling.growth.map(|growth| (growth.order, growth.is_risky)))
    };
    assert_eq!(ruled(|_| 7), ("passed", Some((Order::Linear, false))));
    assert_eq!(ruled(|size| 500 + size * u64::from(size.ilog2())), ("passed", Some((Order::Linear, false))));
    assert_eq!(ruled(|size| if size > 1_000 { 30 * size } else { size }), ("passed", Some((Order::Linear, false))));
    assert_eq!(ruled(|size| size * size / 2), ("passed", Some((Order::Quadratic, true))));
    assert_eq!(ruled(|size| 300_000 + size * size / 64), ("passed", Some((Order::Quadratic, false))));
    assert_eq!(ruled(|size| size.pow(3) / 6), ("passed", Some((Order::Cubic, true))));
    assert_eq!(ruled(|size| size.saturating_sub(3).pow(4) / 24), ("passed", Some((Order::Cubic, true))));
    assert_eq!(ruled(|size| 30 * size.saturating_sub(7).pow(4)), ("passed", None));
    assert_eq!(ruled(|size| 3 + 9 * size.saturating_sub(1_000)), ("passed", Some((Order::Linear, false))));
    assert_eq!(ruled(|size| size + 1_000 * size.saturating_sub(1_000)).1.unwrap().0, Order::Quadratic);
    let after_a_shortcut = |size: u64| if size > 2_000 { 200 * size } else { 3 + size.saturating_sub(1_000) };
    assert_eq!(ruled(after_a_shortcut), ("passed", Some((Order::Linear, false))));
    assert_eq!(ruled(|size| 1 << (size / 2).min(60)), ("slow", Some((Order::Exponential, true))));
    assert_eq!(ruled(|size| 1.1_f64.powi(size as i32) as u64), ("slow", Some((Order::Exponential, true))));
}

#[test]
fn work_that_grows_with_the_values_is_told_from_a_table_of_their_size() {
    let order = |steps: fn(&Args) -> u64| {
        let problem = problem("a: List[int]", "1 <= a.length <= 10^4; 0 <= a[i] <= 1000");
        taking(&problem, steps).growth.map(|growth| growth.order)
    };
    assert_eq!(order(|args| args.integers(0).iter().sum::<i64>() as u64), Some(Order::ByValues));
    assert_eq!(order(|args| args.scale() + args.greatest()), Some(Order::Linear));
    assert_eq!(order(|args| args.scale() * 50 * u64::from((1 + args.greatest()).ilog2())), Some(Order::Linear));
}

/// A solution that is told what the case before left behind, and returns its answer and what it leaves itself.
fn with_state(solve: impl Fn(&Args, i64) -> Result<(bool, i64), Fault>) -> Option<(Earlier, String)> {
    let ruling = rule(&lists(), ZERO, None, |args, fuel| {
        let (is_wrong, left) = solve(args, fuel.global.get())?;
        fuel.global.set(left);
        Ok(i64::from(is_wrong).to_string())
    });
    ruling.finding.failure().map(|failure| (failure.earlier.clone(), failure.args.to_string()))
}

#[test]
fn state_that_outlasts_a_case_is_shown_on_a_shortest_pair() {
    let after = |earlier: &str, failing: &str| Some((Earlier::Case(args(earlier)), failing.to_owned()));
    let length = |args: &Args| args.size() as i64;
    assert_eq!(
        with_state(|args, left| Ok((left == 2 && length(args) == 3, length(args)))),
        after("[[0,0]]", "[[0,0,0]]")
    );
    let longest = with_state(|args, left| Ok((left > 20 && length(args) < 4, left.max(length(args)))));
    assert_eq!(longest, after(&format!("[[{}]]", ["0"; 21].join(",")), "[[0]]"));
    let endless = rule(&lists(), ZERO, None, |_, fuel| {
        let has_run = fuel.global.replace(1) > 0;
        fuel.burn(if has_run { u64::MAX } else { 1 }).map(|()| "0".to_owned())
    });
    assert!(matches!(endless.finding, Finding::Endless(failure) if failure.earlier == Earlier::Case(args("[[0]]"))));
    assert_eq!(with_state(|_, left| Ok((left == 50, left + 1))).map(|(earlier, _)| earlier), Some(Earlier::Many));
}

#[test]
fn state_that_does_no_harm_passes_and_so_does_a_small_leak() {
    assert_eq!(with_state(|_, _| Ok((false, 1))), None);
    let full = Fault { limit: Some(Limit::Memory), ..Fault::default() };
    assert_eq!(with_state(|_, left| if left > 99 { Err(full.clone()) } else { Ok((false, left + 1)) }), None);
}

#[test]
fn a_solution_of_another_problem_is_not_blamed() {
    let read = |entry: &str, output: i64| {
        let statement =
            format!("def {entry}(n: int) -> int\nInput: n = 4\nOutput: {output}\nConstraints:\n1 <= n <= 9");
        Problem::read(&statement).unwrap()
    };
    let (own, namesake, other) = (read("f", 0), read("f", 1), read("g", 2));
    let solves = |entry: &str, answer: i64| {
        let mut runner = Native::new(|_, _| Ok(answer.to_string()));
        runner.entry = entry.to_owned();
        at_once(mismatch(&own, &[&namesake, &other], &mut runner)).unwrap().map(|mismatch| mismatch.solves)
    };
    assert_eq!([0, 1, 2, 3].map(|answer| solves("f", answer)), [None, Some(Some(0)), Some(Some(1)), None]);
    assert_eq!([0, 1, 2, 3].map(|answer| solves("h", answer)), [None, Some(Some(0)), Some(Some(1)), Some(None)]);
}

#[test]
fn exponential_work_passes_where_the_constraints_keep_it_small() {
    for (largest, id) in [(16, "passed"), (45, "slow")] {
        let problem = problem("n: int", &format!("1 <= n <= {largest}"));
        assert_eq!(taking(&problem, |args| 1 << args.scale()).id(&problem), id);
    }
}

#[test]
fn a_limit_of_the_sandbox_is_no_fault_on_a_large_input() {
    let too_deep_from = |size: usize| {
        let too_deep = Fault { limit: Some(Limit::Depth), ..Fault::default() };
        rule(
            &lists(),
            ZERO,
            None,
            |args, _| if args.size() < size { Ok("0".to_owned()) } else { Err(too_deep.clone()) },
        )
        .finding
    };
    assert!(matches!(too_deep_from(5_000), Finding::Passed { outgrown: Some((10_000, Limit::Depth)), .. }));
    assert!(matches!(too_deep_from(3), Finding::Threw(failure) if failure.args.size() == 3));
}

#[test]
fn what_a_trusted_solution_gives_up_on_is_unchecked() {
    let brute_force = |args: &Args, fuel: &mut Fuel| match args.integers(0)[0] {
        7 => Err(Fault::default()),
        _ => fuel.burn(1 << args.size().min(60)).map(|()| "0".to_owned()),
    };
    let wrong_where = |slips: fn(&Args) -> bool| {
        rule(&lists(), Trusted::new(&lists(), Native::new(brute_force), None, None), None, |args, _| {
            Ok(i64::from(slips(args)).to_string())
        })
    };
    let ruling = wrong_where(|args| args.size() > 30 || args.integers(0)[0] == 7);
    assert!(matches!(ruling.finding, Finding::Passed { .. }) && (1..ruling.cases).contains(&ruling.unchecked));
    assert_eq!(wrong_where(|args| args.size() > 9).finding.failure().map(|failure| failure.args.size()), Some(10));
}

type Solve = fn(&Args, &mut Fuel) -> Result<String, Fault>;

/// The id of the ruling on `own`, and the input that it fails on.
fn against(
    statement: &str,
    [trusted, valid, accepts]: [Option<Solve>; 3],
    own: Solve,
) -> Result<(&'static str, String), Halt> {
    let read = Problem::read(&format!("def f(a: List[int]) -> int\n{statement}")).unwrap();
    let problem = Problem { has_valid: valid.is_some(), has_accepts: accepts.is_some(), ..read };
    let ruling = match trusted.map(Native::new) {
        Some(trusted) => {
            let mut oracle = Trusted::new(&problem, trusted, valid.map(Native::new), accepts.map(Native::new));
            at_once(examine(&problem, &mut Native::new(own), &mut oracle, &[]))
        }
        None => at_once(examine(&problem, &mut Native::new(own), &mut Nobody, &[])),
    }?;
    Ok((ruling.id(&problem), ruling.finding.failure().map(|failure| failure.args.to_string()).unwrap_or_default()))
}

const FIRST: Solve = |args, _| Ok(args.integers(0)[0].to_string());
const LAST: Solve = |args, _| Ok(args.integers(0).pop().unwrap().to_string());
const SHORT: &str = "Constraints:\n1 <= a.length, a[i] <= 20";

#[test]
fn valid_settles_what_was_not_understood() {
    let statement = format!("{SHORT}\na is a palindrome.");
    let valid: Solve = |args, _| Ok(args.integers(0).iter().eq(args.integers(0).iter().rev()).to_string());
    let least: Solve = |args, _| Ok(args.integers(0).iter().min().unwrap().to_string());
    assert_eq!(against(&statement, [Some(FIRST), None, None], LAST).unwrap().0, "differs");
    assert_eq!(against(&statement, [Some(FIRST), Some(valid), None], LAST).unwrap().0, "passed");
    assert_eq!(against(&statement, [Some(FIRST), Some(valid), None], least), Ok(("wrong", "[[2,1,2]]".to_owned())));
}

#[test]
fn accepts_settles_which_of_several_answers_are_right() {
    let statement = format!("Return any of them.\n{SHORT}");
    let accepts: Solve = |args, _| Ok(args.integers(0).contains(&args.integer(1)).to_string());
    assert_eq!(against(&statement, [Some(FIRST), None, None], LAST).unwrap().0, "differs");
    assert_eq!(against(&statement, [Some(FIRST), None, Some(accepts)], LAST).unwrap().0, "passed");
    assert_eq!(
        against(&statement, [Some(FIRST), None, Some(accepts)], |_, _| Ok("1".to_owned())),
        Ok(("wrong", "[[2]]".to_owned()))
    );
}

#[test]
fn a_trusted_solution_that_fails_an_example_is_not_trusted() {
    let halt = against(&format!("Input: a = [4,5]\nOutput: 5\n{SHORT}"), [Some(FIRST), None, None], LAST);
    assert!(
        matches!(halt, Err(Halt::Trouble(cause)) if cause.english().contains("On a = [4,5] it gives 4, and the statement says 5"))
    );
}

#[test]
fn nothing_passes_against_a_trusted_solution_that_never_answers() {
    let halt = against(SHORT, [Some(|_, _| Err(Fault::default())), None, None], LAST);
    assert!(matches!(halt, Err(Halt::Trouble(cause)) if cause.english().contains("No case could be compared")));
}

#[test]
fn with_no_trusted_solution_a_throw_and_an_endless_loop_are_still_found() {
    let throws: Solve = |args, _| if args.size() == 3 { Err(Fault::default()) } else { Ok("0".to_owned()) };
    let endless: Solve =
        |args, fuel| fuel.burn(if args.greatest() > 2 { u64::MAX } else { 1 }).map(|()| "0".to_owned());
    let rulings = [LAST, throws, endless].map(|own| against(SHORT, [None; 3], own).unwrap());
    assert_eq!(
        rulings,
        [("passed", ""), ("threw", "[[1,1,1]]"), ("slow", "[[3]]")].map(|(id, args)| (id, args.to_owned()))
    );
}

#[test]
fn a_constraint_that_was_not_understood_turns_blame_into_a_difference() {
    let problem = problem("n: int", "1 <= n <= 9; n is prime.");
    assert_eq!(rule(&problem, ZERO, None, |args, _| Ok((1 - args.integer(0) % 2).to_string())).id(&problem), "differs");
}
